export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
export const RESOURCE_NOT_FOUND = -32002;
/** JSON-RPC's first code for a server's own errors. */
export const SERVER_ERROR = -32000;

/** From 2026-07-28 on, MCP wants a server's own errors outside the range that JSON-RPC reserves. */
export const codeSince2026 = (code: number): number => (code === SERVER_ERROR ? -31000 : code);

/** The SDK sends `code`, `message` and `data` as they are. Its own McpError would put the code in the message too. */
export class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly data?: object,
  ) {
    super(message);
  }
}
