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
