import {
  at,
  maxLoadOf,
  type Plan,
  type Problem,
  range,
  type Stop,
  sum,
  type Times,
  timeBetween,
  type Window,
} from './problem.ts';

/** When a stay starts, for an arrival at this time. Infinity where every window is over. */
export function startOfStay(windows: readonly Window[], arrival: number): number {
  for (const { earliest, latest } of windows) if (arrival <= latest) return Math.max(arrival, earliest);
  return Infinity;
}

/** The last arrival at which a stay starts by this time. -Infinity where no window has begun. */
export function lastArrival(windows: readonly Window[], startBy: number): number {
  let last = -Infinity;
  for (const { earliest, latest } of windows) if (earliest <= startBy) last = Math.min(startBy, latest);
  return last;
}

export interface Visit<Each> {
  stop: Each;
  arrival: number;
  wait: number;
  departure: number;
}

interface Timetable<Each> {
  visits: Visit<Each>[];
  travel: number;
  /** When the tour is over. Infinity where it misses a window or has a leg with no way. */
  finish: number;
}

export function timetableOf<Each extends Stop>(
  problem: Problem<Each>,
  times: Times,
  tour: readonly number[],
): Timetable<Each> {
  let [place, clock, travel] = [problem.start, 0, 0];
  const visits = tour.map((index) => {
    const stop = at(problem.stops, index);
    const leg = timeBetween(times, place, stop.place);
    const arrival = clock + leg;
    const start = startOfStay(stop.windows, arrival);
    [place, clock, travel] = [stop.place, start + stop.stay, travel + leg];
    return { stop, arrival, wait: start - arrival, departure: clock };
  });
  const lastLeg = timeBetween(times, place, problem.end);
  return { visits, travel: travel + lastLeg, finish: clock + lastLeg };
}

const loadOf = ({ stops }: Problem, tour: readonly number[]): number =>
  sum(tour.map((stop) => at(stops, stop).load));

/** Whether one vehicle can make this tour. */
export function isFeasible(problem: Problem, times: Times, tour: readonly number[]): boolean {
  const { finish } = timetableOf(problem, times, tour);
  return finish < Infinity && finish <= problem.finishBy && loadOf(problem, tour) <= maxLoadOf(problem);
}

/** Each tour that comes of putting the stop into one gap of the plan, or into an idle vehicle, and that holds. */
export function toursWith(problem: Problem, times: Times, plan: Plan, stop: number): number[][] {
  const tours: Plan = plan.length < problem.vehicles ? [...plan, []] : plan;
  return tours
    .flatMap((tour) => range(tour.length + 1).map((gap) => tour.toSpliced(gap, 0, stop)))
    .filter((tour) => isFeasible(problem, times, tour));
}
