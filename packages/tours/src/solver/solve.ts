import { checkOptions, checkProblem } from '../check-problem.ts';
import { at, type Plan, type Problem, range, type SolveOptions, sitesOf } from '../problem.ts';
import { seeded } from '../random.ts';
import { Annealing } from './annealing.ts';
import { addUnplanned, bulkOf, finish, isOverbooked } from './finishing.ts';
import { Fleet, traitsOf } from './fleet.ts';
import { Network } from './network.ts';
import { NO_CARGO, type Order } from './node.ts';
import { startFrom } from './starting.ts';
import { Turns } from './turns.ts';

const HOT = 0.8;
/** A plan to improve on is heated no more than this, or it would be lost. */
const WARM = 0.1;
const COLD = 0.02;
/** For at most this share of a cooling, serving one stop more is worth any amount of travel. */
const ROOM_MAKING_SHARE = 0.5;

const COOLING_PER_PAIR = 300;
/** A longer cooling mostly ends where this one does. Starting hot again finds other kinds of plan. */
const stepsOfCooling = ({ stops }: Problem): number => 1000 + COOLING_PER_PAIR * stops.length ** 2;

/** The default effort. It grows with the problem, and is less where the rules make each step dearer. */
export function usualSteps(problem: Problem): number {
  const sites = problem.stops.flatMap(sitesOf).length;
  const { hasChoices, hasPickups } = traitsOf(problem);
  const steps = (8000 * sites) / (hasChoices ? 4 : 1) / (hasPickups ? 4 : 1);
  return Math.min(steps, 400 * sites ** 2) + 2000 * Math.min(sites, 10);
}

/** How much of the whole effort is spent, after so many steps. */
type Spent = (steps: number) => number;

/** One cooling, which lasts until the share `end` of the effort is spent. */
async function cool(
  fleet: Fleet,
  annealing: Annealing,
  spent: Spent,
  end: number,
  hot: number,
  mayUseFines: boolean,
): Promise<void> {
  const until = (share: number): Spent => {
    const start = spent(annealing.steps);
    const length = (end - start) * share;
    return (steps) => (length > 0 ? (spent(steps) - start) / length : 1);
  };
  const isServable = (order: Order): boolean =>
    fleet.drafts.some(
      ({ vehicle, capacity }) => order.allows(vehicle) && capacity.overloadOf(order.cargo, NO_CARGO) === 0,
    );
  const hopeless = fleet.orders.filter((order) => !isServable(order)).length;
  const isFull = (unplanned: readonly Order[]): boolean => unplanned.length === hopeless;

  if (!isFull(fleet.unplanned()) && isOverbooked(fleet)) {
    // Leaving out heavier stops makes room for more.
    const heaviest = Math.max(...fleet.orders.map(bulkOf));
    const absence = (order: Order): number => 1 - bulkOf(order) / heaviest / 100;
    await annealing.run({ progress: until(ROOM_MAKING_SHARE / 2), heat: [hot, hot], absence, isFull });
  }
  if (!isFull(fleet.unplanned())) {
    // Stops that have long been unplanned weigh more, so that the search leaves out others for a change.
    const absence = ({ absences }: Order): number => 1 + absences;
    await annealing.run({ progress: until(ROOM_MAKING_SHARE), heat: [hot, hot / 4], absence, isFull });
  }
  const usesFines = mayUseFines && isFull(fleet.unplanned());
  await annealing.run({ progress: until(1), heat: [hot, COLD], usesFines });
}

async function search(fleet: Fleet, options: SolveOptions, began: number, turns: Turns): Promise<void> {
  const { problem, traits } = fleet;
  const { seconds, steps = usualSteps(problem), seed = 0, from = [] } = options;
  const spent: Spent =
    seconds === undefined
      ? (done) => (done < steps ? done / steps : 1)
      : () => Math.min(1, (performance.now() - began) / (1000 * seconds) || 1);
  const annealing = new Annealing(fleet, seeded(seed), turns);
  const hot = from.length > 0 ? WARM : HOT;
  const mayUseFines = !traits.hasChoices && fleet.drafts.every(({ spareReload }) => !spareReload);
  // By the clock, the first cooling has to guess how many steps there will be.
  let stepsInAll = seconds === undefined ? steps : seconds * 1e6;
  for (let cooling = 0; spent(annealing.steps) < 1; cooling++) {
    const start = spent(annealing.steps);
    if (cooling > 0) stepsInAll = annealing.steps / start;
    const coolings = Math.max(1, Math.round(((1 - start) * stepsInAll) / stepsOfCooling(problem)));
    await cool(
      fleet,
      annealing,
      spent,
      start + (1 - start) / coolings,
      hot,
      mayUseFines && cooling % 3 !== 1,
    );
  }
}

/** Gives the tours of like vehicles to the first of them, so that no vehicle is idle before one that leaves. */
function planOf(fleet: Fleet): Plan {
  const tours = fleet.used().map((draft) => {
    const alike = fleet.drafts.filter(({ idleOfKind }) => idleOfKind === draft.idleOfKind);
    const turn = alike.filter(({ size }) => size > 0).indexOf(draft);
    return { vehicle: at(alike, turn).vehicle, visits: draft.visits() };
  });
  return {
    tours: tours.sort((a, b) => a.vehicle - b.vehicle),
    unplanned: fleet.unplanned().map(({ stop }) => stop),
  };
}

/**
 * Serves as many stops as it can, by their priorities, and then at the least cost. Without `seconds`, the same
 * input always gives the same plan. It lets other work of the process run every few milliseconds.
 */
export async function solve(problem: Problem, options: SolveOptions = {}): Promise<Plan> {
  const began = performance.now();
  checkProblem(problem);
  checkOptions(options, problem);
  const turns = new Turns(options.signal);
  if (problem.stops.length === 0 || problem.vehicles.length === 0)
    return { tours: [], unplanned: range(problem.stops.length) };
  await turns.next();
  const fleet = await Fleet.of(problem, await Network.of(problem, turns), turns);
  await startFrom(fleet, options.from ?? [], turns);
  await addUnplanned(fleet, turns);
  await search(fleet, options, began, turns);
  await finish(fleet, turns);
  const unplanned = fleet.unplanned().map(({ stop }) => stop);
  // A plan that was given keeps its vehicles' numbers.
  return options.from?.length ? { tours: fleet.tours(), unplanned } : planOf(fleet);
}
