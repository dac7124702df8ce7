import { at, type Plan, type Problem, range, type Times } from '../problem.ts';

export interface Leg {
  seconds: number;
  meters: number;
}

/** The pair is too far apart for the source, as is every other beyond this straight line. */
interface TooFar {
  reachMeters: number;
}

export type Cell = Leg | TooFar | 'no_route';

export type Pair = readonly [from: number, to: number];

/** One request, which costs a unit for each source times each target. */
export interface Block {
  sources: number[];
  targets: number[];
}

export const unitsOf = ({ sources, targets }: Block): number => sources.length * targets.length;

/** The pairs of places that a plan's vehicles travel between, in order. */
export function pairsOf({ stops, start, end }: Problem, plan: Plan): Pair[] {
  return plan.flatMap((tour) => {
    const places = [start, ...tour.map((stop) => at(stops, stop).place), ...(end === undefined ? [] : [end])];
    return places.slice(1).map((to, index): Pair => [at(places, index), to]);
  });
}

/** The cells that have been fetched so far. */
export class Known {
  readonly places: readonly number[];
  readonly #legs: (Leg | 'none' | undefined)[][];
  #reachMeters = Infinity;

  /** `distances` are straight lines between the places, in metres. */
  constructor(readonly distances: Times) {
    this.places = range(distances.length);
    this.#legs = this.places.map((from) =>
      this.places.map((to) => (from === to ? { seconds: 0, meters: 0 } : undefined)),
    );
  }

  /** A cell keeps its first value, so that a plan once checked stays so while live traffic changes. */
  add([from, to]: Pair, cell: Cell): void {
    if (cell === 'no_route') at(this.#legs, from)[to] ??= 'none';
    else if ('seconds' in cell) at(this.#legs, from)[to] ??= cell;
    else this.#reachMeters = Math.min(this.#reachMeters, cell.reachMeters);
  }

  distance(from: number, to: number): number {
    return at(at(this.distances, from), to);
  }

  leg(from: number, to: number): Leg | undefined {
    const leg = at(this.#legs, from)[to];
    return leg === 'none' ? undefined : leg;
  }

  hasNoRoute(from: number, to: number): boolean {
    return at(this.#legs, from)[to] === 'none';
  }

  /** Infinity where there is known to be no way, and undefined where nothing is known. */
  seconds(from: number, to: number): number | undefined {
    const leg = at(this.#legs, from)[to];
    if (typeof leg === 'object') return leg.seconds;
    return leg === 'none' || this.distance(from, to) > this.#reachMeters ? Infinity : undefined;
  }

  unknownOf(pairs: readonly Pair[]): Pair[] {
    return pairs.filter(([from, to]) => this.seconds(from, to) === undefined);
  }

  /** The known times, with the others filled in. */
  times(fill: (from: number, to: number) => number): Times {
    return this.places.map((from) =>
      Float64Array.from(this.places, (to) => this.seconds(from, to) ?? fill(from, to)),
    );
  }

  /** Times that allow only known legs. */
  realTimes(): Times {
    return this.times(() => Infinity);
  }
}
