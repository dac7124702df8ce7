import {
  at,
  hasDeadlines,
  maxLoadOf,
  type Plan,
  type Problem,
  range,
  type Times,
  timeBetween,
} from '../problem.ts';
import { isBetter, type Score, scoreOf, vehicleCharge } from './score.ts';
import { NO_WAY, Node, Tour } from './tour.ts';

/** How many stops are left over when the lightest have filled all vehicles to the brim. */
function countTooHeavy(problem: Problem): number {
  let room = problem.vehicles * maxLoadOf(problem);
  const loads = problem.stops.map(({ load }) => load).sort((a, b) => a - b);
  return loads.filter((load) => {
    room -= load;
    return room < 0;
  }).length;
}

/** The plan that the search is working on. */
export class Fleet {
  readonly nodes: readonly Node[];
  readonly tours: readonly Tour[];
  readonly charge: number;
  readonly maxLoad: number;
  readonly tracksTime: boolean;
  /** No plan leaves out fewer stops than this. */
  readonly tooHeavy: number;

  constructor(
    readonly problem: Problem,
    times: Times,
  ) {
    const { stops, start, vehicles, finishBy } = problem;
    // One place more stands for the open end.
    const places = [...range(times.length), undefined];
    const time = (from?: number, to?: number): number =>
      from === undefined ? 0 : Math.min(timeBetween(times, from, to), NO_WAY);
    const outbound = places.map((from) => Float64Array.from(places, (to) => time(from, to)));
    const inbound = places.map((to) => Float64Array.from(places, (from) => time(from, to)));
    const terminus = (place: number): Node =>
      new Node(
        -1,
        { place, stay: 0, load: 0, windows: [{ earliest: 0, latest: finishBy }] },
        at(outbound, place),
        at(inbound, place),
      );

    this.charge = vehicleCharge(problem, times);
    this.maxLoad = maxLoadOf(problem);
    this.tooHeavy = countTooHeavy(problem);
    this.tracksTime = problem.balance || hasDeadlines(problem);
    this.nodes = stops.map(
      (stop, index) => new Node(index, stop, at(outbound, stop.place), at(inbound, stop.place)),
    );
    this.tours = range(Math.min(vehicles, stops.length)).map(
      () => new Tour(terminus(start), terminus(problem.end ?? times.length), this.tracksTime),
    );
    for (const node of this.nodes) {
      const gap = (other: Node): number => Math.min(node.timeTo(other), node.timeFrom(other));
      node.neighbours = this.nodes.filter((other) => other !== node).sort((a, b) => gap(a) - gap(b));
    }
  }

  get plan(): Plan {
    return this.#used().map(({ kept }) => kept.map(({ index }) => index));
  }

  set plan(plan: Plan) {
    for (const node of this.nodes) node.tour = undefined;
    for (const [vehicle, tour] of this.tours.entries()) {
      tour.kept = (plan[vehicle] ?? []).map((stop) => at(this.nodes, stop));
      tour.restore();
    }
  }

  unplanned(): Node[] {
    return this.nodes.filter(({ tour }) => !tour);
  }

  countUnplanned(): number {
    let count = this.nodes.length;
    for (const { size } of this.tours) count -= size;
    return count;
  }

  score(): Score {
    return scoreOf(this.problem, this.charge, this.#used());
  }

  /** The score as one figure in seconds, without the unplanned stops. Infinity for a plan that does not hold. */
  cost(): number {
    let travel = 0;
    let squares = 0;
    let finish = 0;
    for (const tour of this.tours) {
      if (tour.size === 0) continue;
      if (!tour.isSound || tour.load > this.maxLoad) return Infinity;
      travel += tour.travel + this.charge;
      squares += (tour.travel + tour.stay) ** 2;
      finish = Math.max(finish, tour.finish);
    }
    return this.problem.balance ? finish + Math.sqrt(squares * this.tours.length) : travel;
  }

  /** Keeps the changes if the plan is sound and scores better than before. */
  keepIfBetter(before: Score): boolean {
    const isKept = this.cost() < Infinity && isBetter(this.score(), before);
    if (isKept) this.keep();
    else this.takeBack();
    return isKept;
  }

  keep(): void {
    for (const tour of this.tours) if (tour.isChanged) tour.keep();
  }

  takeBack(): void {
    for (const tour of this.tours) {
      if (!tour.isChanged) continue;
      for (let node = tour.head.next; node !== tour.tail; node = node.next) node.tour = undefined;
    }
    for (const tour of this.tours) if (tour.isChanged) tour.restore();
  }

  #used(): Tour[] {
    return this.tours.filter(({ size }) => size > 0);
  }
}
