import type { Times } from '../problem.ts';
import { type Allowance, blockOf, unitsIn } from './blocks.ts';
import { Estimates } from './estimates.ts';
import { type Block, type Cell, Known, type Pair } from './known.ts';

/** Where travel times come from, and how much of it may be used. */
export interface Source extends Allowance {
  /** Straight lines between the places, in metres. */
  distances: Times;
  /** Seconds for a metre of straight line: a guess that only steers the first requests. */
  assumedPace: number;
  /** The source may refuse a whole request for one pair that is farther apart than this. */
  sureReachMeters?: number;
  /** `cells[source][target]`. A cell is undefined where its request failed, and then no more is asked for. */
  fetch(block: Block): Promise<(Cell | undefined)[][]>;
  /** As in `Search`. */
  pause?: () => Promise<void>;
}

/** One trip's fetching: what is known so far, and what is left to spend. */
export class Survey {
  readonly known: Known;
  readonly left: Allowance;
  hasFailed = false;
  #estimates: Estimates | undefined;

  constructor(readonly source: Source) {
    this.known = new Known(source.distances);
    this.left = { units: source.units, requests: source.requests };
  }

  get canFetch(): boolean {
    return !this.hasFailed && this.left.units > 0;
  }

  get estimates(): Estimates {
    this.#estimates ??= new Estimates(this.known, this.source.assumedPace);
    return this.#estimates;
  }

  /** Asks for the nearest pair that may be too far, so that one far stop does not spoil every request that holds it. */
  async testReach(places: readonly number[]): Promise<void> {
    const { known, source } = this;
    const [nearest] = places
      .flatMap((from) => places.map((to): Pair => [from, to]))
      .filter((pair) => known.distance(...pair) > (source.sureReachMeters ?? Infinity))
      .sort((a, b) => known.distance(...a) - known.distance(...b));
    if (nearest) await this.fetch([blockOf([nearest])]);
  }

  /** Sends the requests side by side. Their cells are taken in the blocks' order, whichever is answered first. */
  async fetch(blocks: readonly Block[]): Promise<void> {
    if (blocks.length === 0) return;
    this.left.units -= unitsIn(blocks);
    this.left.requests -= blocks.length;
    const replies = await Promise.all(blocks.map((block) => this.source.fetch(block)));
    for (const [index, { sources, targets }] of blocks.entries()) {
      for (const [row, from] of sources.entries()) {
        for (const [column, to] of targets.entries()) {
          const cell = replies[index]?.[row]?.[column];
          if (cell === undefined) this.hasFailed = true;
          else this.known.add([from, to], cell);
        }
      }
    }
    this.#estimates = undefined;
  }
}
