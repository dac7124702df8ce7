import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { SERVER_ERROR } from '../mcp/rpc-error.ts';

/** A request turned away before MCP sees it. */
export class HttpRefusal extends Error {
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

export function sendRefusal(response: ServerResponse, { status, headers, code, message }: HttpRefusal): void {
  if (response.headersSent) response.destroy();
  else sendJson(response, status, { jsonrpc: '2.0', id: null, error: { code, message } }, headers);
}
