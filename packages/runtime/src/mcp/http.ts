import { classifyInboundRequest, createMcpHandler } from '@modelcontextprotocol/server';
import type { Service } from '../service.ts';
import { handlerBefore2026 } from './http-before-2026.ts';
import { dropUnsetFields, messagesIn } from './json-rpc.ts';
import { type Post, takesStream, toRequest } from './post.ts';
import { createSuccessorServer } from './successor.ts';

/** Nothing here ever changes, so a subscription only holds a connection open. */
const MAX_SUBSCRIPTIONS = 64;

export interface McpEndpoint {
  handle(post: Post): Promise<Response>;
  /** They never end by themselves, so they would hold up a shutdown. */
  dropSubscriptions(): void;
  close(): Promise<void>;
}

function isBefore2026({ headers, body }: Post): boolean {
  const protocolVersionHeader = headers['mcp-protocol-version']?.toString();
  return classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader, body }).kind === 'legacy';
}

/** Stateless Streamable HTTP: each request gets its own MCP server, and all share the service. */
export function createMcpEndpoint(service: Service): McpEndpoint {
  const handleBefore2026 = handlerBefore2026(service);
  const subscriptions = new Set<Post>();
  const handler = createMcpHandler(
    ({ authInfo }) => {
      const post = authInfo?.extra?.post as Post;
      // A notification would turn the reply into an event stream.
      return createSuccessorServer(service, post.caller, ({ signal, notify }, respond) =>
        respond({ signal, notify: takesStream(post.headers) ? notify : async () => {} }),
      );
    },
    { legacy: 'reject', maxSubscriptions: MAX_SUBSCRIPTIONS },
  );

  return {
    handle(post) {
      messagesIn(post.body).forEach(dropUnsetFields);
      if (isBefore2026(post)) return handleBefore2026(post);
      // From 2026-07-28 on, a client cancels by closing the connection.
      const connection = new AbortController();
      const request = toRequest(post.headers, connection.signal);
      if (Object(post.body).method === 'subscriptions/listen') subscriptions.add(post);
      post.onClose(() => {
        subscriptions.delete(post);
        // A request's signal follows another only while the request is held on to.
        if (!request.signal.aborted) connection.abort();
      });
      const authInfo = { token: '', clientId: '', scopes: [], extra: { post } };
      return handler.fetch(request, { parsedBody: post.body, authInfo });
    },
    dropSubscriptions() {
      for (const post of subscriptions) post.drop();
    },
    close: () => handler.close(),
  };
}
