import { at, range, type Times } from '../problem.ts';
import type { FetchedLegs } from './fetched-legs.ts';
import { FIXED_METERS, RushHours } from './rush-hours.ts';

/** A pair of places is likened to the fetched pairs among this many neighbours of each. */
const NEIGHBOURS = 8;
/** How far the usual pace, and a time known only the other way, count beside the same pair's own time. */
const WEIGHT_OF_USUAL = 0.1;
const WEIGHT_OF_REVERSE = 0.7;
/** A fetched pair counts for less the farther its ends lie from the pair in question, beside that pair's length. */
const FADING = 4;
/** How far off an estimate typically is where nothing near it is known, as a share of itself. */
const SPREAD = 0.2;
/** No unknown leg is hoped to be quicker than this share of the quickest pace seen. */
const HOPE = 0.8;
const CELLS_BETWEEN_PAUSES = 25_000;

/** A fetched leg out of some place, with the rush hours taken out of its time. */
interface Road {
  to: number;
  seconds: number;
}

/** The positions of the least values, least first. */
export function leastOf(values: ArrayLike<number>, count: number): number[] {
  const least: number[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = at(values, index);
    if (least.length === count && value >= at(values, at(least, count - 1))) continue;
    least.splice(least.findLastIndex((other) => at(values, other) <= value) + 1, 0, index);
    least.length = Math.min(least.length, count);
  }
  return least;
}

/** The quickest way to each place over fetched legs alone. */
function waysFrom(origin: number, roads: readonly Road[][]): Float32Array {
  const ways = new Float32Array(roads.length).fill(Infinity);
  const isQueued = new Uint8Array(roads.length);
  ways[origin] = 0;
  const queue = [origin];
  for (const via of queue) {
    isQueued[via] = 0;
    for (const { to, seconds } of at(roads, via)) {
      const arrival = Math.fround((ways[via] as number) + seconds);
      if (arrival >= (ways[to] as number)) continue;
      ways[to] = arrival;
      if (!isQueued[to]) queue.push(to);
      isQueued[to] = 1;
    }
  }
  return ways;
}

/**
 * What the fetched cells suggest about the others, outside any rush hour. Estimates only ever choose what to
 * fetch: no plan that is handed out rests on one.
 */
export class Estimates {
  readonly likely: Float32Array[] = [];
  /** How far off each may be, as a share of itself. */
  readonly spreads: Float32Array[] = [];
  readonly rushHours: RushHours;
  /** Quicker, in seconds a metre of straight line, than any leg seen so far. */
  readonly hopedPace: number;
  /** How many cells it rests on. */
  readonly count: number;
  readonly #distances: Times;
  readonly #reachMeters: number;
  readonly #usualPace: number;
  readonly #roads: Road[][];
  /** For each place, the pairs out of it that were fetched in either direction. */
  readonly #samples: (Road & { logPace: number; weight: number })[][];
  readonly #noRoutes: (readonly [from: number, to: number])[];

  private constructor(fetched: FetchedLegs, rushHours: RushHours, assumedPace: number) {
    const all = fetched.timings.map((row) =>
      [...row].map(([to, timings]) => {
        const found = timings.filter(({ seconds }) => seconds < Infinity);
        const total = found.reduce((sum, each) => sum + each.seconds / rushHours.factorAt(each.moment), 0);
        return { to, seconds: found.length > 0 ? total / found.length : Infinity };
      }),
    );
    this.#roads = all.map((row) => row.filter(({ seconds }) => seconds < Infinity));
    this.#noRoutes = all.flatMap((row, from) =>
      row.filter(({ seconds }) => seconds === Infinity).map(({ to }) => [from, to] as const),
    );
    this.#samples = all.map(() => []);
    const paces: number[] = [];
    for (const [from, row] of this.#roads.entries()) {
      for (const { to, seconds } of row) {
        const pace = Math.max(seconds, 1) / (fetched.distance(from, to) + FIXED_METERS);
        const logPace = Math.log(pace);
        paces.push(pace);
        at(this.#samples, from).push({ to, seconds, logPace, weight: 1 });
        if (at(fetched.timings, to).has(from)) continue;
        at(this.#samples, to).push({ to: from, seconds: 0, logPace, weight: WEIGHT_OF_REVERSE });
      }
    }
    paces.sort((a, b) => a - b);
    this.#usualPace = paces[paces.length >> 1] ?? assumedPace;
    this.hopedPace = HOPE * (paces[0] ?? 0);
    this.rushHours = rushHours;
    this.count = fetched.count;
    this.#distances = fetched.distances;
    this.#reachMeters = fetched.reachMeters;
  }

  /** A pace is in seconds a metre of straight line. `assumedPace` serves until something is known. */
  static async of(
    fetched: FetchedLegs,
    assumedPace: number,
    pause?: () => Promise<void>,
  ): Promise<Estimates> {
    await pause?.();
    const rushHours = new RushHours(fetched);
    await pause?.();
    const estimates = new Estimates(fetched, rushHours, assumedPace);
    const places = range(fetched.distances.length);
    const rowsBetweenPauses = Math.ceil(CELLS_BETWEEN_PAUSES / places.length);
    async function forEachPlace(work: (place: number) => void): Promise<void> {
      for (const place of places) {
        if (place % rowsBetweenPauses === 0) await pause?.();
        work(place);
      }
    }
    const ways: Float32Array[] = [];
    const neighbours: number[][] = [];
    const neighbourOf = places.map((): number[] => []);
    await forEachPlace((place) => {
      ways.push(waysFrom(place, estimates.#roads));
      neighbours.push(leastOf(at(fetched.distances, place), NEIGHBOURS));
      for (const near of at(neighbours, place)) at(neighbourOf, near).push(place);
    });
    await forEachPlace((from) => {
      estimates.#addRow(from, at(neighbours, from), neighbourOf, ways);
      estimates.#cutOffIslands(from, ways);
    });
    return estimates;
  }

  /** Each fetched pair that starts near `from` has its say about the places near its end. */
  #addRow(from: number, neighbours: number[], neighbourOf: number[][], ways: Float32Array[]): void {
    const [distances, own] = [at(this.#distances, from), at(ways, from)];
    const size = distances.length;
    const [weights, logs, atLeast] = [new Float32Array(size), new Float32Array(size), new Float32Array(size)];
    const usual = Math.log(this.#usualPace);
    for (const near of neighbours) {
      const wayBack = at(ways, near)[from] as number;
      for (const sample of at(this.#samples, near)) {
        for (const to of at(neighbourOf, sample.to)) {
          const shift = at(distances, near) + at(at(this.#distances, sample.to), to);
          const weight = sample.weight * Math.exp((-FADING * shift) / (at(distances, to) + FIXED_METERS));
          weights[to] = (weights[to] as number) + weight;
          logs[to] = (logs[to] as number) + weight * (sample.logPace - usual);
          // Were this leg any quicker, the fetched one would have been beaten by a way through it.
          const bound = sample.seconds - wayBack - (at(ways, to)[sample.to] as number);
          atLeast[to] = Math.max(atLeast[to] as number, bound);
        }
      }
    }
    const [likely, spreads] = [logs, weights];
    for (let to = 0; to < size; to++) {
      const [meters, weight] = [at(distances, to), WEIGHT_OF_USUAL + (weights[to] as number)];
      const seconds = (meters + FIXED_METERS) * this.#usualPace * Math.exp((logs[to] as number) / weight);
      const bounded = Math.min(Math.max(seconds, atLeast[to] as number), own[to] as number);
      likely[to] = meters > this.#reachMeters ? Infinity : bounded;
      spreads[to] = SPREAD / Math.sqrt(1 + 2 * weight);
    }
    this.likely.push(likely);
    this.spreads.push(spreads);
  }

  /** A route that would join two pairs that have none does not exist: an island. One pair alone may be a mishap. */
  #cutOffIslands(from: number, ways: Float32Array[]): void {
    const leads = (a: number, b: number): boolean => (at(ways, a)[b] as number) < Infinity;
    const breaks = this.#noRoutes.filter(([a, b]) => !leads(a, b) && leads(a, from));
    for (let to = 0; breaks.length >= 2 && to < ways.length; to++) {
      if (leads(from, to)) continue;
      const mends = ([, b]: readonly [number, number]): boolean => leads(to, b);
      if (breaks.findIndex(mends) < breaks.findLastIndex(mends)) at(this.likely, from)[to] = Infinity;
    }
  }
}
