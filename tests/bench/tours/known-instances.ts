// The solver on published instances, beside their best known values and OR-Tools.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge } from '@mcp-2gis/tours/checker';
import { type Problem, type SolveOptions, solve, type Tour } from '@mcp-2gis/tours/public';
import { readShared, SHARED } from '../../support/recordings.ts';
import { atMost, type Findings, table } from '../report.ts';
import { figure, mean } from '../spread.ts';
import { READERS, readLarge } from './instances.ts';
import { NO_OR_TOOLS, solveWithOrTools } from './or-tools.ts';

const TIME_MS = 1000;
const MEDIUM = { places: 250, seconds: 5 };
const LARGE = { seconds: 30 };

const hasInstances = existsSync(join(SHARED, 'tours'));
const NONE = {
  targets: [],
  details: ['The published instances were left out: there is no folder ../shared/tours.'],
};

const textOf = (...path: string[]): string => readFileSync(join(SHARED, 'tours', ...path), 'utf8');

/** In per cent of the best known. Infinity for a plan that breaks a rule or leaves a stop out. */
function excessOf(problem: Problem, tours: Tour[], best: number): number {
  const judged = judge(problem, tours);
  // The best values are rounded.
  return judged?.served === problem.stops.length ? Math.max(0, 100 * (judged.travel / best - 1)) : Infinity;
}

async function measure(problem: Problem, best: number, options?: SolveOptions) {
  const before = process.cpuUsage();
  const { tours } = await solve(problem, options);
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, excess: excessOf(problem, tours, best) };
}

const shown = (excess: number | undefined): string =>
  excess === undefined ? '' : excess === Infinity ? 'stops left out' : figure(excess, 2);

/** At the default effort. */
export async function smallInstances(): Promise<Findings> {
  if (!hasInstances) return NONE;
  const rows = [];
  const known: { file: string; kind: keyof typeof READERS; best: number }[] =
    readShared('tours/best-known.json');
  for (const { file, kind, best } of known) {
    const problem = READERS[kind](textOf(file), undefined);
    const theirTours = solveWithOrTools(problem, TIME_MS);
    const theirs = theirTours && excessOf(problem, theirTours, best);
    rows.push({
      label: [file, kind, figure(problem.stops.length)],
      ...(await measure(problem, best)),
      theirs,
    });
  }
  const excesses = rows.map(({ excess }) => excess);
  const hasPeer = rows.some(({ theirs }) => theirs !== undefined);
  const behind = rows.filter(({ excess, theirs = Infinity }) => excess > theirs + 0.005);
  return {
    targets: [
      atMost('Small instances above the best known, % on average', mean(excesses), 0.13, 2),
      atMost('Small instances above the best known, % at worst', Math.max(...excesses), 0.74, 2),
      atMost('Longest search of a small instance, ms of CPU', Math.max(...rows.map(({ ms }) => ms)), TIME_MS),
      ...(hasPeer ? [atMost('Instances on which OR-Tools is ahead', behind.length, 0)] : []),
    ],
    details: [
      table([
        ['Instance', 'Kind', 'Stops', 'CPU, ms', 'Above the best known, %', 'OR-Tools in 1 s, %'],
        ...rows.map(({ label, ms, excess, theirs }) => [...label, figure(ms), shown(excess), shown(theirs)]),
      ]),
      ...(hasPeer ? [] : [NO_OR_TOOLS]),
    ],
  };
}

/** By the clock. */
export async function largeInstances(): Promise<Findings> {
  if (!hasInstances) return { targets: [] };
  const rows: { file: string; places: number; seconds: number; ms: number; excess: number }[] = [];
  const known: Record<string, { best: number; vehicles?: number }> = readShared(
    'tours/large/best-known.json',
  );
  for (const [file, { best, vehicles }] of Object.entries(known)) {
    const problem = readLarge(file, textOf('large', file), vehicles);
    const places = problem.times.length;
    const { seconds } = places <= MEDIUM.places ? MEDIUM : LARGE;
    rows.push({ file, places, seconds, ...(await measure(problem, best, { seconds })) });
  }
  const meanOf = ({ seconds }: typeof LARGE): number =>
    mean(rows.filter((row) => row.seconds === seconds).map(({ excess }) => excess));
  return {
    targets: [
      atMost('Up to 250 places in 5 s, % above the best known on average', meanOf(MEDIUM), 0.6, 2),
      atMost('More places in 30 s, % above the best known on average', meanOf(LARGE), 1.2, 2),
      atMost(
        'Either, % above the best known at worst',
        Math.max(...rows.map(({ excess }) => excess)),
        2.5,
        2,
      ),
    ],
    details: [
      table([
        ['Instance', 'Places', 'Seconds', 'CPU, ms', 'Above the best known, %'],
        ...rows.map(({ file, places, seconds, ms, excess }) => [
          file,
          figure(places),
          figure(seconds),
          figure(ms),
          shown(excess),
        ]),
      ]),
    ],
  };
}
