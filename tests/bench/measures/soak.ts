import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Json } from '../../support/connect.ts';
import { addressAt } from '../../support/town-data.ts';
import { listen } from '../../support/transports.ts';
import { faultsEvery } from '../faults.ts';
import { HOUSES } from '../mock.ts';
import { residentMiB } from '../peer.ts';
import type { Measure } from '../report.ts';
import { figure, median } from '../spread.ts';

const CALLS = 100_000;
const IN_FLIGHT = 32;
const FAULT_EVERY = 20;
const SAMPLES = 100;
/** The collector's rhythm alone moves the figure by some percent. */
const FLAT = 1.1;

/** `ok`, or the code of a known failure. Anything else is no answer. */
async function outcomeOf(url: URL, agent: Agent, id: number): Promise<string | undefined> {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const params = { name: 'geocode_address', arguments: { address: addressAt((id % HOUSES) + 1) } };
  const sent = request(url, { method: 'POST', agent, headers, signal: AbortSignal.timeout(10_000) });
  const [response] = await once(
    sent.end(JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params })),
    'response',
  );
  const { result, error }: Json = await json(response);
  if (result?.structuredContent?.match === 'exact') return 'ok';
  return /(?:upstream|rate)_\w+/.exec(error?.data?.code ?? result?.content[0].text)?.[0];
}

export const soak: Measure = async ({ mock, us }) => {
  const nextFault = faultsEvery(FAULT_EVERY);
  mock.intercept = (response) => {
    const fault = nextFault();
    fault?.play(response);
    return fault !== undefined;
  };
  const { url, pid, stop } = await listen({
    server: 'mcp-2gis',
    env: { ...us.env, DGIS_TIMEOUT_MS: '1000' },
    log() {},
  });
  const agent = new Agent({ keepAlive: true });
  const memory: number[] = [];
  let [sent, answered, succeeded] = [0, 0, 0];
  async function keepCalling(): Promise<void> {
    while (sent < CALLS) {
      if (++sent % (CALLS / SAMPLES) === 0) memory.push(residentMiB(pid));
      const outcome = await outcomeOf(url, agent, sent).catch(() => undefined);
      if (outcome) answered++;
      if (outcome === 'ok') succeeded++;
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, keepCalling));
  agent.destroy();
  await stop();
  mock.intercept = undefined;

  const fifth = (index: number): number =>
    median(memory.slice((index * SAMPLES) / 5, ((index + 1) * SAMPLES) / 5));
  const [warm, last] = [fifth(1), fifth(4)];
  return {
    targets: [
      {
        measure: `HTTP calls answered, with ${100 / FAULT_EVERY}% upstream faults`,
        target: figure(CALLS),
        result: `${figure(answered)}: ${figure(succeeded)} results, the rest coded errors`,
        isMet: answered === CALLS,
      },
      {
        measure: "Memory in their last fifth, × the second fifth's",
        target: `≤ ${FLAT}`,
        result: `${figure(last / warm, 2)}: ${figure(warm)}, then ${figure(last)} MiB`,
        isMet: last / warm <= FLAT,
      },
    ],
  };
};
