import { at, maxLoadOf, type Plan, type Problem, type Times, timeBetween } from '../problem.ts';
import { startOfStay } from '../timetable.ts';
import { isBetter, scoreOf, type Totals, vehicleCharge } from './score.ts';

/** Up to here, trying every plan takes a few milliseconds. */
export const MAX_EXHAUSTIVE_STOPS = 7;

/** The best plan there is. */
export function tryEveryPlan(problem: Problem, times: Times): Plan {
  const { stops, start, end, vehicles, finishBy } = problem;
  const charge = vehicleCharge(problem, times);
  const maxLoad = maxLoadOf(problem);
  const taken = new Set<number>();
  let best = { plan: [] as Plan, score: scoreOf(problem, charge, []) };

  /** Tries every way to go on with `tour`, after the tours of `plan`. */
  function extend(
    plan: Plan,
    totals: Totals[],
    tour: number[],
    sofar: Omit<Totals, 'size'>,
    load: number,
  ): void {
    const last = tour.at(-1);
    const place = last === undefined ? start : at(stops, last).place;
    const lastLeg = timeBetween(times, place, end);
    const finish = sofar.finish + lastLeg;
    if (last !== undefined && finish <= finishBy && finish < Infinity) {
      const ended = { size: tour.length, travel: sofar.travel + lastLeg, stay: sofar.stay, finish };
      consider([...plan, tour], [...totals, ended]);
    }
    // The vehicles are alike, so their tours are tried in one order only.
    const least = last === undefined ? (plan.at(-1)?.[0] ?? 0) : 0;
    for (let index = least; index < stops.length; index++) {
      const stop = at(stops, index);
      if (taken.has(index) || load + stop.load > maxLoad) continue;
      const leg = timeBetween(times, place, stop.place);
      const departure = startOfStay(stop.windows, sofar.finish + leg) + stop.stay;
      if (departure > finishBy || departure === Infinity) continue;
      taken.add(index);
      const further = { travel: sofar.travel + leg, stay: sofar.stay + stop.stay, finish: departure };
      extend(plan, totals, [...tour, index], further, load + stop.load);
      taken.delete(index);
    }
  }

  function consider(plan: Plan, totals: Totals[]): void {
    if (stops.length - taken.size <= at(best.score, 0)) {
      const score = scoreOf(problem, charge, totals);
      if (isBetter(score, best.score)) best = { plan, score };
    }
    if (plan.length < vehicles) extend(plan, totals, [], { travel: 0, stay: 0, finish: 0 }, 0);
  }

  consider([], []);
  return best.plan;
}
