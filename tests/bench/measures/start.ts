import type { Contender } from '../contenders.ts';
import { residentMiB, startPeer } from '../peer.ts';
import { type Measure, medianAtMost, type Target } from '../report.ts';
import { inTurns, lowestOf, ratios, withSpread } from '../spread.ts';

const ROUNDS = 31;

export const start: Measure = async ({ us, subsets, rivals, relay }) => {
  const samplesOf = await inTurns([us, ...subsets, ...rivals, relay], ROUNDS, async (contender) => {
    const peer = await startPeer(contender);
    const mib = residentMiB(peer.pid);
    await peer.close();
    return { ms: peer.startUpMs, mib };
  });
  const valuesOf = (contender: Contender, key: 'ms' | 'mib'): number[] =>
    samplesOf(contender).map((sample) => sample[key]);

  function againstBest(measure: string, key: 'ms' | 'mib', limit: number): Target {
    const best = lowestOf(rivals.map((rival) => valuesOf(rival, key)));
    return medianAtMost(measure, ratios(valuesOf(us, key), best), limit);
  }
  return {
    columns: {
      'Start, ms': (contender) => withSpread(valuesOf(contender, 'ms')),
      'Memory, MiB': (contender) => withSpread(valuesOf(contender, 'mib'), 1),
    },
    targets: [
      againstBest("Start to tool list, × the fastest rival's", 'ms', 1.2),
      againstBest("Memory then, × the lightest rival's", 'mib', 1.15),
    ],
  };
};
