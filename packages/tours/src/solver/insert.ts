import type { Random } from '../random.ts';
import type { Fleet } from './fleet.ts';
import { NO_WAY, type Node, type Tour } from './tour.ts';

const OVERLOOKED_SHARE = 0.01;

/**
 * Puts the stops, as one run, into the gap where they cost least. False where they fit into none. With
 * `random`, a gap is now and then overlooked, so that the same stops do not always go the same way.
 */
export function insertRun(fleet: Fleet, run: readonly Node[], random?: Random, notAfter?: Node): boolean {
  const first = run[0] as Node;
  const last = run[run.length - 1] as Node;
  const { tracksTime, tours } = fleet;
  const balancing = fleet.problem.balance ? new Balancing(tours, run) : undefined;
  let load = 0;
  for (const node of run) load += node.load;

  let leastCost = Infinity;
  let bestTour: Tour | undefined;
  let bestGap = first;
  let hasTriedIdle = false;
  for (const tour of tours) {
    const isIdle = tour.size === 0;
    if (tour.load + load > fleet.maxLoad || (isIdle && hasTriedIdle)) continue;
    hasTriedIdle ||= isIdle;
    const ofLeaving = isIdle ? tour.travel + fleet.charge : 0;
    balancing?.enter(tour);
    for (let gap = tour.head; gap !== tour.tail && gap.departure <= first.closes; gap = gap.next) {
      balancing?.pass(gap);
      if (gap.next.deadline < last.opens) continue;
      const there = first.timeFrom(gap);
      const onward = last.timeTo(gap.next);
      const detour = there + onward - gap.leg + ofLeaving;
      let cost = balancing ? balancing.costOfWork(detour) : detour;
      if (cost >= leastCost || detour > NO_WAY / 2 || gap === notAfter) continue;
      if (tracksTime) {
        const arrival = departureFrom(run, gap.departure + there) + onward;
        if (arrival > gap.next.deadline || arrival === Infinity) continue;
        cost += balancing ? balancing.costOfDelay(arrival) : 0;
      }
      if (cost >= leastCost || (random && random() < OVERLOOKED_SHARE)) continue;
      leastCost = cost;
      bestTour = tour;
      bestGap = gap;
    }
  }
  bestTour?.insert(bestGap, run);
  return bestTour !== undefined;
}

/** When the last of the stops is left, for an arrival at the first at this time. */
function departureFrom(run: readonly Node[], arrival: number): number {
  let clock = (run[0] as Node).departureAfter(arrival);
  for (let index = 1; index < run.length; index++) {
    const node = run[index] as Node;
    clock = node.departureAfter(clock + node.timeFrom(run[index - 1] as Node));
  }
  return clock;
}

/** What a gap costs where the vehicles are to finish together, as the search walks along each tour. */
class Balancing {
  #lastFinish = 0;
  #meanWork = 1;
  #workOfRun = 0;
  #workOfTour = 0;
  /** The travel and the stays that come after the gap. */
  #workLeft = 0;

  constructor(tours: readonly Tour[], run: readonly Node[]) {
    for (const tour of tours) {
      if (tour.size === 0) continue;
      this.#lastFinish = Math.max(this.#lastFinish, tour.finish);
      this.#meanWork += (tour.travel + tour.stay) / tours.length;
    }
    for (const [index, node] of run.entries())
      this.#workOfRun += node.timeFrom(run[index - 1] ?? node) + node.stay;
  }

  enter({ size, travel, stay }: Tour): void {
    this.#workLeft = travel + stay;
    this.#workOfTour = size === 0 ? 0 : this.#workLeft;
  }

  pass({ stay, leg }: Node): void {
    this.#workLeft -= stay + leg;
  }

  /** Work costs more in a tour that has more than its share. */
  costOfWork(detour: number): number {
    const added = detour + this.#workOfRun;
    return (added * (this.#workOfTour + added / 2)) / this.#meanWork;
  }

  /** By how much the last finish moves, for an arrival at the next stop at this time. */
  costOfDelay(arrival: number): number {
    return Math.max(0, arrival + this.#workLeft - this.#lastFinish);
  }
}
