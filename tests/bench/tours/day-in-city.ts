import { budgetsFor, type PlannedTour, planTours } from '@mcp-2gis/tours';
import type { City } from './city.ts';

const total = <T>(items: readonly T[], figure: (item: T) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0);

type Driven = Pick<PlannedTour, 'vehicle' | 'departure'> & {
  halts: Pick<PlannedTour['halts'][number], 'place' | 'visit'>[];
};

/** Drives the tour from its stated departure, each leg in the traffic that it really meets. */
export function driven({ rules, secondsAt }: City, { vehicle, halts, departure }: Driven) {
  const { start = 0, end } = rules.vehicles[vehicle] ?? {};
  let [here, clock, lateness] = [start, departure, 0];
  for (const { place, visit } of halts) {
    const { stay = 0, windows: [{ earliest = 0, latest = Infinity } = {}] = [] } =
      rules.stops[visit?.stop ?? -1] ?? {};
    const begins = Math.max(earliest, clock + secondsAt(here, place, clock));
    [here, clock, lateness] = [place, begins + stay, Math.max(lateness, begins - latest)];
  }
  return { finish: clock + secondsAt(here, end ?? here, clock), lateness };
}

/** Plans the city's day as plan_trip would, and drives it. */
export async function dayIn(city: City, maxUnits = Infinity) {
  const { rules, source, kind } = city;
  const { units, requests } = budgetsFor(rules.stops.length, kind).usual;
  const spent = { units: 0, requests: 0 };
  const { tours, leftOut } = await planTours(rules, {
    ...source,
    units: Math.min(units, maxUnits),
    requests,
    pause: () => new Promise(setImmediate),
    fetch(block) {
      spent.units += block.sources.length * block.targets.length;
      spent.requests++;
      return source.fetch(block);
    },
  });
  const ways = tours.flatMap(({ halts, lastWay }) => [...halts.map(({ way }) => way), lastWay]);
  const drives = tours.map((tour) => ({ stated: tour, ...driven(city, tour) }));
  return {
    tours,
    unitsAStop: spent.units / rules.stops.length,
    requests: spent.requests,
    unplanned: leftOut.length,
    untimed: ways.filter(({ isUntimed }) => isUntimed).length,
    travel: total(ways, ({ seconds }) => seconds),
    wait: total(
      tours.flatMap(({ halts }) => halts),
      ({ wait }) => wait,
    ),
    /** Of the tour whose true end is furthest from the stated one, as a share of its length. */
    endOff: Math.max(
      ...drives.map(
        ({ stated, finish }) => Math.abs(finish - stated.finish) / (stated.finish - stated.departure),
      ),
    ),
    lateness: Math.max(...drives.map(({ lateness }) => lateness)),
  };
}

export type Day = Awaited<ReturnType<typeof dayIn>>;
