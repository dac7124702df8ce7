import { at, hasDeadlines, maxLoadOf, type Plan, type Problem, type Times, timeBetween } from '../problem.ts';
import { startOfStay } from '../timetable.ts';
import { blockOf, groupsWithinUnits } from './blocks.ts';
import type { Pair } from './known.ts';
import type { Survey } from './survey.ts';
import type { Reason } from './unplanned.ts';

/** Where stops may be skipped, the first round leaves this share of the requests for the legs round them. */
const KEPT_FOR_SKIPS = 0.4;
const PAIRS_IN_A_LATER_REQUEST = 4;

interface Walk {
  tour: number[];
  skipped: Map<number, Reason>;
  /** The legs that the tour has, or that a stop was skipped for, in the order in which they came up. */
  consulted: Pair[];
}

/** Goes from stop to stop, and skips each one that does not fit. `deadEnds` have no way to the end. */
function walk(problem: Problem, times: Times, deadEnds: readonly number[] = []): Walk {
  const { stops, start, end, finishBy } = problem;
  const result: Walk = { tour: [], skipped: new Map(), consulted: [] };
  let [place, clock, load] = [start, 0, 0];
  for (const [index, stop] of stops.entries()) {
    const obstacle = (leg: number, lastLeg: number): Reason | undefined => {
      const begins = startOfStay(stop.windows, clock + leg);
      if (leg === Infinity || deadEnds.includes(index)) return 'unreachable';
      if (load + stop.load > maxLoadOf(problem)) return 'capacity';
      if (begins === Infinity) return 'window';
      // With no direct way to the end, a later stop may still lead there.
      return begins + stop.stay + (lastLeg < Infinity ? lastLeg : 0) > finishBy ? 'finish_by' : undefined;
    };
    const leg = timeBetween(times, place, stop.place);
    const certain = obstacle(0, 0);
    const reason = certain ?? obstacle(leg, timeBetween(times, stop.place, end));
    if (!certain) result.consulted.push([place, stop.place]);
    if (end !== undefined && reason && (deadEnds.includes(index) || !obstacle(leg, 0))) {
      result.consulted.push([stop.place, end]);
    }
    if (reason) {
      result.skipped.set(index, reason);
      continue;
    }
    result.tour.push(index);
    [place, clock, load] = [stop.place, startOfStay(stop.windows, clock + leg) + stop.stay, load + stop.load];
  }
  const last = result.tour.at(-1);
  if (last === undefined || end === undefined) return result;
  if (timeBetween(times, at(stops, last).place, end) === Infinity)
    return walk(problem, times, [...deadEnds, last]);
  result.consulted.push([place, end]);
  return result;
}

/** One tour in the order given, fetching only the legs that it needs. Undefined where a request failed. */
export async function keepOrder(
  problem: Problem,
  survey: Survey,
): Promise<{ plan: Plan; skipped: Map<number, Reason> } | undefined> {
  // Enough to settle every stop with single cells, should the estimates mislead at each turn.
  const lastResort = 2 * problem.stops.length;
  let requests = Math.ceil(survey.left.requests * (1 - (hasDeadlines(problem) ? KEPT_FOR_SKIPS : 0.1)));
  for (let isFirst = true; !survey.hasFailed; isFirst = false) {
    const { tour, skipped, consulted } = walk(problem, survey.estimates.likely);
    const pairs = survey.known.unknownOf(consulted);
    if (pairs.length === 0) return { plan: tour.length > 0 ? [tour] : [], skipped };
    if (!isFirst) requests = Math.ceil(pairs.length / PAIRS_IN_A_LATER_REQUEST);
    const groups = groupsWithinUnits(pairs, { units: survey.left.units - lastResort, requests });
    await survey.fetch((groups ?? [pairs.slice(0, 1)]).map(blockOf));
  }
  return undefined;
}
