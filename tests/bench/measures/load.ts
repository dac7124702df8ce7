import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn } from '@mcp-2gis/sandbox/stand-in';
import { upstreamEnv } from '../../support/bins.ts';
import { addressAt } from '../../support/town-data.ts';
import { CAP_MIB, startCapped } from '../load/capped-server.ts';
import type { Client } from '../load/client.ts';
import { HOUSES_OF_A_LANE, Lane } from '../load/lane.ts';
import { Metered2gis } from '../load/metered-2gis.ts';
import { atMost, type Measure, type Target } from '../report.ts';
import { figure, quantile } from '../spread.ts';

const BUDGET = 10_000;
const HEAVY_LANES = 24;
const STOPPING_LANES = 4;
const WARM_UP_MS = 3000;
const ALONE_MS = 15_000;
/** Over a minute, so that the first units run out and are spent again. */
const TOGETHER_MS = 75_000;
const LIGHT_CALL_EVERY_MS = 50;
const MOST_SLOWDOWN = 3;

interface LightCall {
  /** Infinite where the call failed. */
  ms: number;
  isRefused: boolean;
  /** Whether a large call's request reached 2GIS meanwhile. */
  wasCrowded: boolean;
}

/** One address at a steady rate, whether or not the last was answered, so that a stall cannot hide itself. */
async function callLightly(
  client: Client,
  forMs: number,
  othersRequests: () => number,
): Promise<LightCall[]> {
  async function callOnce(): Promise<LightCall> {
    const [started, before] = [performance.now(), othersRequests()];
    const code = await client.start(['geocode_address', { address: addressAt(1) }]).code;
    const ms = code === 'ok' ? performance.now() - started : Number.POSITIVE_INFINITY;
    return {
      ms,
      isRefused: code !== 'ok' && !code.startsWith('upstream_'),
      wasCrowded: othersRequests() > before,
    };
  }
  const calls: Promise<LightCall>[] = [];
  for (const end = performance.now() + forMs; performance.now() < end; await sleep(LIGHT_CALL_EVERY_MS)) {
    calls.push(callOnce());
  }
  return Promise.all(calls);
}

function lightCallerTargets(alone: LightCall[], together: LightCall[]): Target[] {
  const p95 = (calls: LightCall[]): number =>
    quantile(
      calls.map(({ ms }) => ms),
      0.95,
    );
  // Once the heavy caller has spent its units it no longer competes, which would flatter the figure.
  const crowded = p95(together.filter(({ wasCrowded }) => wasCrowded));
  const refused = together.filter(({ isRefused }) => isRefused).length;
  return [
    {
      ...atMost(
        "A light caller's 95th percentile beside a heavy one, × alone",
        crowded / p95(alone),
        MOST_SLOWDOWN,
      ),
      result: `${figure(crowded / p95(alone), 2)}: ${figure(crowded)} ms against ${figure(p95(alone))}`,
    },
    {
      ...atMost('Its calls that were refused', refused, 0),
      result: `${refused} of ${figure(together.length)}`,
    },
  ];
}

function spendingTargets(upstream: Metered2gis, lanes: Lane[]): Target[] {
  const sum = (count: (lane: Lane) => number): number =>
    lanes.reduce((total, lane) => total + count(lane), 0);
  const busiest = upstream.busiestMinutes();
  const [refusals, stopped] = [sum((lane) => lane.refusals), sum((lane) => lane.stoppedCalls)];
  const afterStop = sum((lane) => lane.requestsAfterStop);
  return [
    {
      measure: 'Mixed load: units billed in the busiest 60 s',
      target: `≤ ${figure(BUDGET)}`,
      result: `${busiest.map(([service, units]) => `${service} ${figure(units)}`).join(', ')}; ${figure(upstream.faults)} faults`,
      // With no refusal, the budget was never put to the test.
      isMet: refusals > 0 && busiest.every(([, units]) => units <= BUDGET),
    },
    {
      measure: 'Requests sent for a call already stopped',
      target: '0',
      result: `${figure(afterStop)}, for ${figure(stopped)} stopped calls`,
      isMet: stopped > 0 && afterStop === 0,
    },
  ];
}

/** Three tokens on one key: one calls lightly, one as hard as it can, and one stops each call that it starts. */
export const load: Measure = async () => {
  let largeCallsRequests = 0;
  const upstream = new Metered2gis((house) => {
    const lane = lanes[Math.floor(house / HOUSES_OF_A_LANE) - 1];
    lane?.hearRequest();
    if (lane) largeCallsRequests++;
  });
  const standIn = await startStandIn(upstream.script);
  const { clients, stop } = await startCapped(['light', 'heavy', 'stopping'], {
    ...upstreamEnv(standIn),
    DGIS_UNITS_PER_MINUTE: String(BUDGET),
    DGIS_TIMEOUT_MS: '4000',
  });
  const isHeavy = (index: number): boolean => index < HEAVY_LANES;
  const lanes = Array.from(
    { length: HEAVY_LANES + STOPPING_LANES },
    (_, index) => new Lane(isHeavy(index) ? clients.heavy : clients.stopping, index + 1, standIn.url),
  );

  await callLightly(clients.light, WARM_UP_MS, () => 0);
  const alone = await callLightly(clients.light, ALONE_MS, () => largeCallsRequests);
  const end = performance.now() + TOGETHER_MS;
  const [together] = await Promise.all([
    callLightly(clients.light, TOGETHER_MS, () => largeCallsRequests),
    ...lanes.map(async (lane, index) => {
      while (performance.now() < end) await (isHeavy(index) ? lane.finishCall() : lane.stopCall());
    }),
  ]);
  const peakMiB = await stop();
  await standIn.close();

  return {
    targets: [
      ...spendingTargets(upstream, lanes),
      ...lightCallerTargets(alone, together),
      atMost("The server's peak memory meanwhile, MiB", peakMiB, CAP_MIB),
    ],
  };
};
