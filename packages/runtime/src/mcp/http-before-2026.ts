// The SDK's own handler for these revisions always streams, and lets no cancel reach its call.

import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import {
  type JSONRPCMessage,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Service } from '../service.ts';
import { messagesIn, RESOURCE_NOT_FOUND } from './json-rpc.ts';
import { type Post, takesJson, takesStream, toRequest } from './post.ts';
import { createSuccessorServer } from './successor.ts';

/** The successor gives a missing resource the code of 2026-07-28 in every revision. This puts the older one back. */
class OlderTransport extends WebStandardStreamableHTTPServerTransport {
  override send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    // No other error has a `uri` in its data.
    if ('error' in message && 'uri' in Object(message.error.data)) message.error.code = RESOURCE_NOT_FOUND;
    return super.send(message, options);
  }
}

/** Serves the revisions before 2026-07-28, in which a client cancels with a second request. */
export function handlerBefore2026(service: Service): (post: Post) => Promise<Response> {
  // Each request gets a server of its own, so this carries a cancel to its call. It holds only the calls in flight.
  const cancels = new EventEmitter().setMaxListeners(0);
  return async ({ headers, body, caller, callerId, onClose }) => {
    const messages = messagesIn(body);
    const opens = messages.some(({ method }) => method === 'initialize');
    // The session only tells clients apart, and is stored nowhere. A request with none is a session of its own.
    const session = (!opens && headers['mcp-session-id']?.toString()) || randomUUID();
    const addressOf = (requestId: unknown): string => JSON.stringify([callerId, session, requestId]);
    const server = createSuccessorServer(
      service,
      caller,
      async ({ id, signal: connection, notify }, respond) => {
        connection.throwIfAborted();
        const call = new AbortController();
        const abort = (): void => call.abort();
        connection.addEventListener('abort', abort);
        cancels.on(addressOf(id), abort);
        return respond({ signal: call.signal, notify }).finally(() => cancels.off(addressOf(id), abort));
      },
    );
    // The SDK's own way drops the reply, which would leave the cancelled call's request open for ever.
    server.setNotificationHandler(
      'notifications/cancelled',
      ({ params }) => void cancels.emit(addressOf(params.requestId)),
    );
    // Progress needs an event stream; anything else is cheaper as plain JSON.
    const wantsProgress = messages.some(({ params }) => params?._meta?.progressToken !== undefined);
    const transport = new OlderTransport({
      enableJsonResponse: takesJson(headers) && !(wantsProgress && takesStream(headers)),
    });
    onClose(() => void server.close());
    await server.connect(transport);
    const reply = await transport.handleRequest(toRequest(headers), { parsedBody: body });
    if (opens && reply.ok) reply.headers.set('mcp-session-id', session);
    return reply;
  };
}
