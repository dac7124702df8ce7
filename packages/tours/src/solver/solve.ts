import { checkOptions, checkProblem } from '../check-problem.ts';
import { at, type Plan, type Problem, range, type SolveOptions, type Tour } from '../problem.ts';
import { finish } from './finishing.ts';
import { Fleet } from './fleet.ts';
import { Network } from './network.ts';
import { search } from './search.ts';
import { makeFirstPlan } from './starting.ts';
import { Turns } from './turns.ts';

/** Gives the tours of like vehicles to the first of them, so that none is idle before one that leaves. */
function renumbered(fleet: Fleet): Tour[] {
  const kinds = new Map(
    fleet.idle.map((kind) => [kind, fleet.drafts.filter(({ idleOfKind }) => idleOfKind === kind)]),
  );
  return [...kinds.values()]
    .flatMap((alike) =>
      alike
        .filter(({ size }) => size > 0)
        .map((draft, turn) => ({ vehicle: at(alike, turn).vehicle, visits: draft.visits() })),
    )
    .sort((a, b) => a.vehicle - b.vehicle);
}

/**
 * Serves as many stops as it can, by their priorities, and then at the least cost. Without `seconds`, the same
 * input always gives the same plan. It lets other work of the process run every few milliseconds.
 */
export async function solve(problem: Problem, options: SolveOptions = {}): Promise<Plan> {
  const began = performance.now();
  checkProblem(problem);
  checkOptions(options, problem);
  const { stops, vehicles } = problem;
  const { signal, from = [] } = options;
  const turns = new Turns(signal);
  if (stops.length === 0 || vehicles.length === 0) return { tours: [], unplanned: range(stops.length) };
  await turns.next();
  const fleet = await Fleet.of(problem, await Network.of(problem, turns), turns);
  await makeFirstPlan(fleet, from, turns);
  await search(fleet, options, began, turns);
  await finish(fleet, turns);
  // A plan that was given keeps its vehicles' numbers.
  const tours = from.length > 0 ? fleet.tours() : renumbered(fleet);
  return { tours, unplanned: fleet.unplanned().map(({ stop }) => stop) };
}
