// JSON-RPC's errors, and its messages as they arrive.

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

/** What can be read of a message that nobody has checked yet. */
export interface Unchecked {
  id?: unknown;
  method?: unknown;
  params?: {
    name?: unknown;
    requestId?: unknown;
    protocolVersion?: unknown;
    _meta?: Record<string, unknown> | null;
  } | null;
}

/** The messages of a batch, or the one message of any other body. */
export const messagesIn = (body: unknown): Unchecked[] => [body].flat().map(Object);

/** Some clients write an unset field as null. MCP's schemas would refuse the whole message for it. */
export function dropUnsetFields(message: Unchecked): void {
  const { params } = message;
  if (params === null) delete message.params;
  else if (params?._meta === null) delete params._meta;
  else if (params?._meta?.progressToken === null) delete params._meta.progressToken;
}
