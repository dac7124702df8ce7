import { at } from '../problem.ts';
import { costOf, type Hours, type TourLeg, unitsIn, type Waves, wavesWithin } from './blocks.ts';
import { DEMO_KEY_REQUESTS_A_MINUTE } from './budget.ts';
import { Estimates } from './estimates.ts';
import { FetchedLegs } from './fetched-legs.ts';
import type { LegsWorthFetching } from './legs-worth-fetching.ts';
import { type Block, type Budget, type Cell, HOUR, type Source } from './source.ts';

const REQUESTS_AT_ONCE = 16;
/** As a share of those that a trip usually takes. */
const MORE_REQUESTS = 1;
/** Up to this many places, estimates cost so little that they are made anew after every request. */
const FEW_PLACES = 120;
/** With more places, or past the usual requests, a sweep takes only so many waves. */
const MOST_WAVES = 4;

export interface Sweep extends Pick<Hours, 'span'> {
  /** What it should take. */
  budget: Budget;
  /** What its legs may take, where `budget` is too little. Past these requests, legs are timed for other hours. */
  most?: Budget;
  /** What to spend the rest of the budget on. */
  extras?: LegsWorthFetching;
}

/** Legs that the budget cannot hold take the least of these shares of `most`, so that both units and requests are left. */
const SHARES_OF_MOST = [0.5, 0.65, 0.8, 0.9, 1];

const minus = (a: Budget, b: Budget): Budget => ({
  units: a.units - b.units,
  requests: a.requests - b.requests,
});

async function wavesFor(
  legs: TourLeg[],
  hours: Hours,
  budget: Budget,
  most: Budget | undefined,
  pause: Source['pause'],
): Promise<Waves | undefined> {
  const shares = most
    ? SHARES_OF_MOST.map((share) => ({
        units: Math.max(budget.units, share * most.units),
        requests: Math.max(budget.requests, Math.floor(share * most.requests)),
      }))
    : [];
  for (const { units, requests } of [budget, ...shares]) {
    await pause?.();
    const waves = wavesWithin(legs, { units, requests: budget.requests }, hours);
    if (waves && (!most || costOf(waves).requests <= requests)) return waves;
  }
  return most && wavesWithin(legs, most, { ...hours, mostRequests: most.requests });
}

/** One trip's fetching: what is known so far, and what is left to spend. */
export class Fetcher {
  readonly left: Budget;
  #hasFailed = false;

  private constructor(
    readonly source: Source,
    readonly fetched: FetchedLegs,
    public estimates: Estimates,
  ) {
    this.left = { units: source.units, requests: source.requests };
  }

  static async of(source: Source): Promise<Fetcher> {
    const fetched = new FetchedLegs(source.distances, source.traffic);
    return new Fetcher(source, fetched, await Estimates.of(fetched, source.assumedPace, source.pause));
  }

  /** A request failed, or the caller asked to stop. */
  get isCutShort(): boolean {
    return this.#hasFailed || this.source.stop?.aborted === true;
  }

  get #isFew(): boolean {
    return this.source.distances.length <= FEW_PLACES;
  }

  /** All that is left. A trip that a demo key's minute cannot serve anyway may take some requests more. */
  get utmost(): Budget {
    const { requests } = this.source;
    const more = requests > DEMO_KEY_REQUESTS_A_MINUTE ? Math.floor(requests * MORE_REQUESTS) : 0;
    return { units: this.left.units, requests: this.left.requests + more };
  }

  get canFetch(): boolean {
    return !this.isCutShort && this.left.units > 0;
  }

  /** Asks for the nearest pair that may be too far, so that one far stop does not spoil every request that holds it. */
  async testReach(places: readonly number[]): Promise<void> {
    const { sureReachMeters = Infinity } = this.source;
    let [nearest, least]: [Block | undefined, number] = [undefined, Infinity];
    for (const from of places) {
      for (const to of places) {
        const meters = this.fetched.distance(from, to);
        if (meters <= sureReachMeters || meters >= least) continue;
        [nearest, least] = [{ sources: [from], targets: [to], moment: 0 }, meters];
      }
    }
    if (nearest) await this.fetch([nearest]);
  }

  async fetch(blocks: readonly Block[]): Promise<void> {
    await this.#send(blocks);
    if (blocks.length > 0) await this.#estimate();
  }

  /**
   * Fetches the wanted legs in the order of the day. After each wave it asks for them anew, from the moment reached, since what it has
   * learnt moves the later ones. False where it fetched nothing.
   */
  async sweep(
    wanted: (reached?: number) => TourLeg[] | Promise<TourLeg[]>,
    { budget, most, span, extras }: Sweep,
  ): Promise<boolean> {
    const before = { ...this.left };
    const asked = new Set<string>();
    const isNew = ({ from, to }: TourLeg): boolean => !asked.has(`${from} ${to}`);
    let reached: number | undefined;
    let sent = 0;
    for (let isLast = false; !isLast && this.canFetch; ) {
      const spent = minus(before, this.left);
      const leftOf = (given: Budget): Budget =>
        minus({ ...given, units: Math.min(given.units, before.units) }, spent);
      const left = leftOf(budget);
      await this.source.pause?.();
      const legs = (await wanted(reached)).filter(isNew);
      // The moments of the very first legs rest on a guessed pace, so they need room to slip.
      const isGuess = this.fetched.count < 2 && asked.size === 0;
      const hours = { traffic: this.source.traffic, span: isGuess ? HOUR : span };
      const waves =
        (await wavesFor(legs, hours, left, most && !isGuess ? leftOf(most) : undefined, this.source.pause)) ??
        wavesWithin(legs, { ...left, units: this.left.units }, hours);
      // Each wave waits for 2GIS, and the call has a deadline.
      const runs =
        this.#isFew && this.left.requests > 0
          ? 1
          : Math.ceil((waves?.length ?? 0) / Math.max(1, MOST_WAVES - sent++));
      const [first, later] = [waves?.slice(0, runs).flat() ?? [], waves?.slice(runs) ?? []];
      isLast = later.length === 0;
      const share = isLast ? 1 : unitsIn(first) / costOf([first, ...later]).units;
      const room = { units: Math.floor(left.units * share), requests: isLast ? left.requests : 0 };
      await this.#send((await extras?.fill(first, room, this.source.pause)) ?? first);
      for (const { sources, targets } of first)
        for (const from of sources) for (const to of targets) asked.add(`${from} ${to}`);
      reached = Math.min(...legs.filter(isNew).map(({ moment }) => moment));
      const isWorthIt = this.#isFew || this.fetched.count > 3 * this.estimates.count;
      if (!isLast && isWorthIt) await this.#estimate();
    }
    if (this.left.requests === before.requests) return false;
    await this.#estimate();
    return true;
  }

  async #estimate(): Promise<void> {
    this.estimates = await Estimates.of(this.fetched, this.source.assumedPace, this.source.pause);
  }

  /** Sends the requests side by side. Their cells are taken in the blocks' order, whichever is answered first. */
  async #send(blocks: readonly Block[]): Promise<void> {
    this.left.units -= unitsIn(blocks);
    this.left.requests -= blocks.length;
    const replies: (Cell | undefined)[][][] = [];
    const queue = blocks.entries();
    const work = async (): Promise<void> => {
      for (const [index, block] of queue) {
        if (this.isCutShort) return;
        const cells = await this.source.fetch(block);
        replies[index] = cells;
        if (cells.flat().filter(Boolean).length < unitsIn([block])) this.#hasFailed = true;
      }
    };
    await this.source.pause?.();
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, work));
    for (const [index, { sources, targets, moment }] of blocks.entries()) {
      for (const [row, cells] of (replies[index] ?? []).entries()) {
        for (const [column, cell] of cells.entries())
          if (cell) this.fetched.add({ from: at(sources, row), to: at(targets, column), moment }, cell);
      }
    }
  }
}
