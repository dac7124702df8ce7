import {
  at,
  type Plan,
  type Problem,
  prioritiesOf,
  range,
  sitesOf,
  type Tour,
  windowsOf,
} from '../problem.ts';
import { isBetter } from '../score.ts';

/** What is to be planned, apart from the travel times. */
export type Rules = Omit<Problem, 'times'>;

/** At the usual price of a late start, a larger fleet's morning vans wait for hours while its spare ones stay at home. */
export const lateStartWeightOf = (vehicles: number): number | undefined => (vehicles > 3 ? 0.03 : undefined);

/** Whether the time of day can keep a stop out of a tour. */
export const hasDeadlines = ({ stops, vehicles }: Rules): boolean =>
  vehicles.some(({ latest, maxDuration }) => (latest ?? maxDuration) !== undefined) ||
  stops
    .flatMap(sitesOf)
    .flatMap(windowsOf)
    .some(({ earliest, latest }) => earliest > 0 || latest < Infinity);

export function planOf({ stops }: Rules, tours: readonly Tour[]): Plan {
  const served = new Set(tours.flatMap(({ visits }) => visits.map(({ stop }) => stop)));
  return { tours: [...tours], unplanned: range(stops.length).filter((stop) => !served.has(stop)) };
}

/** How many stops of each priority are missing, the highest first. */
export function missingIn(rules: Rules, tours: readonly Tour[]): number[] {
  const missing = planOf(rules, tours).unplanned.map((stop) => at(rules.stops, stop).priority ?? 1);
  return prioritiesOf(rules).map((level) => missing.filter((priority) => priority === level).length);
}

export const servesMore = (rules: Rules, tours: readonly Tour[], others: readonly Tour[]): boolean =>
  isBetter(missingIn(rules, tours), missingIn(rules, others));
