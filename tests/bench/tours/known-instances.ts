// The solver on published instances, beside their best known values and OR-Tools.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Plan, solve } from '@mcp-2gis/tours';
import { judge } from '@mcp-2gis/tours/checker';
import { readShared, SHARED } from '../../support/recordings.ts';
import { atMost, type Findings, table } from '../report.ts';
import { figure, mean } from '../spread.ts';
import { type Instance, READERS } from './instances.ts';
import { NO_OR_TOOLS, solveWithOrTools } from './or-tools.ts';

const TIME_MS = 1000;

interface Known {
  file: string;
  kind: keyof typeof READERS;
  best: number;
}

/** In per cent of the best known. Infinity for a plan that breaks a rule or leaves a stop out. */
function excessOf({ problem, times }: Instance, plan: Plan, best: number): number {
  const judged = judge(problem, times, plan);
  // The best values are rounded.
  return judged?.served === problem.stops.length ? Math.max(0, 100 * (judged.travel / best - 1)) : Infinity;
}

async function measure({ file, kind, best }: Known) {
  const instance = READERS[kind](readFileSync(join(SHARED, 'tours', file), 'utf8'));
  const before = process.cpuUsage();
  const plan = await solve(instance.problem, instance.times);
  const { user, system } = process.cpuUsage(before);
  const theirPlan = solveWithOrTools(instance, TIME_MS);
  return {
    label: [file, kind, figure(instance.problem.stops.length)],
    ms: (user + system) / 1000,
    ours: excessOf(instance, plan, best),
    theirs: theirPlan && excessOf(instance, theirPlan, best),
  };
}

const shown = (excess: number | undefined): string =>
  excess === undefined ? '' : excess === Infinity ? 'stops left out' : figure(excess, 2);

export async function knownInstances(): Promise<Findings> {
  if (!existsSync(join(SHARED, 'tours'))) {
    return {
      targets: [],
      details: ['The published instances were left out: there is no folder ../shared/tours.'],
    };
  }
  const rows = [];
  for (const known of readShared('tours/best-known.json')) rows.push(await measure(known));
  const excesses = rows.map(({ ours }) => ours);
  const hasPeer = rows.some(({ theirs }) => theirs !== undefined);
  const behind = rows.filter(({ ours, theirs = Infinity }) => ours > theirs + 0.005);
  return {
    targets: [
      atMost('Tours above the best known, % on average', mean(excesses), 1, 2),
      atMost('Tours above the best known, % at worst', Math.max(...excesses), 3, 2),
      atMost('Longest search, ms of CPU', Math.max(...rows.map(({ ms }) => ms)), TIME_MS),
      ...(hasPeer ? [atMost('Instances on which OR-Tools is ahead', behind.length, 0)] : []),
    ],
    details: [
      table([
        ['Instance', 'Kind', 'Stops', 'CPU, ms', 'Above the best known, %', 'OR-Tools in 1 s, %'],
        ...rows.map(({ label, ms, ours, theirs }) => [...label, figure(ms), shown(ours), shown(theirs)]),
      ]),
      ...(hasPeer ? [] : [NO_OR_TOOLS]),
    ],
  };
}
