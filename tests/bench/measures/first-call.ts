import { setTimeout as sleep } from 'node:timers/promises';
import { addressAt } from '../../support/town-data.ts';
import type { Contender } from '../contenders.ts';
import { residentMiB, startPeer } from '../peer.ts';
import { type Measure, medianAtMost } from '../report.ts';
import { inTurns, lowestOf, ratios, timed, withSpread } from '../spread.ts';

const ROUNDS = 11;
/** A model needs at least this long to read the tools and write a call. */
const PAUSE_MS = 1000;

export const firstCall: Measure = async ({ us, rivals }) => {
  const samplesOf = await inTurns([us, ...rivals], ROUNDS, async (contender) => {
    const peer = await startPeer(contender);
    await sleep(PAUSE_MS);
    const ms = await timed(() => peer.call(contender.geocode(addressAt(1))));
    const mib = residentMiB(peer.pid);
    await peer.close();
    return { ms, mib };
  });
  const valuesOf = (contender: Contender, key: 'ms' | 'mib'): number[] =>
    samplesOf(contender).map((sample) => sample[key]);
  const column = (key: 'ms' | 'mib') => (contender: Contender) =>
    samplesOf(contender).length > 0 ? withSpread(valuesOf(contender, key), 1) : undefined;

  const fastest = lowestOf(rivals.map((rival) => valuesOf(rival, 'ms')));
  return {
    columns: { 'First call, ms': column('ms'), 'Memory after it, MiB': column('mib') },
    targets: [
      medianAtMost(
        "First call, a second after the list, × the fastest rival's",
        ratios(valuesOf(us, 'ms'), fastest),
        1.2,
      ),
      medianAtMost(
        "Memory after it, × the lightest rival's",
        ratios(valuesOf(us, 'mib'), lowestOf(rivals.map((rival) => valuesOf(rival, 'mib')))),
        1.3,
      ),
    ],
  };
};
