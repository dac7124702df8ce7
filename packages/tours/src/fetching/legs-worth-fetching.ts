import { at, range, sum } from '../problem.ts';
import { blockOf, MAX_SIDE, unitsIn, unitsOf } from './blocks.ts';
import type { Leg } from './fetched-legs.ts';
import { type Block, type Budget, HOUR, type Source, type Traffic } from './source.ts';

/** A row or a column is worth fetching if its cells have at least this chance on average. */
const MIN_CHANCE = 0.01;
/** A leg fetched for another hour shows what its road is like, but has to be fetched again before it is used. */
const WORTH_AT_ANOTHER_HOUR = 0.4;
const STEPS_BETWEEN_PAUSES = 200;

interface Wish extends Leg {
  chance: number;
}

/** Legs that a better plan might have, each with about how likely that is. */
export class LegsWorthFetching {
  readonly #byOrigin = new Map<number, Map<number, Wish>>();
  readonly #byTarget = new Map<number, Set<number>>();

  constructor(private readonly traffic: Traffic) {}

  add(legs: readonly Leg[], chance: number): void {
    for (const { from, to, moment } of legs) {
      const row = this.#byOrigin.get(from) ?? new Map<number, Wish>();
      const earlier = row.get(to) ?? { from, to, moment, chance: 0 };
      this.#byOrigin.set(from, row.set(to, { ...earlier, chance: earlier.chance + chance }));
      this.#byTarget.set(to, (this.#byTarget.get(to) ?? new Set()).add(from));
    }
  }

  /** Widens the blocks, and adds others, with the most promising cells that the budget has room for. */
  async fill(
    needed: readonly Block[],
    { units, requests }: Budget,
    pause: Source['pause'],
  ): Promise<Block[]> {
    const blocks = [...needed];
    for (const block of blocks) this.#take(block);
    const wishes = [...this.#byOrigin.values()].flatMap((row) => [...row.values()]);
    let spare = units - unitsIn(blocks);
    for (const wish of wishes.sort((a, b) => b.chance - a.chance)) {
      if (blocks.length >= requests || spare < 1 || wish.chance < MIN_CHANCE) break;
      blocks.push(this.#take(blockOf([wish], this.traffic)));
      spare--;
    }
    const gains = blocks.map((block) => this.#widened(block, spare).gain);
    for (let step = 0; ; step++) {
      if (step % STEPS_BETWEEN_PAUSES === 0) await pause?.();
      const index = range(gains.length).reduce((a, b) => (at(gains, b) > at(gains, a) ? b : a), 0);
      const hoped = gains[index] ?? 0;
      if (hoped < MIN_CHANCE) return blocks;
      // Another block may have taken the cells or the units since this gain was worked out.
      const { block, gain } = this.#widened(at(blocks, index), spare);
      gains[index] = gain;
      if (gain < hoped) continue;
      spare -= unitsOf(block) - unitsOf(at(blocks, index));
      blocks[index] = this.#take(block);
      gains[index] = this.#widened(block, spare).gain;
    }
  }

  #worth(from: number, to: number, moment: number): number {
    const wish = this.#byOrigin.get(from)?.get(to);
    if (!wish) return 0;
    const isItsHour = this.traffic === 'none' || Math.abs(wish.moment - moment) < HOUR;
    return wish.chance * (isItsHour ? 1 : WORTH_AT_ANOTHER_HOUR);
  }

  #take(block: Block): Block {
    for (const from of block.sources) for (const to of block.targets) this.#byOrigin.get(from)?.delete(to);
    return block;
  }

  /** The block with the one more row or column that promises most for each unit. */
  #widened(block: Block, spare: number): { block: Block; gain: number } {
    const { sources, targets, moment } = block;
    let best = { block, gain: 0 };
    if (sources.length < MAX_SIDE && targets.length <= spare) {
      for (const from of new Set(targets.flatMap((to) => [...(this.#byTarget.get(to) ?? [])]))) {
        const gain = sum(targets.map((to) => this.#worth(from, to, moment))) / targets.length;
        if (gain > best.gain) best = { block: { ...block, sources: [...sources, from] }, gain };
      }
    }
    if (targets.length < MAX_SIDE && sources.length <= spare) {
      for (const to of new Set(sources.flatMap((from) => [...(this.#byOrigin.get(from)?.keys() ?? [])]))) {
        const gain = sum(sources.map((from) => this.#worth(from, to, moment))) / sources.length;
        if (gain > best.gain) best = { block: { ...block, targets: [...targets, to] }, gain };
      }
    }
    return best;
  }
}
