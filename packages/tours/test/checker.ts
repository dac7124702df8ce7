// Works out plans from the rules alone, with none of the solver's code.
import type { Plan, Problem } from '../src/index.ts';

/** Undefined for a tour that breaks a rule. */
export function drive(problem: Problem, times: number[][], tour: readonly number[]) {
  const leg = (from: number, to: number) => (from === to ? 0 : (times[from]?.[to] ?? Number.NaN));
  let [place, clock, travel, load] = [problem.start, 0, 0, 0];
  for (const stop of tour.flatMap((index) => problem.stops[index] ?? [])) {
    const arrival = clock + leg(place, stop.place);
    const starts = stop.windows
      .filter(({ latest }) => arrival <= latest)
      .map(({ earliest }) => Math.max(earliest, arrival));
    travel += leg(place, stop.place);
    [place, clock, load] = [stop.place, Math.min(...starts) + stop.stay, load + stop.load];
  }
  const lastLeg = leg(place, problem.end ?? place);
  const finish = clock + lastLeg;
  const holds = Number.isFinite(finish) && finish <= problem.finishBy && load <= problem.capacity + 1e-9;
  return holds ? { travel: travel + lastLeg, finish } : undefined;
}

/** Undefined for a plan that breaks a rule. */
export function judge(problem: Problem, times: number[][], plan: Plan) {
  const driven = plan.flatMap((tour) => (tour.length > 0 && drive(problem, times, tour)) || []);
  const served = plan.flat();
  const isEachOnce = new Set(served).size === served.length && served.every((stop) => problem.stops[stop]);
  if (driven.length < plan.length || plan.length > problem.vehicles || !isEachOnce) return undefined;
  return {
    served: served.length,
    travel: driven.reduce((total, { travel }) => total + travel, 0),
    lastFinish: Math.max(0, ...driven.map(({ finish }) => finish)),
  };
}

/** Every plan that comes of putting the stop into one gap, or into a vehicle of its own. */
export function plansWith(plan: Plan, stop: number, vehicles: number): Plan[] {
  const inGaps = plan.flatMap((tour, vehicle) =>
    Array.from({ length: tour.length + 1 }, (_, gap) => plan.with(vehicle, tour.toSpliced(gap, 0, stop))),
  );
  return plan.length < vehicles ? [...inGaps, [...plan, [stop]]] : inGaps;
}

/** Every order of every choice of stops, shared among the vehicles in every way. */
export const everyPlan = ({ stops, vehicles }: Problem) =>
  stops.reduce<Plan[]>(
    (plans, _, stop) => plans.flatMap((plan) => [plan, ...plansWith(plan, stop, vehicles)]),
    [[]],
  );

export const leftOut = (problem: Problem, plan: Plan) =>
  [...problem.stops.keys()].filter((stop) => !plan.flat().includes(stop));
