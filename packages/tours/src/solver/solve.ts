import type { Plan, Problem, Times } from '../problem.ts';
import { seeded } from '../random.ts';
import { isFeasible } from '../timetable.ts';
import { Annealing } from './annealing.ts';
import { MAX_EXHAUSTIVE_STOPS, tryEveryPlan } from './exhaustive.ts';
import { finish } from './finishing.ts';
import { Fleet } from './fleet.ts';

export interface Search {
  /** A step is about the work of finding the best gap for one stop. By default `usualSteps`. */
  steps?: number;
  seed?: number;
  /** A plan to improve on. Its tours lose the stops that these times do not allow. */
  from?: Plan;
  /** Awaited every few milliseconds. It lets other work run, and aborts the search by rejecting. */
  pause?: () => Promise<void>;
}

/** A step looks at every gap, and has some work besides. */
const costOfStep = ({ stops }: Problem): number => stops.length + 30;

const WORK_OF_SEARCH = 50_000_000;
const WORK_BETWEEN_PAUSES = 300_000;
const MIN_COOLING_STAGES = 20;
const MOST_COOLINGS = 5;

/** A longer cooling mostly ends where this one does. Starting hot again finds other kinds of plan. */
const stepsOfCooling = ({ stops }: Problem): number => 70 * stops.length ** 2;

/** As many as small problems need, and for larger ones what fits into well under a second. */
export const usualSteps = (problem: Problem): number =>
  Math.min(MOST_COOLINGS * stepsOfCooling(problem), WORK_OF_SEARCH / costOfStep(problem));

function feasiblePart(problem: Problem, times: Times, tour: readonly number[]): readonly number[] {
  if (isFeasible(problem, times, tour)) return tour;
  const part: number[] = [];
  for (const stop of tour) if (isFeasible(problem, times, [...part, stop])) part.push(stop);
  return part;
}

/** Serves as many stops as it can, and then travels least. The same input always gives the same plan. */
export async function solve(problem: Problem, times: Times, search: Search = {}): Promise<Plan> {
  const { steps = usualSteps(problem), seed = 0, from = [], pause } = search;
  await pause?.();
  if (problem.stops.length <= MAX_EXHAUSTIVE_STOPS) return tryEveryPlan(problem, times);

  const fleet = new Fleet(problem, times);
  fleet.plan = from.map((tour) => feasiblePart(problem, times, tour));
  finish(fleet);
  const annealing = new Annealing(fleet, seeded(seed));
  const coolings = Math.min(MOST_COOLINGS, Math.max(1, Math.round(steps / stepsOfCooling(problem))));
  const length = steps / coolings;
  const stage = Math.min(length / MIN_COOLING_STAGES, WORK_BETWEEN_PAUSES / costOfStep(problem));
  for (let cooling = 0; cooling < coolings; cooling++) {
    for (let step = 0; step < length; step += stage) {
      await pause?.();
      annealing.run(stage, step / length);
    }
  }
  fleet.plan = annealing.bestPlan;
  finish(fleet);
  return fleet.plan;
}
