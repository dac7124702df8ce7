import { checkProblem } from './check-problem.ts';
import { at, mayTake, type Plan, type Problem, type Site, type Tour, type Vehicle } from './problem.ts';
import { Fleet } from './solver/fleet.ts';
import { Network } from './solver/network.ts';
import { Placing } from './solver/placing.ts';
import { startFrom } from './solver/starting.ts';
import { Turns } from './solver/turns.ts';

/** The rule that keeps a stop out. The last five are those of the vehicles' fields of the same names. */
export type Rule =
  | 'skills'
  | 'unreachable'
  | 'capacity'
  | 'window'
  | 'earliest'
  | 'latest'
  | 'maxDuration'
  | 'break'
  | 'maxDurationWithWaiting';

export interface Obstacle {
  stop: number;
  /** Absent where the stop fits into the plan, as it may on other times than those that the plan was made for. */
  rule?: Rule;
  /** The rule would keep it out even if it were the only stop. */
  evenAlone: boolean;
}

/** The cheapest tour that comes of putting an unplanned stop into the plan. Undefined where it fits nowhere. */
export type Room = (stop: number) => Tour | undefined;

async function roomOn(
  network: Network,
  problem: Problem,
  tours: readonly Tour[],
  turns: Turns,
): Promise<Room> {
  const fleet = await Fleet.of(problem, network, turns);
  await startFrom(fleet, tours, turns);
  const placing = new Placing(fleet);
  return (stop) => {
    const order = at(fleet.orders, stop);
    if (!order.placed) placing.anywhere(order);
    const draft = order.placed && fleet.draftOf(order.placed);
    const tour = draft?.isSound ? { vehicle: draft.vehicle, visits: draft.visits() } : undefined;
    fleet.takeBack();
    return tour;
  };
}

/** The tours first lose the stops that the problem does not allow. */
export async function roomIn(problem: Problem, tours: readonly Tour[], signal?: AbortSignal): Promise<Room> {
  const turns = new Turns(signal);
  return roomOn(await Network.of(problem, turns), problem, tours, turns);
}

/** The rules in the order in which they are blamed. */
const RULES = [
  'unreachable',
  'capacity',
  'window',
  'earliest',
  'latest',
  'maxDuration',
  'break',
  'maxDurationWithWaiting',
] as const;

/** The problem with this rule and those before it, and without those after it. */
function upTo(last: (typeof RULES)[number], problem: Problem): Problem {
  const only = <T>(rule: typeof last, value: T): T | undefined =>
    RULES.indexOf(rule) <= RULES.indexOf(last) ? value : undefined;
  const firstStart = Math.min(...problem.vehicles.map(({ earliest = 0 }) => earliest));
  const loosened = <T extends Site>(site: T): T => ({ ...site, windows: only('window', site.windows) });
  const vehicles = problem.vehicles.map(
    (vehicle): Vehicle => ({
      ...vehicle,
      capacity: only('capacity', vehicle.capacity),
      volume: only('capacity', vehicle.volume),
      earliest: only('earliest', vehicle.earliest ?? 0) ?? firstStart,
      latest: only('latest', vehicle.latest),
      maxDuration: only('maxDuration', vehicle.maxDuration),
      break: only('break', vehicle.break),
      maxDurationWithWaiting: only('maxDurationWithWaiting', vehicle.maxDurationWithWaiting),
    }),
  );
  const stops = problem.stops.map((stop) => ({
    ...loosened(stop),
    pickup: stop.pickup && loosened(stop.pickup),
    alternatives: stop.alternatives?.map(loosened),
  }));
  return { ...problem, vehicles, stops };
}

/** For each of the stops that fits into no gap of the tours, the first rule with which that is so. */
async function blame(
  network: Network,
  problem: Problem,
  tours: readonly Tour[],
  stops: readonly number[],
  turns: Turns,
): Promise<Map<number, Rule>> {
  const blamed = new Map<number, Rule>();
  for (const rule of RULES) {
    if (blamed.size === stops.length) break;
    await turns.next();
    const room = await roomOn(network, upTo(rule, problem), tours, turns);
    for (const stop of stops) {
      if (turns.isOver) await turns.next();
      if (!blamed.has(stop) && !room(stop)) blamed.set(stop, rule);
    }
  }
  return blamed;
}

/** Why each unplanned stop is left out. */
export async function obstaclesOf(
  problem: Problem,
  { tours, unplanned }: Plan,
  signal?: AbortSignal,
): Promise<Obstacle[]> {
  checkProblem(problem);
  const turns = new Turns(signal);
  const hasVehicle = (stop: number): boolean =>
    problem.vehicles.some((_, vehicle) => mayTake(problem, vehicle, at(problem.stops, stop)));
  const stops: number[] = [];
  for (const stop of unplanned) {
    if (turns.isOver) await turns.next();
    if (hasVehicle(stop)) stops.push(stop);
  }
  const obstacles = new Map(
    unplanned.map((stop): [number, Obstacle] => [stop, { stop, rule: 'skills', evenAlone: true }]),
  );
  if (stops.length === 0) return [...obstacles.values()];
  const network = await Network.of(problem, turns);
  const inPlan = await blame(network, problem, tours, stops, turns);
  const alone = await blame(network, problem, [], [...inPlan.keys()], turns);
  for (const stop of stops) {
    // With no way straight from a start, other stops may still lead there.
    const rule = (alone.get(stop) === 'unreachable' ? undefined : alone.get(stop)) ?? inPlan.get(stop);
    obstacles.set(stop, {
      stop,
      ...(rule && { rule }),
      evenAlone: rule !== undefined && alone.get(stop) === rule,
    });
  }
  return [...obstacles.values()];
}
