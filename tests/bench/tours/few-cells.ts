// Plans from the few cells that plan_trip fetches, beside plans from the whole matrix, and driven through rush hours.
import { solve, type Tour } from '@mcp-2gis/tours';
import { judge } from '@mcp-2gis/tours/checker';
import { atMost, type Findings, table } from '../report.ts';
import { figure, mean } from '../spread.ts';
import { type City, cityOf, KINDS, type Kind } from './city.ts';
import { type Day, dayIn } from './day-in-city.ts';

const CITIES = 4;
const SIZES = [25, 50];
const DEFAULT_MAX_UNITS_PER_CALL = 600;

/** How much dearer the day's plan is than the solver's from the whole matrix, in percent. */
async function beside({ rules, times }: City, { tours, unplanned }: Day) {
  const problem = { ...rules, times };
  const plan = tours.map(
    ({ vehicle, halts }): Tour => ({ vehicle, visits: halts.flatMap(({ visit }) => visit ?? []) }),
  );
  const best = await solve(problem);
  const [ours, whole] = [plan, best.tours].map((each) => judge(problem, each));
  if (!ours || !whole) throw new Error('A plan breaks a rule');
  const measure = rules.balance ? 'lastFinish' : 'cost';
  return {
    dearer: 100 * (ours[measure] / whole[measure] - 1),
    lost: Math.max(0, unplanned - best.unplanned.length),
  };
}

async function compare(seed: string, size: number, kind: Kind) {
  const city = cityOf(seed, size, kind, 'flat');
  const flat = await dayIn(city, DEFAULT_MAX_UNITS_PER_CALL);
  const rush = await dayIn(cityOf(seed, size, kind, 'rush hours'), DEFAULT_MAX_UNITS_PER_CALL);
  return {
    ...(await beside(city, flat)),
    isPlain: city.kind === 'plain',
    size,
    unitsAStop: Math.max(flat.unitsAStop, rush.unitsAStop),
    requests: Math.max(flat.requests, rush.requests),
    untimed: flat.untimed + rush.untimed,
    endOff: 100 * rush.endOff,
    lateMinutes: rush.lateness / 60,
    waiting: (100 * rush.wait) / rush.travel,
  };
}

type Run = Awaited<ReturnType<typeof compare>>;

const most = (runs: Run[], key: Exclude<keyof Run, 'isPlain'>): number =>
  Math.max(...runs.map((run) => run[key]));
const meanOf = (runs: Run[], key: 'dearer' | 'waiting'): number => mean(runs.map((run) => run[key]));

export async function fewCells(): Promise<Findings> {
  const groups: { name: string; size: number; runs: Run[] }[] = [];
  for (const [name, kind] of Object.entries(KINDS)) {
    for (const size of SIZES) {
      const runs: Run[] = [];
      for (let city = 0; city < CITIES; city++)
        runs.push(await compare(`${name} in town ${city}`, size, kind));
      groups.push({ name, size, runs });
    }
  }
  const all = groups.flatMap(({ runs }) => runs);
  const spare = groups.flatMap(({ name, runs }) => (name.startsWith('six vans') ? runs : []));
  return {
    targets: [
      atMost(
        'Matrix units a stop',
        most(
          all.filter(({ isPlain }) => isPlain),
          'unitsAStop',
        ),
        10,
        1,
      ),
      atMost('The same, with windows or vehicles', most(all, 'unitsAStop'), 15, 1),
      atMost(
        'Matrix requests for 25 stops',
        most(
          all.filter(({ size }) => size === 25),
          'requests',
        ),
        10,
      ),
      atMost('Dearer than from the whole matrix, % on average', meanOf(all, 'dearer'), 2, 2),
      atMost('Stops lost beside the whole matrix', most(all, 'lost'), 0),
      atMost('Legs not timed for their hour', most(all, 'untimed'), 0),
      atMost("A tour's true end from the stated one, % of its length", most(all, 'endOff'), 5, 1),
      atMost('Waiting with vans to spare, % of driving', most(spare, 'waiting'), 25, 1),
    ],
    details: [
      table([
        [
          'Day',
          'Stops',
          'Units a stop',
          'Requests',
          'Dearer, % on average',
          'End off, %',
          'Late, minutes',
          'Waiting, %',
        ],
        ...groups.map(({ name, size, runs }) => [
          name,
          figure(size),
          figure(most(runs, 'unitsAStop'), 1),
          figure(most(runs, 'requests')),
          figure(meanOf(runs, 'dearer'), 2),
          figure(most(runs, 'endOff'), 1),
          figure(most(runs, 'lateMinutes'), 1),
          figure(most(runs, 'waiting')),
        ]),
      ]),
    ],
  };
}
