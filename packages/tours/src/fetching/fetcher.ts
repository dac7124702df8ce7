import { at } from '../problem.ts';
import { costOf, type Hours, type TourLeg, unitsIn, wavesWithin } from './blocks.ts';
import { Estimates } from './estimates.ts';
import { FetchedLegs } from './fetched-legs.ts';
import type { LegsWorthFetching } from './legs-worth-fetching.ts';
import { type Block, type Budget, type Cell, HOUR, type Source } from './source.ts';

const REQUESTS_AT_ONCE = 16;
/** Up to this many places, estimates cost so little that they are made anew after every request. */
const FEW_PLACES = 120;

interface Sweep extends Omit<Hours, 'traffic'> {
  /** What it should take. It takes more requests where its legs need them. */
  budget: Budget;
  /** The units that its legs may take, where `budget` has too few. */
  mostUnits?: number;
  /** What to spend the rest of the budget on. */
  extras?: LegsWorthFetching;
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
   * Fetches the wanted legs in the order of the day. After each wave it asks for them anew, since what it has
   * learnt moves the later ones. False where it fetched nothing.
   */
  async sweep(
    wanted: () => TourLeg[],
    { budget, mostUnits = 0, mostRequests = Infinity, span, extras }: Sweep,
  ): Promise<boolean> {
    const before = { ...this.left };
    const asked = new Set<string>();
    for (let isLast = false; !isLast && this.canFetch; ) {
      const [units, requests] = [before.units - this.left.units, before.requests - this.left.requests];
      const left = {
        units: Math.min(budget.units - units, this.left.units),
        requests: budget.requests - requests,
      };
      const legs = wanted().filter(({ from, to }) => !asked.has(`${from} ${to}`));
      const { traffic } = this.source;
      // The moments of the very first legs rest on a guessed pace, so they need room to slip.
      const hours =
        this.fetched.count < 2 && asked.size === 0
          ? { traffic, span: HOUR }
          : { traffic, span, mostRequests: mostRequests - requests };
      const within = (most: number) => wavesWithin(legs, { ...left, units: most }, hours);
      const waves =
        within(Math.min(Math.max(left.units, mostUnits - units), this.left.units)) ?? within(this.left.units);
      const [first = [], ...later] = waves ?? [];
      isLast = later.length === 0;
      const share = isLast ? 1 : unitsIn(first) / costOf([first, ...later]).units;
      const room = { units: Math.floor(left.units * share), requests: isLast ? left.requests : 0 };
      await this.#send(extras?.fill(first, room) ?? first);
      for (const { sources, targets } of first)
        for (const from of sources) for (const to of targets) asked.add(`${from} ${to}`);
      const isWorthIt =
        this.source.distances.length <= FEW_PLACES || this.fetched.count > 3 * this.estimates.count;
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
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, work));
    for (const [index, { sources, targets, moment }] of blocks.entries()) {
      for (const [row, cells] of (replies[index] ?? []).entries()) {
        for (const [column, cell] of cells.entries())
          if (cell) this.fetched.add({ from: at(sources, row), to: at(targets, column), moment }, cell);
      }
    }
  }
}
