import { addressAt, building } from '../../support/town-data.ts';
import type { Contender } from '../contenders.ts';
import { HOUSES } from '../mock.ts';
import { type Peer, startPeer } from '../peer.ts';
import type { Measure } from '../report.ts';
import { inTurns, median, ratios, withSpread } from '../spread.ts';

const IN_FLIGHT = 32;
const ROUNDS = 15;
const TURN_MS = 1000;
const WARM_UP_MS = 4000;
const TARGET = 1.3;

const ASKED = Array.from({ length: HOUSES }, (_, index) => ({
  address: addressAt(index + 1),
  latitude: String(building(index + 1).point.lat),
}));

export async function callsPerSecond(contender: Contender, peer: Peer, ms: number): Promise<number> {
  const started = performance.now();
  let calls = 0;
  async function keepCalling(): Promise<void> {
    while (performance.now() - started < ms) {
      const { address = '', latitude = '' } = ASKED[calls++ % HOUSES] ?? {};
      const text = await peer.call(contender.geocode(address));
      if (!text.includes(latitude)) throw new Error(`${contender.name} misplaced ${address}: ${text}`);
    }
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, keepCalling));
  return (calls / (performance.now() - started)) * 1000;
}

export const calls: Measure = async ({ us, rivals, relay }) => {
  const turns = new Map<Contender, () => Promise<number>>();
  const peers: Peer[] = [];
  for (const contender of [us, ...rivals, relay]) {
    const peer = await startPeer(contender);
    peers.push(peer);
    await callsPerSecond(contender, peer, WARM_UP_MS);
    turns.set(contender, () => callsPerSecond(contender, peer, TURN_MS));
  }
  const samplesOf = await inTurns([...turns.values()], ROUNDS, (turn) => turn());
  for (const peer of peers) await peer.close();

  const rateOf = (contender: Contender): number[] => {
    const turn = turns.get(contender);
    return turn ? samplesOf(turn) : [];
  };
  const [fastest = []] = rivals.map(rateOf).toSorted((a, b) => median(b) - median(a));
  const shareOf = (contender: Contender): number[] => ratios(rateOf(contender), fastest);
  return {
    columns: { 'Calls a second': (each) => (turns.has(each) ? withSpread(rateOf(each)) : undefined) },
    targets: [
      {
        measure: `Geocode calls a second, ${IN_FLIGHT} in flight, × the fastest rival's`,
        target: `≥ ${TARGET}`,
        result: `${withSpread(shareOf(us), 2)}; the bare relay ${withSpread(shareOf(relay), 2)}`,
        isMet: median(shareOf(us)) >= TARGET,
      },
    ],
  };
};
