import type { Stop, Window } from '../problem.ts';
import { lastArrival, startOfStay } from '../timetable.ts';
import type { Totals } from './score.ts';

/** Stands in for Infinity among travel times, so that a leg with no way can be subtracted again. */
export const NO_WAY = 2 ** 30;

/** A stop, or one end of a tour, as a link in the list that the search rearranges. */
export class Node {
  // Fields that hold a number from the first are stored as numbers, which makes the search much quicker.
  readonly place: number = 0;
  readonly stay: number = 0;
  readonly load: number = 0;
  readonly windows: readonly Window[];
  /** The start of its first window, and the end of its last. */
  readonly opens: number = 0;
  readonly closes: number = Infinity;
  /** The other stops, nearest first. */
  neighbours: Node[] = [];
  /** Undefined while it is unplanned. */
  tour: Tour | undefined = undefined;
  previous: Node = this;
  next: Node = this;
  /** The travel time to `next`. */
  leg = 0;
  /** The earliest time at which the vehicle leaves it. */
  departure = 0;
  /** The last arrival that keeps its own window and all later ones. */
  deadline = Infinity;
  /** How many moves it has spent unplanned. */
  absences = 0;
  /** Its turn among the stops that are being put back. */
  rank = 0;

  constructor(
    readonly index: number,
    stop: Stop,
    /** Travel times to and from each place. */
    readonly outbound: Float64Array,
    readonly inbound: Float64Array,
  ) {
    this.place = stop.place;
    this.stay = stop.stay;
    this.load = stop.load;
    this.windows = stop.windows;
    this.opens = stop.windows[0]?.earliest ?? Infinity;
    this.closes = stop.windows.at(-1)?.latest ?? -Infinity;
  }

  timeTo(other: Node): number {
    return this.outbound[other.place] as number;
  }

  timeFrom(other: Node): number {
    return this.inbound[other.place] as number;
  }

  departureAfter(arrival: number): number {
    if (this.windows.length > 1) return startOfStay(this.windows, arrival) + this.stay;
    return arrival > this.closes ? Infinity : Math.max(arrival, this.opens) + this.stay;
  }

  /** The last arrival that lets the vehicle leave by this time. */
  deadlineFor(departure: number): number {
    const startBy = departure - this.stay;
    if (this.windows.length > 1) return lastArrival(this.windows, startBy);
    return startBy < this.opens ? -Infinity : Math.min(startBy, this.closes);
  }
}

/** One vehicle's stops while the search works on them. Every change can be kept or taken back. */
export class Tour implements Totals {
  size = 0;
  load = 0;
  stay = 0;
  /** Counts the way from start to end even while there is no stop on it. */
  travel = 0;
  isChanged = false;
  /** The stops as they were last kept. */
  kept: readonly Node[] = [];

  /** Where no time of day matters, `tracksTime` is off and departures and deadlines are not worked out. */
  constructor(
    readonly head: Node,
    readonly tail: Node,
    private readonly tracksTime: boolean,
  ) {
    tail.deadline = tail.closes;
    this.restore();
  }

  get finish(): number {
    return this.tracksTime ? this.tail.departure : this.travel + this.stay;
  }

  /** Taking a stop out can break a tour, where the way round it was the quicker one. */
  get isSound(): boolean {
    return this.size === 0 || (this.travel < NO_WAY / 2 && this.finish < Infinity);
  }

  /** Puts the nodes, in order, after `previous`. */
  insert(previous: Node, nodes: readonly Node[]): void {
    const { next } = previous;
    this.travel -= previous.leg;
    this.#fill(previous, nodes, next);
    this.isChanged = true;
  }

  /** Takes out up to `count` stops in a row, from `first` on. */
  remove(first: Node, count: number): Node[] {
    const { previous } = first;
    const nodes: Node[] = [];
    let next = first;
    this.travel -= previous.leg;
    for (; nodes.length < count && next !== this.tail; next = next.next) {
      nodes.push(next);
      next.tour = undefined;
      this.size--;
      this.load -= next.load;
      this.stay -= next.stay;
      this.travel -= next.leg;
    }
    this.#fill(previous, [], next);
    this.isChanged = true;
    return nodes;
  }

  keep(): void {
    const nodes: Node[] = [];
    // Summed afresh, so that rounding errors cannot pile up.
    this.load = this.stay = 0;
    this.travel = this.head.leg;
    for (let node = this.head.next; node !== this.tail; node = node.next) {
      nodes.push(node);
      this.load += node.load;
      this.stay += node.stay;
      this.travel += node.leg;
    }
    this.kept = nodes;
    this.isChanged = false;
  }

  restore(): void {
    this.size = this.load = this.stay = this.travel = 0;
    this.#fill(this.head, this.kept, this.tail);
    this.isChanged = false;
  }

  #fill(previous: Node, nodes: readonly Node[], next: Node): void {
    let last = previous;
    for (const node of nodes) {
      this.#link(last, node);
      node.tour = this;
      this.load += node.load;
      this.stay += node.stay;
      last = node;
    }
    this.#link(last, next);
    this.size += nodes.length;
    if (this.tracksTime) this.#retime(previous, last);
  }

  #link(from: Node, to: Node): void {
    from.next = to;
    to.previous = from;
    from.leg = from.timeTo(to);
    this.travel += from.leg;
  }

  /** Departures change from `first` onward and deadlines from `last` back, until a window absorbs the change. */
  #retime(first: Node, last: Node): void {
    let isBeyond = false;
    for (let node = first; node !== this.tail; node = node.next) {
      const departure = node.next.departureAfter(node.departure + node.leg);
      isBeyond ||= node === last;
      if (isBeyond && departure === node.next.departure) break;
      node.next.departure = departure;
    }
    isBeyond = false;
    for (let node = last; node !== this.head; node = node.previous) {
      const deadline = node.deadlineFor(node.next.deadline - node.leg);
      isBeyond ||= node === first;
      if (isBeyond && deadline === node.deadline) break;
      node.deadline = deadline;
    }
  }
}
