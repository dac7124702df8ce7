import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { classifyInboundRequest, createMcpHandler, Server } from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { Caller } from '../call.ts';
import type { Service } from '../service.ts';
import { answer, introduction, METHODS } from './methods.ts';
import { createMcpServer } from './server.ts';

export interface McpEndpoint {
  handle(request: IncomingMessage, response: ServerResponse, message: unknown, caller: Caller): Promise<void>;
  /** They never end by themselves, so they would hold up a shutdown. */
  dropSubscriptions(): void;
  close(): Promise<void>;
}

const ANY_PARAMS = z.looseObject({});
/** Nothing here ever changes, so a subscription only holds a connection open. */
const MAX_SUBSCRIPTIONS = 64;

/** Speaks revision 2026-07-28, which only the SDK's second generation knows. */
function createModernServer(service: Service, caller: Caller): Server {
  const { info, options } = introduction(service, caller);
  const server = new Server(info, options);
  // Registered one by one, because this revision answers any other method with HTTP 404.
  for (const method of METHODS) {
    server.setRequestHandler(method, { params: ANY_PARAMS }, (params, { mcpReq }) =>
      answer(service, caller, { method, params: { ...params, _meta: mcpReq._meta } }, mcpReq),
    );
  }
  return server;
}

function isLegacy({ headers }: IncomingMessage, body: unknown): boolean {
  const { kind } = classifyInboundRequest({
    httpMethod: 'POST',
    protocolVersionHeader: headers['mcp-protocol-version']?.toString(),
    mcpMethodHeader: headers['mcp-method']?.toString(),
    mcpNameHeader: headers['mcp-name']?.toString(),
    body,
  });
  return kind === 'legacy';
}

const asksForProgress = (message: unknown): boolean =>
  [message].flat().some((each) => Object(each).params?._meta?.progressToken !== undefined);

/** Stateless Streamable HTTP: each request gets its own MCP server, and all share the service. */
export function createMcpEndpoint(service: Service): McpEndpoint {
  const subscriptions = new Set<ServerResponse>();
  const modern = createMcpHandler(
    ({ authInfo }) => createModernServer(service, authInfo?.extra?.caller as Caller),
    {
      legacy: 'reject',
      maxSubscriptions: MAX_SUBSCRIPTIONS,
    },
  );
  const handleModern = toNodeHandler(modern);

  return {
    async handle(request, response, message, caller) {
      if (!isLegacy(request, message)) {
        if (Object(message).method === 'subscriptions/listen') {
          subscriptions.add(response.once('close', () => subscriptions.delete(response)));
        }
        const auth = { token: '', clientId: '', scopes: [], extra: { caller } };
        return handleModern(Object.assign(request, { auth }), response, message);
      }
      const server = createMcpServer(service, caller);
      // Progress needs an event stream; anything else is cheaper as plain JSON.
      const transport = new StreamableHTTPServerTransport({ enableJsonResponse: !asksForProgress(message) });
      response.once('close', () => void server.close());
      await server.connect(transport);
      await transport.handleRequest(request, response, message);
    },
    dropSubscriptions() {
      for (const response of subscriptions) response.destroy();
    },
    close: () => modern.close(),
  };
}
