import { createMcpHandler } from '@modelcontextprotocol/server';
import type { Service } from '../service.ts';
import { type McpEndpoint, type Post, takesStream, toRequest } from './post.ts';
import { createSuccessorServer } from './successor.ts';

/** Nothing here ever changes, so a subscription only holds a connection open. */
const MAX_SUBSCRIPTIONS = 64;

/** Serves revision 2026-07-28, in which a client cancels by closing the connection. */
export function endpointSince2026(service: Service): McpEndpoint {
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
