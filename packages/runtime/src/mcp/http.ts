import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import {
  classifyInboundRequest,
  createMcpHandler,
  type JSONRPCMessage,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Caller } from '../call.ts';
import type { Service } from '../service.ts';
import { Cancellations } from './cancellations.ts';
import { dropUnsetFields, messagesIn } from './messages.ts';
import { NO_SUCH_RESOURCE } from './resources.ts';
import { RESOURCE_NOT_FOUND } from './rpc-error.ts';
import { createSuccessorServer } from './successor.ts';

/** One POST that has been let in. */
export interface Post {
  headers: IncomingHttpHeaders;
  body: unknown;
  caller: Caller;
  /** The same for all requests with one token or key. */
  callerId: string;
  /** Hears when the reply has been sent, or the client has left. */
  onClose(listener: () => void): void;
  drop(): void;
}

export interface McpEndpoint {
  handle(post: Post): Promise<Response>;
  /** They never end by themselves, so they would hold up a shutdown. */
  dropSubscriptions(): void;
  close(): Promise<void>;
}

/** Nothing here ever changes, so a subscription only holds a connection open. */
const MAX_SUBSCRIPTIONS = 64;
const SDK_HEADERS = ['content-type', 'accept', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];

const takesStream = ({ accept = '' }: IncomingHttpHeaders): boolean => /text\/event-stream/i.test(accept);
const takesJson = ({ accept }: IncomingHttpHeaders): boolean =>
  !accept || /application\/(json|\*)|\*\/\*/i.test(accept);

/** The SDK wants both types in `Accept`. Either is enough here, since the reply is made to suit it. */
function toRequest(headers: IncomingHttpHeaders, signal?: AbortSignal): Request {
  const request = new Request('http://localhost/', { method: 'POST', signal });
  for (const name of SDK_HEADERS) {
    if (headers[name] !== undefined) request.headers.set(name, String(headers[name]));
  }
  if (takesJson(headers) || takesStream(headers)) {
    request.headers.set('accept', 'application/json, text/event-stream');
  }
  return request;
}

function isBefore2026({ headers, body }: Post): boolean {
  const protocolVersionHeader = headers['mcp-protocol-version']?.toString();
  return classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader, body }).kind === 'legacy';
}

/** The successor gives a missing resource the code of 2026-07-28 in every revision. This puts the older one back. */
class OlderTransport extends WebStandardStreamableHTTPServerTransport {
  override send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    if ('error' in message && message.error.message === NO_SUCH_RESOURCE)
      message.error.code = RESOURCE_NOT_FOUND;
    return super.send(message, options);
  }
}

/** Stateless Streamable HTTP: each request gets its own MCP server, and all share the service. */
export function createMcpEndpoint(service: Service): McpEndpoint {
  const cancellations = new Cancellations();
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

  /** A client cancels by closing the connection. */
  function handleSince2026(post: Post): Promise<Response> {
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
  }

  /** The SDK's own handler for these revisions always streams, and lets no cancel reach its call. */
  async function handleBefore2026({ headers, body, caller, callerId, onClose }: Post): Promise<Response> {
    const messages = messagesIn(body);
    const opens = messages.some(({ method }) => method === 'initialize');
    // The session only tells clients apart, and is stored nowhere. A request with none is a session of its own.
    const session = (!opens && headers['mcp-session-id']?.toString()) || randomUUID();
    const server = createSuccessorServer(service, caller, ({ id, signal: connection, notify }, respond) =>
      cancellations.during([callerId, session, id], connection, (signal) => respond({ signal, notify })),
    );
    // The SDK's own way drops the reply, which would leave the cancelled call's request open for ever.
    server.setNotificationHandler('notifications/cancelled', ({ params }) =>
      cancellations.cancel([callerId, session, params.requestId]),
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
  }

  return {
    handle(post) {
      messagesIn(post.body).forEach(dropUnsetFields);
      return isBefore2026(post) ? handleBefore2026(post) : handleSince2026(post);
    },
    dropSubscriptions() {
      for (const post of subscriptions) post.drop();
    },
    close: () => handler.close(),
  };
}
