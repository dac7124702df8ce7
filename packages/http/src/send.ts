import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';

// An error's body is a JSON-RPC error, with one of these codes.
export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const INTERNAL_ERROR = -32603;
const SERVER_ERROR = -32000;

/** Turns a request away. The message is logged as well as sent, so it never quotes the request. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: OutgoingHttpHeaders = {},
    readonly code: number = SERVER_ERROR,
  ) {
    super(message);
  }
}

export function sendJson(
  response: ServerResponse,
  status: number,
  body: object,
  headers: OutgoingHttpHeaders = {},
): void {
  response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function sendError(response: ServerResponse, error: HttpError, code: number = error.code): void {
  const { status, headers, message } = error;
  if (response.headersSent) response.destroy();
  else sendJson(response, status, { jsonrpc: '2.0', id: null, error: { code, message } }, headers);
}

/** Sends an event stream as it comes, and any other reply whole, with its length. */
export async function sendReply(response: ServerResponse, reply: Response): Promise<void> {
  response.statusCode = reply.status;
  response.setHeaders(reply.headers);
  if (reply.body && reply.headers.get('content-type') === 'text/event-stream') {
    response.flushHeaders();
    // It fails only when the client leaves, which is how a client cancels.
    await pipeline(reply.body, response).catch(() => {});
  } else {
    response.end(Buffer.from(await reply.arrayBuffer()));
  }
}
