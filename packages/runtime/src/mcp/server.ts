import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { Caller } from '../call.ts';
import type { ServerDefinition } from '../definition.ts';
import { Service, type ServiceOptions } from '../service.ts';
import { answer, introduction } from './methods.ts';

/** Speaks the revisions up to 2025-11-25. */
export function createMcpServer(service: Service, caller?: Caller): Server {
  const { info, options } = introduction(service, caller);
  const server = new Server(info, options);
  // A registered tools/call handler would have the SDK refuse arguments sent as null or as JSON text before
  // intake saw them, and check each request twice and each result once more.
  server.fallbackRequestHandler = (request, { signal, sendNotification }) =>
    answer(service, caller, request, { signal, notify: sendNotification });
  return server;
}

/** Serves a definition in this process, over any transport. */
export async function connectServer(
  definition: ServerDefinition,
  transport: Transport,
  options: ServiceOptions,
): Promise<{ close(): Promise<void> }> {
  const service = new Service(definition, options);
  const server = createMcpServer(service);
  await server.connect(transport);
  return {
    async close() {
      await server.close();
      await service.close();
    },
  };
}
