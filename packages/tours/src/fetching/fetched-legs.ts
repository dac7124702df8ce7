import { at, type Times } from '../problem.ts';
import { type Cell, HOUR, type Traffic, type Way } from './source.ts';

/** A way from one place to another, and when it sets out. */
export interface Leg {
  from: number;
  to: number;
  moment: number;
}

/** What the source gave for one moment. With no route, it takes forever. */
export interface Timing extends Way {
  moment: number;
}

const NO_WAY = { seconds: Infinity, meters: Infinity };

/** The cells that have been fetched so far. Only they take memory, however many places there are. */
export class FetchedLegs {
  /** `timings[from].get(to)` */
  readonly timings: readonly Map<number, Timing[]>[];
  count = 0;
  reachMeters = Infinity;

  /** `distances` are straight lines between the places, in metres. */
  constructor(
    readonly distances: Times,
    readonly traffic: Traffic,
  ) {
    this.timings = distances.map(() => new Map());
  }

  /** A cell keeps its first value for a moment, so that a plan once checked stays so while live traffic changes. */
  add({ from, to, moment }: Leg, cell: Cell): void {
    if (cell !== 'no_route' && 'reachMeters' in cell) {
      this.reachMeters = Math.min(this.reachMeters, cell.reachMeters);
      return;
    }
    const earlier = at(this.timings, from).get(to) ?? [];
    if (from === to || earlier.some((timing) => timing.moment === moment)) return;
    at(this.timings, from).set(to, [...earlier, { ...(cell === 'no_route' ? NO_WAY : cell), moment }]);
    this.count++;
  }

  distance(from: number, to: number): number {
    return at(at(this.distances, from), to);
  }

  /** The timing nearest to the leg's moment. Undefined where the pair was never fetched. */
  timingOf({ from, to, moment }: Leg): Timing | undefined {
    if (from === to) return { seconds: 0, meters: 0, moment };
    const nearest = at(this.timings, from)
      .get(to)
      ?.reduce((a, b) => (this.gapOf(b, moment) < this.gapOf(a, moment) ? b : a));
    return nearest ?? (this.distance(from, to) > this.reachMeters ? { ...NO_WAY, moment } : undefined);
  }

  /** How far the timing is from the moment at which it is used. The first hour of a live trip wants live traffic. */
  gapOf(timing: Timing, moment: number): number {
    const isForGood = timing.seconds === 0 || (timing.seconds === Infinity && this.traffic !== 'timetable');
    if (this.traffic === 'none' || isForGood) return 0;
    const gap = Math.abs(timing.moment - moment);
    if (this.traffic !== 'live' || moment >= HOUR) return gap;
    return timing.moment === 0 ? 0 : HOUR + gap;
  }

  /** Whether the leg was fetched for a moment this near to its own. */
  isTimed(leg: Leg, within = HOUR): boolean {
    const timing = this.timingOf(leg);
    return timing !== undefined && this.gapOf(timing, leg.moment) < within;
  }
}
