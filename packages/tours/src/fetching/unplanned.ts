import {
  ANY_TIME,
  at,
  hasWindows,
  maxLoadOf,
  type Plan,
  type Problem,
  type Stop,
  type Times,
  unplannedIn,
} from '../problem.ts';
import { startOfStay, toursWith } from '../timetable.ts';
import { type Pair, pairsOf } from './known.ts';
import type { Survey } from './survey.ts';

export type Reason = 'capacity' | 'window' | 'finish_by' | 'unreachable';

/** Why no plan can have the stop, however short the way to it. */
export function whyNever(problem: Problem, { load, windows, stay }: Stop): Reason | undefined {
  const start = startOfStay(windows, 0);
  if (start === Infinity) return 'window';
  if (load > maxLoadOf(problem)) return 'capacity';
  return start + stay > problem.finishBy ? 'finish_by' : undefined;
}

/** The first limit that alone shuts the stop out of every gap. Undefined where it fits on these times. */
function obstacleOn(times: Times, problem: Problem, plan: Plan, stop: number): Reason | undefined {
  const endless = { ...problem, finishBy: Infinity };
  const timeless = { ...endless, stops: problem.stops.map((each) => ({ ...each, windows: ANY_TIME })) };
  const fits = (loosened: Problem): boolean => toursWith(loosened, times, plan, stop).length > 0;
  if (fits(problem)) return undefined;
  if (!fits({ ...timeless, capacity: Infinity })) return 'unreachable';
  if (!fits(timeless)) return 'capacity';
  const isForWindow = hasWindows(at(problem.stops, stop)) && !fits(endless);
  return isForWindow || problem.finishBy === Infinity ? 'window' : 'finish_by';
}

/** Why the plan has no room for the stop: by what is certain, then by what is likely, then by the known legs. */
export function whyNoRoom(problem: Problem, { known, estimates }: Survey, plan: Plan, stop: number): Reason {
  const on = (times: Times): Reason | undefined => obstacleOn(times, problem, plan, stop);
  return on(estimates.hopeful) ?? on(estimates.likely) ?? on(known.realTimes()) ?? 'unreachable';
}

/** For each unplanned stop that might fit into a gap of the plan, the unknown legs that would tell. */
export function openQuestions(
  problem: Problem,
  { known, estimates }: Survey,
  plan: Plan,
): Map<number, Pair[]> {
  const questions = new Map<number, Pair[]>();
  for (const stop of unplannedIn(problem, plan)) {
    const { place } = at(problem.stops, stop);
    const pairs = known
      .unknownOf(pairsOf(problem, toursWith(problem, estimates.hopeful, plan, stop)))
      .filter((pair) => pair.includes(place));
    if (pairs.length > 0) questions.set(stop, pairs);
  }
  return questions;
}
