import { at } from '../problem.ts';
import type { Score } from '../score.ts';
import type { Fleet } from './fleet.ts';
import type { Order } from './node.ts';

/** While it makes room, the plan may leave out this many stops more than the best. */
const SPARE_ABSENTEES = 2;

/** What leaving a stop out weighs, against others of its priority. */
export type Absence = (order: Order) => number;

const hasChanged = ({ isKept, placed }: Order): boolean => isKept !== (placed !== undefined);

/** The stops that the kept plan leaves out, and whether a move serves the stops better or worse. */
export class Absentees {
  /** Those that might yet find room. */
  hopeful: Order[];
  /** How many of each priority there are, the hopeless included. */
  readonly counts: number[];
  readonly #harms: Float64Array;

  /** With `absence` the search makes room: it may serve a few stops less, if those weigh less. */
  constructor(
    fleet: Fleet,
    private readonly absence?: Absence,
  ) {
    const unplanned = fleet.unplanned();
    for (const order of fleet.orders) order.isKept = order.placed !== undefined;
    this.hopeful = unplanned.filter(({ isHopeless }) => !isHopeless);
    this.counts = fleet.countByLevel(unplanned);
    this.#harms = new Float64Array(this.counts.length);
  }

  /** Above 0 where the move serves the stops worse, by the highest priority at which it changes anything. */
  harmOf(loose: readonly Order[], best: Score): number {
    if (!loose.some(hasChanged)) return 0;
    const changed = loose.filter(hasChanged);
    const harms = this.#harms.fill(0);
    for (const order of changed) {
      const weight = this.absence?.(order) ?? 1;
      harms[order.level] = at(harms, order.level) + (order.isKept ? weight : -weight);
    }
    const level = harms.findIndex((harm) => harm !== 0);
    if (level < 0) return 0;
    let count = at(this.counts, level);
    for (const order of changed) if (order.level === level) count += order.isKept ? 1 : -1;
    const isTooEmpty =
      this.absence && count > at(this.counts, level) && count > at(best, level) + SPARE_ABSENTEES;
    return isTooEmpty ? 1 : at(harms, level);
  }

  /** Follows a move that was kept. */
  update(loose: readonly Order[]): void {
    if (!loose.some(hasChanged)) return;
    this.hopeful = this.hopeful.filter(({ placed }) => !placed);
    for (const order of loose.filter(hasChanged)) {
      order.isKept = !order.isKept;
      this.counts[order.level] = at(this.counts, order.level) + (order.isKept ? -1 : 1);
      if (!order.isKept) this.hopeful.push(order);
    }
  }

  /** Below 0 where fewer are left out than in the plan of this score. */
  compareWith(score: Score): number {
    const level = this.counts.findIndex((count, index) => count !== score[index]);
    return level < 0 ? 0 : at(this.counts, level) - at(score, level);
  }
}
