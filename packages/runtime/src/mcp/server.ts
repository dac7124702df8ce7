import { loadZones } from '@mcp-2gis/client/zones';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { ServerDefinition } from '../service.ts';
import { Service, type ServiceOptions } from '../service.ts';
import type { Unchecked } from './messages.ts';
import { answer, introduction } from './methods.ts';

/** The SDK takes a cancel of request 0 for one that names no request, so it is shown this id instead. */
const ID_ZERO = '(request 0)';

class TasklessServer extends Server {
  /** MCP has a server that offers no tasks ignore a `task` parameter. The SDK would fail the request. */
  protected override assertTaskHandlerCapability(): void {}
}

function withoutIdZero(transport: Transport): Transport {
  const shown: Transport = {
    start: () => transport.start(),
    close: () => transport.close(),
    send: (message, options) =>
      transport.send('id' in message && message.id === ID_ZERO ? { ...message, id: 0 } : message, options),
  };
  transport.onclose = () => shown.onclose?.();
  transport.onmessage = (message, extra) => {
    const read: Unchecked = message;
    if (read.id === 0) read.id = ID_ZERO;
    if (read.params?.requestId === 0) read.params.requestId = ID_ZERO;
    shown.onmessage?.(message, extra);
  };
  return shown;
}

/** Speaks the revisions up to 2025-11-25, until the transport is closed. */
export function serveSdkOn(service: Service, transport: Transport): Promise<void> {
  const { info, options } = introduction(service);
  const server = new TasklessServer(info, options);
  // A registered tools/call handler would have the SDK refuse arguments sent as null or as JSON text before
  // intake saw them, and check each request twice and each result once more.
  server.fallbackRequestHandler = (request, { signal, sendNotification }) =>
    answer(service, undefined, request, { signal, notify: sendNotification });
  return server.connect(withoutIdZero(transport));
}

/** Serves a definition in this process, over any transport. */
export async function connectServer(
  definition: ServerDefinition,
  transport: Transport,
  options: ServiceOptions,
): Promise<{ close(): Promise<void> }> {
  const service = new Service(definition, { ...options, zones: await loadZones(options.env) });
  await serveSdkOn(service, transport);
  return {
    async close() {
      await transport.close();
      await service.close();
    },
  };
}
