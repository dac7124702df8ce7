import { at, range, sum } from '../problem.ts';
import { type Allowance, blockOf, type Groups, MAX_SIDE, unitsFor, unitsIn } from './blocks.ts';
import { type Block, type Pair, unitsOf } from './known.ts';

/** A row or a column is worth fetching if its cells have at least this chance on average. */
const MIN_CHANCE = 0.01;

const REGROUPING_PASSES = 3;

/** For each cell, about how likely it is to be a leg of the best plan. */
export class Prospects {
  readonly #chances: Float64Array[];

  constructor(private readonly places: readonly number[]) {
    this.#chances = places.map(() => new Float64Array(places.length));
  }

  add(pairs: readonly Pair[], chance: number): void {
    for (const [from, to] of pairs) at(this.#chances, from)[to] = this.#of(from, to) + chance;
  }

  /** Widens the blocks, and adds others, with the most promising cells that the allowance has room for. */
  fill(needed: Groups, { units, requests }: Allowance): Block[] {
    const blocks = this.#regrouped(needed, units).map(blockOf);
    for (const block of blocks) this.#take(block);
    while (blocks.length < requests && unitsIn(blocks) < units) {
      const block = this.#bestCell();
      if (!block) break;
      this.#take(block);
      blocks.push(block);
    }
    const gains = blocks.map((block) => this.#widened(block));
    for (let spare = units - unitsIn(blocks); ; ) {
      const index = range(blocks.length).reduce((a, b) => (at(gains, b).gain > at(gains, a).gain ? b : a), 0);
      const chosen = gains[index];
      if (!chosen || chosen.gain < MIN_CHANCE) return blocks;
      // Another block may have taken the cells or the units since this gain was worked out.
      const block = at(blocks, index);
      const fresh = this.#widened(block, spare);
      gains[index] = fresh;
      if (fresh.gain < chosen.gain) continue;
      spare -= unitsOf(fresh.block) - unitsOf(block);
      this.#take(fresh.block);
      blocks[index] = fresh.block;
      gains[index] = this.#widened(fresh.block, spare);
    }
  }

  /** A request also pays for the cells between its pairs, so pairs change places until those promise the most. */
  #regrouped(needed: Groups, units: number): Groups {
    let groups = needed;
    const seats = groups.flatMap((pairs, group) => pairs.map((_, seat) => ({ group, seat })));
    for (let pass = 0; pass < REGROUPING_PASSES; pass++) {
      for (const a of seats) {
        for (const b of seats) {
          if (a.group >= b.group) continue;
          const [one, other] = [at(groups, a.group), at(groups, b.group)];
          const changed = one.with(a.seat, at(other, b.seat));
          const changedOther = other.with(b.seat, at(one, a.seat));
          const gain =
            this.#within(changed) + this.#within(changedOther) - this.#within(one) - this.#within(other);
          if (gain < MIN_CHANCE) continue;
          const swapped = groups.with(a.group, changed).with(b.group, changedOther);
          if (unitsFor(swapped) <= Math.max(units, unitsFor(needed))) groups = swapped;
        }
      }
    }
    return groups;
  }

  #within(pairs: readonly Pair[]): number {
    const { sources, targets } = blockOf(pairs);
    let total = 0;
    for (const from of sources) for (const to of targets) total += this.#of(from, to);
    return total;
  }

  #of(from: number, to: number): number {
    return at(at(this.#chances, from), to);
  }

  #take({ sources, targets }: Block): void {
    for (const from of sources) for (const to of targets) at(this.#chances, from)[to] = 0;
  }

  #bestCell(): Block | undefined {
    let [best, most]: [Block | undefined, number] = [undefined, MIN_CHANCE];
    for (const from of this.places) {
      for (const to of this.places) {
        if (this.#of(from, to) > most)
          [best, most] = [{ sources: [from], targets: [to] }, this.#of(from, to)];
      }
    }
    return best;
  }

  /** The block with the one more row or column that promises most for each unit. */
  #widened(block: Block, spare = Infinity): { block: Block; gain: number } {
    const { sources, targets } = block;
    let best = { block, gain: 0 };
    for (const place of this.places) {
      if (sources.length < MAX_SIDE && targets.length <= spare) {
        const gain = sum(targets.map((to) => this.#of(place, to))) / targets.length;
        if (gain > best.gain) best = { block: { sources: [...sources, place], targets }, gain };
      }
      if (targets.length < MAX_SIDE && sources.length <= spare) {
        const gain = sum(sources.map((from) => this.#of(from, place))) / sources.length;
        if (gain > best.gain) best = { block: { sources, targets: [...targets, place] }, gain };
      }
    }
    return best;
  }
}
