import { availableParallelism, cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { binPath, SERVERS } from '../support/bins.ts';
import { median, withSpread } from './spread.ts';
import { type Contender, measureStartUp, type StartUp } from './start-up.ts';

const ROUNDS = 21;

const bareNode: Contender = {
  name: 'bare Node',
  args: [fileURLToPath(new URL('bare-node.mjs', import.meta.url))],
};
const contenders = [bareNode, ...SERVERS.map((name) => ({ name, args: [binPath(name)] }))];
const samples = new Map<Contender, StartUp[]>(contenders.map((contender) => [contender, []]));

// One start that is not counted fills the file cache. Taking turns then spreads the machine's noise over all.
for (const contender of contenders) await measureStartUp(contender);
for (let round = 0; round < ROUNDS; round++) {
  for (const [contender, runs] of samples) runs.push(await measureStartUp(contender));
}

function cells(contender: Contender, figure: keyof StartUp, digits: number): string[] {
  const valuesOf = (one: Contender): number[] => samples.get(one)?.map((run) => run[figure]) ?? [];
  const ratio = median(valuesOf(contender)) / median(valuesOf(bareNode));
  return [withSpread(valuesOf(contender), digits), ratio.toFixed(2)];
}

const rows = [
  ['Server', 'To tool list, ms', '× bare Node', 'Resident, MiB', '× bare Node'],
  Array<string>(5).fill('---'),
  ...contenders.map((one) => [one.name, ...cells(one, 'ms', 0), ...cells(one, 'residentMiB', 1)]),
];
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}.`,
);
console.log(`Median of ${ROUNDS} starts over stdio, with quartiles.\n`);
for (const row of rows) console.log(`| ${row.map((cell) => cell.padEnd(19)).join(' | ')} |`);
