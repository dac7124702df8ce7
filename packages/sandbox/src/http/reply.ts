export interface Reply {
  status: number;
  contentType: string;
  body: string | Uint8Array;
}

export function json(status: number, value: unknown): Reply {
  return { status, contentType: 'application/json; charset=utf-8', body: JSON.stringify(value) };
}

/** Thrown to end a request with the given reply. */
export class Rejection extends Error {
  readonly reply: Reply;

  constructor(reply: Reply) {
    super('The sandbox refused the request');
    this.reply = reply;
  }
}

/** How the navigation APIs refuse. The static map's form is undocumented, so it borrows this one. */
export class NavigationRejection extends Rejection {
  constructor(status: number, message: string) {
    super(json(status, { type: status === 403 ? 'forbidden' : 'error', message }));
  }
}
