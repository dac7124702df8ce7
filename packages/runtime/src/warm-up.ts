import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Outcome } from '@mcp-2gis/client/call';
import { poolAnswering } from '@mcp-2gis/upstream/memory-pool';
import type { ServerDefinition } from './service.ts';
import { Service } from './service.ts';
import type { Rehearsal, Tool } from './tool.ts';

/** Makes a whole call in a service of its own, which has no real key, no way to the network and no share in any budget. */
export async function rehearse(definition: ServerDefinition, rehearsal: Rehearsal): Promise<Outcome> {
  const { tool, reply } = rehearsal;
  const pool = poolAnswering(JSON.stringify(reply));
  const startSandbox = async () => ({
    url: 'http://rehearsal.invalid',
    key: 'rehearsal-key',
    close: async () => {},
  });
  const stage = new Service({ ...definition, tools: [tool] }, { env: {}, startSandbox, pool });
  return stage.call(tool.listing.name, rehearsal.arguments).finally(() => stage.close());
}

/**
 * Loads and runs once what a first call would wait for. It takes one step at a time, and stops when `isIdle` says so.
 * A server of one client loads no `tools` beyond the rehearsed one: each takes memory, and few milliseconds when it is called.
 */
export async function warmUp(service: Service, isIdle: () => boolean, tools: Tool[] = []): Promise<void> {
  const { definition } = service;
  const { rehearsal } = definition;
  for (const step of [async () => rehearsal && rehearse(definition, rehearsal), ...service.loaders(tools)]) {
    await nextTurn();
    if (!isIdle()) return;
    await step();
  }
}
