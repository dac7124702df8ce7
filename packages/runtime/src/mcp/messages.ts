/** What can be read of a message that nobody has checked yet. */
export interface Unchecked {
  id?: unknown;
  method?: unknown;
  params?: { name?: unknown; requestId?: unknown; _meta?: Record<string, unknown> | null } | null;
}

/** The messages of a batch, or the one message of any other body. */
export const messagesIn = (body: unknown): Unchecked[] => [body].flat().map(Object);
