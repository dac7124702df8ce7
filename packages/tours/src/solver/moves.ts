import { at } from '../problem.ts';
import { below, pick, type Random } from '../random.ts';
import type { Fleet } from './fleet.ts';
import { insertRun } from './insert.ts';
import type { Node, Tour } from './tour.ts';

const MAX_RUNS = 3;
const MAX_RUN_LENGTH = 10;
/** About this many unplanned stops are tried again in one move. */
const RETRIED = 6;
const NEIGHBOURS = 8;
/** How often each choice is made. Tuned on the benchmark's kinds of instance. */
const SHARES = {
  joinNeighbours: 0.5,
  oneRunFromEachTour: 0.7,
  retryOthers: 0.3,
  idleVehicle: 0.1,
  reverseInPlace: 0.3,
  reverseMoved: 0.2,
};

/** Changes the plan at random, and returns how many steps that took. The new plan may not hold. */
export const move = (fleet: Fleet, random: Random, unplanned: readonly Node[]): number =>
  random() < SHARES.joinNeighbours
    ? joinNeighbours(fleet, random)
    : ruinAndRecreate(fleet, random, unplanned);

/** One stop alone seldom pays for a vehicle, so an idle one has to be sent on trial. */
const idleOnTrial = ({ tours }: Fleet, random: Random): Tour | undefined =>
  random() < SHARES.idleVehicle ? tours.find(({ size }) => size === 0) : undefined;

/** Orders in which stops are put back, beside the random one. Those that are hard to place do best early. */
const ORDERS: ((node: Node, start: Node) => number)[] = [
  (node) => -node.load,
  (node, start) => -node.timeFrom(start),
  (node, start) => node.timeFrom(start),
  (node) => node.closes,
];

/** An insertion sort from a random order: for a dozen stops it is far quicker than the built-in sort. */
function arrange(nodes: Node[], start: Node, random: Random): void {
  const order = ORDERS[below(random, 2 * ORDERS.length)];
  for (let end = 0; end < nodes.length; end++) {
    const node = nodes[end] as Node;
    node.rank = (order ? order(node, start) : 0) + random() * 1e-6;
    let index = end;
    for (; index > 0 && (nodes[index - 1] as Node).rank > node.rank; index--)
      nodes[index] = nodes[index - 1] as Node;
    nodes[index] = node;
  }
}

/** Takes a few runs of stops out of their tours, each through a stop near the centre, and adds them to `loose`. */
function ruin(fleet: Fleet, center: Node, loose: Node[], random: Random): void {
  const isOneFromEach = fleet.tours.length > 1 && random() < SHARES.oneRunFromEachTour;
  let runs = 1 + below(random, MAX_RUNS);
  for (let rank = -1; runs > 0 && rank < center.neighbours.length; rank++) {
    let first = rank < 0 ? center : (center.neighbours[rank] as Node);
    const { tour } = first;
    if (!tour || (isOneFromEach && tour.isChanged)) continue;
    const length = 1 + below(random, Math.min(MAX_RUN_LENGTH, tour.size));
    for (let back = below(random, length); back > 0 && first.previous !== tour.head; back--)
      first = first.previous;
    for (const node of tour.remove(first, length)) loose.push(node);
    runs--;
  }
}

/** Takes out stops that lie near each other and puts them back one by one, as Christiaens and Vanden Berghe do. */
function ruinAndRecreate(fleet: Fleet, random: Random, unplanned: readonly Node[]): number {
  const center = pick(random, unplanned.length > 0 && random() < 0.5 ? unplanned : fleet.nodes) as Node;
  // Where the vehicles are full, a stop that is tried again mostly takes the room of two others.
  const retried = random() < SHARES.retryOthers ? RETRIED : 0;
  const loose = unplanned.filter((node) => node === center || random() * unplanned.length < retried);
  let spareMisses = loose.length === 0 ? 0 : loose.length + 1;
  ruin(fleet, center, loose, random);
  arrange(loose, at(fleet.tours, 0).head, random);
  const idle = idleOnTrial(fleet, random);
  idle?.insert(idle.head, loose.splice(0, 1));
  let steps = 2;
  for (const node of loose) {
    steps++;
    if (!insertRun(fleet, [node], random) && spareMisses-- === 0) break;
  }
  return steps;
}

/** How many stops there are from `first` up to `end`. Undefined where `end` does not come after it. */
function countUpTo(tour: Tour, first: Node, end: Node): number | undefined {
  let count = 0;
  for (let node = first; node !== end; node = node.next, count++) if (node === tour.tail) return undefined;
  return count;
}

/** Each tour goes on, after the node named, with the rest of the other. */
function swapEnds(tour: Tour, cut: Node, other: Tour, otherCut: Node): void {
  const rest = tour.remove(cut.next, Infinity);
  tour.insert(cut, other.remove(otherCut.next, Infinity));
  other.insert(otherCut, rest);
}

/** Joins two stops that lie near each other, and moves what was in the way as one run, however long. */
function joinNeighbours(fleet: Fleet, random: Random): number {
  const one = pick(random, fleet.nodes) as Node;
  const other = one.neighbours[below(random, NEIGHBOURS)];
  const { tour } = one;
  if (!tour || !other?.tour) return 1;
  const idle = idleOnTrial(fleet, random);
  if (idle) swapEnds(tour, one, idle, idle.head);
  else if (other.tour === tour) shortenWithin(fleet, tour, one, other, random);
  else if (one.departure <= other.deadline) swapEnds(tour, one, other.tour, other.previous);
  return tour.isChanged ? 3 : 1;
}

function shortenWithin(fleet: Fleet, tour: Tour, one: Node, other: Node, random: Random): void {
  const ahead = countUpTo(tour, one, other);
  const from = ahead === undefined ? other : one;
  const between = (ahead ?? countUpTo(tour, other, one) ?? 0) - 1;
  // The stop in between must be able to wait for the later one, or to come before the earlier one.
  const to = from === one ? other : one;
  if (between === 0 || (from.next.closes < to.opens && to.previous.opens > from.closes)) return;
  if (random() < SHARES.reverseInPlace) {
    const first = random() < 0.5 ? from : from.next;
    tour.insert(first.previous, tour.remove(first, between + 1).reverse());
  } else {
    const run = tour.remove(from.next, between);
    insertRun(fleet, random() < SHARES.reverseMoved ? run.reverse() : run, undefined, from);
  }
}
