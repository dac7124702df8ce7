import type { OutgoingHttpHeaders } from 'node:http';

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
