import type { IncomingHttpHeaders } from 'node:http';
import type { Caller } from '../run-tool.ts';

/** One POST that has been let in. */
export interface Post {
  headers: IncomingHttpHeaders;
  body: unknown;
  caller: Caller;
  /** The same for all requests with one token or key. */
  callerId: string;
  /** Hears when the reply has been sent, or the client has left. */
  onClose(listener: () => void): void;
  drop(): void;
}

const SDK_HEADERS = ['content-type', 'accept', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];

export const takesStream = ({ accept = '' }: IncomingHttpHeaders): boolean =>
  /text\/event-stream/i.test(accept);
export const takesJson = ({ accept }: IncomingHttpHeaders): boolean =>
  !accept || /application\/(json|\*)|\*\/\*/i.test(accept);

/** The SDK wants both types in `Accept`. Either is enough here, since the reply is made to suit it. */
export function toRequest(headers: IncomingHttpHeaders, signal?: AbortSignal): Request {
  const request = new Request('http://localhost/', { method: 'POST', signal });
  for (const name of SDK_HEADERS) {
    if (headers[name] !== undefined) request.headers.set(name, String(headers[name]));
  }
  if (takesJson(headers) || takesStream(headers)) {
    request.headers.set('accept', 'application/json, text/event-stream');
  }
  return request;
}
