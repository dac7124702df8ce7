// Plans from the few cells that plan_trip fetches, beside plans from the whole matrix.
import { allowancesFor, type Plan, planTours, solve } from '@mcp-2gis/tours';
import { judge } from '@mcp-2gis/tours/checker';
import { atMost, type Findings, table } from '../report.ts';
import { figure, mean } from '../spread.ts';
import { type City, cityOf, KINDS } from './city.ts';

const CITIES = 6;
const SIZES = [25, 50];
const DEFAULT_MAX_UNITS_PER_CALL = 600;

async function compare({ problem, times, source, kind }: City) {
  const { units, requests } = allowancesFor(problem.stops.length, kind).usual;
  const spent = { units: 0, requests: 0 };
  const outcome = await planTours(problem, {
    ...source,
    units: Math.min(units, DEFAULT_MAX_UNITS_PER_CALL),
    requests,
    fetch(block) {
      spent.units += block.sources.length * block.targets.length;
      spent.requests++;
      return source.fetch(block);
    },
  });
  const plan: Plan =
    outcome?.tours.map(({ visits }) => visits.map(({ stop }) => problem.stops.indexOf(stop))) ?? [];
  const [ours, whole] = [plan, await solve(problem, times)].map((each) => judge(problem, times, each));
  if (!ours || !whole) throw new Error('A plan breaks a rule');
  const measure = problem.balance ? 'lastFinish' : 'travel';
  return {
    kind,
    unitsAStop: spent.units / problem.stops.length,
    requests: spent.requests,
    longer: 100 * (ours[measure] / whole[measure] - 1),
    lost: Math.max(0, whole.served - ours.served),
  };
}

type Run = Awaited<ReturnType<typeof compare>>;

const most = (runs: Run[], key: Exclude<keyof Run, 'kind'>): number =>
  Math.max(...runs.map((run) => run[key]));
const meanLonger = (runs: Run[]): number => mean(runs.map(({ longer }) => longer));
const lostIn = (runs: Run[]): number => runs.reduce((total, { lost }) => total + lost, 0);

export async function fewCells(): Promise<Findings> {
  const groups: { name: string; size: number; runs: Run[] }[] = [];
  for (const [name, kind] of Object.entries(KINDS)) {
    for (const size of SIZES) {
      const runs: Run[] = [];
      for (let city = 0; city < CITIES; city++)
        runs.push(await compare(cityOf(`${name} ${city}`, size, kind)));
      groups.push({ name, size, runs });
    }
  }
  const all = groups.flatMap(({ runs }) => runs);
  const ofKind = (kind: Run['kind']): Run[] => all.filter((run) => run.kind === kind);
  const small = groups.flatMap(({ size, runs }) => (size === 25 ? runs : []));
  return {
    targets: [
      atMost('Matrix units a stop', most(ofKind('plain'), 'unitsAStop'), 10, 1),
      atMost('The same, with windows or vehicles', most(ofKind('constrained'), 'unitsAStop'), 15, 1),
      atMost('Matrix requests for 25 stops', most(small, 'requests'), 10),
      atMost('Longer than from the whole matrix, % on average', meanLonger(all), 2, 2),
      atMost(
        'The same, for the worst kind of day',
        Math.max(...groups.map(({ runs }) => meanLonger(runs))),
        2,
        2,
      ),
    ],
    details: [
      table([
        [
          'Day',
          'Stops',
          'Units a stop, at most',
          'Requests, at most',
          'Longer, %',
          'At worst, %',
          'Stops lost',
        ],
        ...groups.map(({ name, size, runs }) => [
          name,
          figure(size),
          figure(most(runs, 'unitsAStop'), 1),
          figure(most(runs, 'requests')),
          figure(meanLonger(runs), 2),
          figure(most(runs, 'longer'), 2),
          figure(lostIn(runs)),
        ]),
      ]),
    ],
  };
}
