import type { Random } from '../random.ts';
import { ROUNDING } from '../timing/shift.ts';
import { Stretch, type Timing, Verdict } from '../timing/stretch.ts';
import { StretchSet } from '../timing/stretch-set.ts';
import type { Draft, Traits } from './draft.ts';
import type { Fleet } from './fleet.ts';
import { NO_CARGO, type Node, type Order } from './node.ts';
import type { Prices } from './prices.ts';

/** So that the same stops do not always go the same way. */
const OVERLOOKED_SHARE = 0.01;

/** The cheapest way found so far to put one order into the plan, and the pricing of the tour at hand. */
export class Offer {
  price = 0;
  draft: Draft | undefined = undefined;
  #node: Node | undefined = undefined;
  #gap: Node | undefined = undefined;
  /** Where the order's pick-up goes, or else a reload. Undefined where it needs neither. */
  #otherGap: Node | undefined = undefined;

  /** In the tour at hand, a gap's price is at least `floor`, and `weight` times its detour. */
  floor = 0;
  weight = 1;
  /** The overload that the tour would have, whichever gap took the order. */
  overload = 0;
  /** How late a visit may be before the fine alone costs more than the offer. */
  tolerance = 0;
  /** The part of the floor that is not a fine to come. */
  #base = 0;
  #stay = 0;
  /** With `balance`. */
  #meanWork = 0;
  #lastFinish = 0;

  #random: Random | undefined = undefined;
  readonly traits: Traits;
  /** For the timing up to a node, where that is not the tour's own. */
  readonly carried: Timing;
  readonly #whole: Timing;
  readonly #prices: Prices;
  readonly #isBalancing: boolean;
  readonly #verdict = new Verdict();

  constructor(private readonly fleet: Fleet) {
    this.traits = fleet.traits;
    this.#prices = fleet.prices;
    this.#isBalancing = fleet.problem.balance === true;
    this.carried = fleet.traits.hasChoices ? new StretchSet() : new Stretch();
    this.#whole = fleet.traits.hasChoices ? new StretchSet() : new Stretch();
  }

  /**
   * Whether to assume that a detour never gains time, which nearly always holds. Without `random`, nothing is
   * assumed until there is an offer, so that an order which gets none fits nowhere.
   */
  get mayAssume(): boolean {
    return this.#random !== undefined || this.draft !== undefined;
  }

  /** Starts afresh. An offer must be cheaper than `limit`. With `random`, a gap is now and then overlooked. */
  open(limit: number, random?: Random): void {
    this.price = Math.min(limit, this.fleet.network.noWay / 2);
    this.draft = undefined;
    this.#random = random;
    if (!this.#isBalancing) return;
    this.#meanWork = ROUNDING;
    this.#lastFinish = -Infinity;
    for (const draft of this.fleet.drafts) {
      if (draft.size === 0 || !draft.hasWay) continue;
      this.#lastFinish = Math.max(this.#lastFinish, draft.finish);
      this.#meanWork += (draft.cost + draft.stay) / this.fleet.drafts.length;
    }
  }

  /** Makes this the tour at hand, for this site of the order. False where it cannot beat the offer. */
  enter(draft: Draft, order: Order, node: Node): boolean {
    const prices = this.#prices;
    const { verdict } = draft;
    const stay = node.stay + (order.pickup ? order.pickup.stay : 0);
    const added = draft.capacity.overloadOf(this.traits.tracksCargo ? NO_CARGO : draft.peak, order.cargo);
    let base = draft.size === 0 ? prices.ofLeaving : 0;
    if (this.#isBalancing) {
      // Work costs more in a tour that has more than its share.
      this.weight = draft.hasWay ? (draft.cost + draft.stay + stay / 2) / (this.#meanWork + stay) + 0.1 : 1;
      base += this.weight * stay;
    }
    base -=
      this.weight * verdict.cost + prices.ofOvertime(verdict.overtime) + prices.ofOverload(draft.overload);
    const overload = Math.max(added, draft.overload);
    const floor = base + prices.ofOverload(overload);
    if (floor >= this.price && (added > 0 || (this.mayAssume && draft.hasWay))) return false;
    this.#base = base;
    this.#stay = stay;
    this.floor = floor;
    this.overload = overload;
    this.tolerance = Math.max(0, this.price - floor - prices.barrier) / prices.timeFine + ROUNDING;
    return true;
  }

  /** Whether there is an offer that costs less than so much travel. */
  isFarBeyond(travel: number): boolean {
    return this.price < travel && !this.#isBalancing;
  }

  /** Whether a gap with this detour and overload could beat the offer. */
  isWithinReach(detour: number, overload: number): boolean {
    return this.#base + this.weight * detour + this.#prices.ofOverload(overload) < this.price;
  }

  /**
   * What the plan's price rises by, where the tour runs through `before`, a leg, the node, and on to `next`.
   * `doors` counts those that this adds, and `halt` is the time of a reload that comes with it.
   */
  priceOf(
    draft: Draft,
    before: Timing,
    leg: number,
    node: Node,
    next: Node,
    detour: number,
    overload: number,
    doors: number,
    halt = 0,
  ): number {
    const prices = this.#prices;
    const price = this.#base + this.weight * detour + prices.ofOverload(overload) + prices.ofDoor * doors;
    if (!this.traits.tracksTime || price >= this.price) return price;
    const whole = this.#whole;
    const verdict = this.#verdict;
    whole.join(before, leg, node.own, draft.shift);
    whole.join(whole, node.timeTo(next), next.after, draft.shift);
    whole.judge(draft.shift, draft.travel + detour + draft.stay + this.#stay + halt, verdict);
    const delay = this.#isBalancing
      ? Math.max(0, verdict.finish - Math.max(this.#lastFinish, draft.shift.earliest))
      : 0;
    return price + this.weight * verdict.cost + prices.ofOvertime(verdict.overtime) + delay;
  }

  /** Takes the bid if it is the cheapest so far. */
  bid(price: number, draft: Draft, node: Node, gap: Node, otherGap?: Node): void {
    if (!(price < this.price) || (this.#random && this.#random() < OVERLOOKED_SHARE)) return;
    this.price = price;
    this.draft = draft;
    this.#node = node;
    this.#gap = gap;
    this.#otherGap = otherGap;
  }

  /** Puts the order where the offer says. False where there is no offer. */
  accept(): boolean {
    const { draft } = this;
    const node = this.#node as Node;
    if (!draft) return false;
    if (this.#otherGap) {
      draft.attach(this.#gap as Node, node);
      draft.attach(this.#otherGap, node.order?.pickup ?? draft.takeReload());
      draft.refresh();
    } else draft.insert(this.#gap as Node, node);
    return true;
  }
}
