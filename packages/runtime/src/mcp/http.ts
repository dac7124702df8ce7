import { classifyInboundRequest } from '@modelcontextprotocol/server';
import type { Service } from '../service.ts';
import { handlerBefore2026 } from './http-before-2026.ts';
import { endpointSince2026 } from './http-since-2026.ts';
import { dropUnsetFields, messagesIn } from './messages.ts';
import type { McpEndpoint, Post } from './post.ts';

function isBefore2026({ headers, body }: Post): boolean {
  const protocolVersionHeader = headers['mcp-protocol-version']?.toString();
  return classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader, body }).kind === 'legacy';
}

/** Stateless Streamable HTTP: each request gets its own MCP server, and all share the service. */
export function createMcpEndpoint(service: Service): McpEndpoint {
  const handleBefore2026 = handlerBefore2026(service);
  const since2026 = endpointSince2026(service);
  return {
    ...since2026,
    handle(post) {
      messagesIn(post.body).forEach(dropUnsetFields);
      return isBefore2026(post) ? handleBefore2026(post) : since2026.handle(post);
    },
  };
}
