import { at, type Plan, type Problem, sum, type Times, timeBetween } from '../problem.ts';
import { timetableOf } from '../timetable.ts';

/** What a plan's worth depends on, for each vehicle that leaves. */
export interface Totals {
  size: number;
  travel: number;
  /** The sum of its stays. */
  stay: number;
  finish: number;
}

/** The first figure decides, then the next, and less is better. */
export type Score = readonly number[];

/** Sums of the same fractions in another order differ by about this much. */
const ROUNDING = 1e-7;

export function isBetter(score: Score, other: Score): boolean {
  const deciding = score.findIndex((figure, index) => Math.abs(figure - at(other, index)) > ROUNDING);
  return deciding >= 0 && at(score, deciding) < at(other, deciding);
}

/**
 * What a vehicle must save to be worth sending: the most that cutting a tour in two can save in travel. So
 * only windows, capacity and the finishing time bring in more vehicles. For tours that come back it is about 0.
 */
export function vehicleCharge({ stops, start, end, vehicles, balance }: Problem, times: Times): number {
  let charge = 0;
  for (const { place: from } of vehicles > 1 && !balance ? stops : []) {
    for (const { place: to } of stops) {
      const cut = timeBetween(times, from, end) + timeBetween(times, start, to);
      const saving = timeBetween(times, from, to) - cut;
      if (saving > charge && saving < Infinity) charge = saving;
    }
  }
  return charge;
}

export function scoreOf(problem: Problem, charge: number, tours: readonly Totals[]): Score {
  const unplanned = problem.stops.length - sum(tours.map(({ size }) => size));
  const finishes = tours.map(({ finish }) => finish);
  if (!problem.balance) {
    return [unplanned, sum(tours.map(({ travel }) => travel + charge)), tours.length, sum(finishes)];
  }
  // One late window can fix the last finish. The squares then still share the work evenly, and keep it small.
  const unevenWork = Math.hypot(...tours.map(({ travel, stay }) => travel + stay));
  return [unplanned, Math.max(0, ...finishes), -tours.length, unevenWork, sum(finishes)];
}

function totalsOf(problem: Problem, times: Times, tour: readonly number[]): Totals {
  const { travel, finish } = timetableOf(problem, times, tour);
  return { size: tour.length, travel, finish, stay: sum(tour.map((stop) => at(problem.stops, stop).stay)) };
}

export function isBetterPlan(problem: Problem, times: Times, plan: Plan, other: Plan): boolean {
  const charge = vehicleCharge(problem, times);
  const score = (tours: Plan): Score =>
    scoreOf(
      problem,
      charge,
      tours.map((tour) => totalsOf(problem, times, tour)),
    );
  return isBetter(score(plan), score(other));
}
