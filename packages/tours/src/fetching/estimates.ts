import { at, sum, type Times } from '../problem.ts';
import type { Random } from '../random.ts';
import type { Known, Pair } from './known.ts';

/** Even the shortest way has a corner to turn, so it takes as long as this many metres more. */
const FIXED_METERS = 400;
/** A pair of places is likened to the known pairs among this many neighbours of each. */
const NEIGHBOURS = 8;
/** How far the usual pace, and a time known only the other way, count beside the same pair's own time. */
const WEIGHT_OF_USUAL = 0.1;
const WEIGHT_OF_REVERSE = 0.7;
/** A known pair counts for less the farther its ends lie from the pair in question, beside that pair's length. */
const FADING = 4;
/** How far off an estimate typically is where nothing near it is known, as a share of itself. */
const SPREAD = 0.2;
/** No unknown leg is hoped to be quicker than this share of the quickest pace seen. */
const HOPE = 0.8;

/** The quickest way between each two places over known legs alone, by Floyd and Warshall. */
function quickestKnownWays(known: Known): Float64Array[] {
  const ways = known.realTimes().map((row) => Float64Array.from(row));
  for (const [via, onward] of ways.entries()) {
    for (const row of ways) {
      const toVia = row[via] as number;
      for (let to = 0; toVia < Infinity && to < row.length; to++) {
        row[to] = Math.min(row[to] as number, toVia + (onward[to] as number));
      }
    }
  }
  return ways;
}

/**
 * What the known cells suggest about the others. Estimates only ever choose what to fetch: no plan that is
 * handed out rests on one.
 */
export class Estimates {
  readonly likely: Times;
  /** Times in which every unknown leg is quicker, for its length, than any seen so far. */
  readonly hopeful: Times;
  readonly #ways: Times;
  readonly #neighbours: number[][];
  readonly #spreads: Float64Array[];
  /** Pairs that have no route, and no known way round either. */
  readonly #breaks: Pair[];
  readonly #usualPace: number;

  /** A pace is in seconds a metre of straight line. `assumedPace` serves until something is known. */
  constructor(
    private readonly known: Known,
    assumedPace: number,
  ) {
    const { places } = known;
    const pairs = places.flatMap((from) => places.map((to): Pair => [from, to]));
    const paces = pairs.flatMap(([from, to]) => this.#paceOf(from, to) ?? []).sort((a, b) => a - b);
    this.#usualPace = paces[paces.length >> 1] ?? assumedPace;
    this.#ways = quickestKnownWays(known);
    this.#breaks = pairs.filter(
      ([from, to]) => known.hasNoRoute(from, to) && this.#way(from, to) === Infinity,
    );
    this.#neighbours = places.map((place) =>
      places.toSorted((a, b) => known.distance(place, a) - known.distance(place, b)).slice(0, NEIGHBOURS),
    );
    this.#spreads = places.map(() => new Float64Array(places.length));
    this.likely = known.times((from, to) => this.#estimate(from, to));
    const hopedPace = HOPE * (paces[0] ?? 0);
    this.hopeful = known.times((from, to) => {
      const likely = this.#likely(from, to);
      return likely < Infinity ? Math.min(likely, hopedPace * known.distance(from, to)) : Infinity;
    });
  }

  /** Times in which each unknown leg takes `caution` times its spread longer. */
  cautious(caution: number): Times {
    return this.known.times((from, to) => this.#likely(from, to) * (1 + caution * this.#spread(from, to)));
  }

  /** Times as they may turn out to be. */
  drawn(random: Random): Times {
    // Three even draws add up to nearly a bell curve.
    const deviation = (): number => 2 * (random() + random() + random() - 1.5);
    return this.known.times(
      (from, to) => this.#likely(from, to) * Math.exp(deviation() * this.#spread(from, to)),
    );
  }

  #likely(from: number, to: number): number {
    return at(at(this.likely, from), to);
  }

  #spread(from: number, to: number): number {
    return at(at(this.#spreads, from), to);
  }

  #way(from: number, to: number): number {
    return (this.#ways[from] as Float64Array)[to] as number;
  }

  #paceOf(from: number, to: number): number | undefined {
    const leg = from === to ? undefined : this.known.leg(from, to);
    return leg && Math.max(leg.seconds, 1) / (this.known.distance(from, to) + FIXED_METERS);
  }

  #estimate(from: number, to: number): number {
    if (this.#isCutOff(from, to)) return Infinity;
    const { known } = this;
    const meters = known.distance(from, to) + FIXED_METERS;
    let weights = WEIGHT_OF_USUAL;
    let logs = WEIGHT_OF_USUAL * Math.log(this.#usualPace);
    let atLeast = 0;
    for (const near of at(this.#neighbours, from)) {
      for (const far of at(this.#neighbours, to)) {
        const [same, reverse] = [this.#paceOf(near, far), this.#paceOf(far, near)];
        const pace = same ?? reverse;
        if (pace === undefined) continue;
        const shift = (known.distance(from, near) + known.distance(to, far)) / meters;
        const weight = (same ? 1 : WEIGHT_OF_REVERSE) * Math.exp(-shift * FADING);
        weights += weight;
        logs += weight * Math.log(pace);
        // Were this leg any quicker, the known one would have been beaten by a way through it.
        const bound = (known.leg(near, far)?.seconds ?? 0) - this.#way(near, from) - this.#way(to, far);
        atLeast = Math.max(atLeast, bound);
      }
    }
    at(this.#spreads, from)[to] = SPREAD / Math.sqrt(1 + 2 * weights);
    return Math.min(Math.max(meters * Math.exp(logs / weights), atLeast), this.#way(from, to));
  }

  /** A route here would mend two of the breaks, so there is none: an island. One break alone may be a mishap. */
  #isCutOff(from: number, to: number): boolean {
    if (this.#way(from, to) < Infinity) return false;
    return sum(this.#breaks.map(([a, b]) => Number(this.#way(a, from) + this.#way(to, b) < Infinity))) >= 2;
  }
}
