import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Outcome } from './call.ts';
import type { ServerDefinition } from './definition.ts';
import { Service } from './service.ts';
import type { Rehearsal } from './tool.ts';
import { poolAnswering } from './upstream/memory-pool.ts';

/** Makes a whole call in a service of its own, which has no real key, no way to the network and no share in any budget. */
export async function rehearse(definition: ServerDefinition, rehearsal: Rehearsal): Promise<Outcome> {
  const { tool, reply } = rehearsal;
  const pool = poolAnswering(JSON.stringify(reply));
  const startSandbox = async () => ({
    url: 'http://rehearsal.invalid',
    key: 'rehearsal-key',
    close: async () => {},
  });
  const stage = new Service({ ...definition, tools: [tool], startSandbox }, { env: {}, sandbox: true, pool });
  return stage.call(tool.listing.name, rehearsal.arguments).finally(() => stage.close());
}

/** Loads and runs once what a first call would wait for. It takes one step at a time, and stops when `isIdle` says so. */
export async function warmUp(service: Service, isIdle: () => boolean): Promise<void> {
  const { definition } = service;
  const { rehearsal } = definition;
  for (const step of [async () => rehearsal && rehearse(definition, rehearsal), ...service.loaders()]) {
    await nextTurn();
    if (!isIdle()) return;
    await step();
  }
}
