import type { OutgoingHttpHeaders } from 'node:http';
import { SERVER_ERROR } from '../mcp/rpc-error.ts';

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
