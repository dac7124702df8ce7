import type { Random } from '../random.ts';
import { ROUNDING } from '../timing/shift.ts';
import { Stretch, type Timing, Verdict } from '../timing/stretch.ts';
import { StretchSet } from '../timing/stretch-set.ts';
import type { Draft, Traits } from './draft.ts';
import type { Fleet } from './fleet.ts';
import { Cargo, NO_CARGO, type Node, type Order } from './node.ts';
import type { Prices } from './prices.ts';

/** So that the same stops do not always go the same way. */
const OVERLOOKED_SHARE = 0.01;

type Reload = 'before' | 'after' | undefined;

/** The cheapest way found so far to put one order into the plan. Each tour that it is shown may beat it. */
export class Offer {
  price = 0;
  draft: Draft | undefined = undefined;
  #node: Node | undefined = undefined;
  #gap: Node | undefined = undefined;
  #pickupGap: Node | undefined = undefined;
  #reload: Reload = undefined;

  /** In the tour at hand, a gap's price is at least `#floor` and `#weight` times its detour. */
  #floor = 0;
  #weight = 1;
  /** The part of the floor that no gap changes. */
  #base = 0;
  /** With `balance`. */
  #meanWork = 0;
  #lastFinish = 0;

  /** With none, no gap is overlooked, and no detour is assumed to be longer than the leg that it replaces. */
  #random: Random | undefined = undefined;
  readonly #traits: Traits;
  readonly #prices: Prices;
  readonly #isBalancing: boolean;
  readonly #carried: Timing;
  readonly #whole: Timing;
  readonly #verdict = new Verdict();

  constructor(private readonly fleet: Fleet) {
    this.#traits = fleet.traits;
    this.#prices = fleet.prices;
    this.#isBalancing = fleet.problem.balance === true;
    this.#carried = fleet.traits.hasChoices ? new StretchSet() : new Stretch();
    this.#whole = fleet.traits.hasChoices ? new StretchSet() : new Stretch();
  }

  /** Starts afresh. An offer must be cheaper than `limit`. */
  open(limit: number, random?: Random): void {
    this.price = Math.min(limit, this.fleet.network.noWay / 2);
    this.draft = undefined;
    this.#random = random;
    if (!this.#isBalancing) return;
    this.#meanWork = ROUNDING;
    this.#lastFinish = -Infinity;
    for (const draft of this.fleet.drafts) {
      this.#lastFinish = Math.max(this.#lastFinish, draft.size > 0 ? draft.finish : -Infinity);
      if (draft.hasWay) this.#meanWork += (draft.cost + draft.stay) / this.fleet.drafts.length;
    }
  }

  /** Looks at the gaps of the tour that follow the nodes from `first` up to `end`, without that. */
  consider(order: Order, draft: Draft, first: Node, end: Node): void {
    if (!order.allows(draft.vehicle)) return;
    const { sites, pickup, cargo } = order;
    const leastOverload = draft.capacity.overloadOf(this.#traits.tracksCargo ? NO_CARGO : draft.peak, cargo);
    for (let choice = 0; choice < sites.length; choice++) {
      const node = sites[choice] as Node;
      this.#enter(draft, node.stay + (pickup ? pickup.stay : 0), leastOverload);
      const isHopeless = this.#floor >= this.price && (this.#random ? draft.hasWay : leastOverload > 0);
      if (isHopeless) continue;
      if (pickup) this.#scanPairs(draft, pickup, node, first, end);
      else this.#scan(draft, node, first, end, leastOverload);
    }
  }

  /** Puts the order where the offer says. False where there is no offer. */
  accept(): boolean {
    const { draft } = this;
    if (!draft) return false;
    const [node, gap] = [this.#node as Node, this.#gap as Node];
    const pickup = node.order?.pickup;
    if (!pickup && !this.#reload) {
      draft.insert(gap, node);
      return true;
    }
    draft.attach(gap, node);
    if (pickup) draft.attach(this.#pickupGap as Node, pickup);
    else draft.attach(this.#reload === 'before' ? gap : node, draft.takeReload());
    draft.refresh();
    return true;
  }

  #enter(draft: Draft, stay: number, leastOverload: number): void {
    const prices = this.#prices;
    const { verdict } = draft;
    let base = draft.size === 0 ? prices.ofLeaving : 0;
    if (this.#isBalancing) {
      // Work costs more in a tour that has more than its share.
      this.#weight = draft.hasWay ? (draft.cost + draft.stay + stay / 2) / (this.#meanWork + stay) + 0.1 : 1;
      base += this.#weight * stay;
    }
    this.#base =
      base -
      this.#weight * verdict.cost -
      prices.ofOvertime(verdict.overtime) -
      prices.ofOverload(draft.overload);
    this.#floor = this.#base + prices.ofOverload(Math.max(leastOverload, draft.overload));
  }

  /** How late a visit may be before the fine alone costs more than the offer. */
  #tolerance(): number {
    const { barrier, timeFine } = this.#prices;
    const spare = this.price - this.#floor - barrier;
    return spare > 0 ? spare / timeFine + ROUNDING : ROUNDING;
  }

  #scan(draft: Draft, node: Node, first: Node, end: Node, leastOverload: number): void {
    const { inbound, outbound } = node;
    const floor = this.#floor;
    const weight = this.#weight;
    const tolerance = this.#tolerance();
    const lastDeparture = node.closes + tolerance;
    const firstDeadline = node.opens + node.stay - tolerance;
    for (let gap = first; gap !== end && gap.departure <= lastDeparture; gap = gap.next) {
      const { next } = gap;
      if (next.deadline < firstDeadline) continue;
      const there = inbound[gap.place] as number;
      const onward = outbound[next.place] as number;
      const detour = there + onward - gap.leg;
      if (floor + weight * detour >= this.price) continue;
      if (
        this.#traits.tracksTime &&
        latenessOf(node, gap.departure + there, next.deadline - onward) > tolerance
      )
        continue;
      const overload = this.#traits.tracksCargo
        ? draft.capacity.overloadOf(gap.peak, cargoOf(node))
        : leastOverload;
      if (overload > 0 && draft.spareReload) this.#tryReloads(draft, node, gap, draft.spareReload);
      else {
        const doors = doorsAdded(gap, node, node, next);
        const price = this.#priceOf(draft, gap.before, there, node, next, detour, node.stay, overload, doors);
        this.#take(price, draft, node, gap, undefined, undefined);
      }
    }
  }

  /** The stop does not fit with the load that is aboard at the gap, but may if the vehicle reloads there. */
  #tryReloads(draft: Draft, node: Node, gap: Node, reload: Node): void {
    const { next } = gap;
    const stay = node.stay + reload.stay;
    const doors = doorsAdded(gap, node, node, next);
    for (const side of SIDES) {
      const [one, other] = side === 'before' ? [reload, node] : [node, reload];
      unloaded.add(gap.peak, gap.due, -1);
      if (draft.capacity.overloadOf(side === 'before' ? gap.aboard : unloaded, cargoOf(node)) > 0) continue;
      const detour = gap.timeTo(one) + one.timeTo(other) + other.timeTo(next) - gap.leg;
      if (this.#floor + this.#weight * detour >= this.price) continue;
      if (this.#traits.tracksTime) this.#carried.join(gap.before, gap.timeTo(one), one.own, draft.shift);
      const price = this.#priceOf(
        draft,
        this.#carried,
        one.timeTo(other),
        other,
        next,
        detour,
        stay,
        0,
        doors,
      );
      this.#take(price, draft, node, gap, undefined, side);
    }
  }

  /** For each gap that could take the pick-up, carries the load along the tour and tries the delivery on the way. */
  #scanPairs(draft: Draft, pickup: Node, node: Node, first: Node, end: Node): void {
    const { tail, capacity, shift } = draft;
    const { tracksTime } = this.#traits;
    const carried = this.#carried;
    const cargo = cargoOf(node);
    const stay = pickup.stay + node.stay;
    const weight = this.#weight;
    const tolerance = this.#tolerance();
    for (let from = first; from !== end && from.departure <= pickup.closes + tolerance; from = from.next) {
      const there = pickup.timeFrom(from);
      if (from.next.deadline < pickup.opens - tolerance || from.departure + there > pickup.closes + tolerance)
        continue;
      const firstDetour = there + pickup.timeTo(from.next) - from.leg;
      const isTooFar = this.#floor + weight * firstDetour >= this.price;
      if (isTooFar && this.#random && !this.fleet.network.hasGaps) continue;
      if (tracksTime) carried.join(from.before, there, pickup.own, shift);
      // The detour so far, without the leg that leaves `last`.
      let opened = there - from.leg;
      let overload = 0;
      for (let gap = from, last = pickup; ; ) {
        const { next } = gap;
        overload = Math.max(overload, capacity.overloadOf(gap.aboard, cargo));
        const departure = tracksTime ? carried.soonestEnd() : 0;
        if (
          departure > node.closes + tolerance ||
          this.#base + this.#prices.ofOverload(overload) > this.#ceiling(draft)
        )
          break;
        const leg = node.timeFrom(last);
        const onward = node.timeTo(next);
        const detour = opened + leg + onward;
        if (
          this.#floor + weight * detour < this.price &&
          latenessOf(node, departure + leg, next.deadline - onward) <= tolerance
        ) {
          const doors =
            last === pickup
              ? doorsAdded(gap, pickup, node, next)
              : doorsAdded(from, pickup, pickup, from.next) + doorsAdded(gap, node, node, next);
          const price = this.#priceOf(draft, carried, leg, node, next, detour, stay, overload, doors);
          this.#take(price, draft, node, gap, from, undefined);
        }
        const straight = last.timeTo(next);
        if (next === tail || (isTooFar && this.#random) || departure + straight > next.deadline + tolerance)
          break;
        if (tracksTime) carried.join(carried, straight, next.own, shift);
        opened += straight - next.leg;
        gap = last = next;
      }
    }
  }

  /** No detour makes up for a price above this. */
  #ceiling(draft: Draft): number {
    return this.#random && draft.hasWay ? this.price : this.price + draft.travel * this.#weight;
  }

  /** What the plan's price rises by, where the tour runs through `before` and a leg to the node, and on to `next`. */
  #priceOf(
    draft: Draft,
    before: Timing,
    leg: number,
    node: Node,
    next: Node,
    detour: number,
    stay: number,
    overload: number,
    doors: number,
  ): number {
    const prices = this.#prices;
    const fine = prices.ofOverload(Math.max(overload, draft.overload));
    const price = this.#base + this.#weight * detour + fine + prices.ofDoor * doors;
    if (!this.#traits.tracksTime || price >= this.price) return price;
    const whole = this.#whole;
    const verdict = this.#verdict;
    whole.join(before, leg, node.own, draft.shift);
    whole.join(whole, node.timeTo(next), next.after, draft.shift);
    whole.judge(draft.shift, draft.travel + detour + draft.stay + stay, verdict);
    const lastFinish = this.#lastFinish === -Infinity ? draft.shift.earliest : this.#lastFinish;
    const delay = this.#isBalancing ? Math.max(0, verdict.finish - lastFinish) : 0;
    return price + this.#weight * verdict.cost + prices.ofOvertime(verdict.overtime) + delay;
  }

  #take(
    price: number,
    draft: Draft,
    node: Node,
    gap: Node,
    pickupGap: Node | undefined,
    reload: Reload,
  ): void {
    if (!(price < this.price) || (this.#random && this.#random() < OVERLOOKED_SHARE)) return;
    this.price = price;
    this.draft = draft;
    this.#node = node;
    this.#gap = gap;
    this.#pickupGap = pickupGap;
    this.#reload = reload;
  }
}

const SIDES = ['before', 'after'] as const;
const unloaded = new Cargo();

const cargoOf = (node: Node): Cargo => (node.order as Order).cargo;

/** The least time by which the node's window or a later one is missed, for an arrival at this time. */
function latenessOf({ opens, closes, stay }: Node, arrival: number, leaveBy: number): number {
  const start = arrival < opens ? opens : arrival > closes ? closes : arrival;
  const overrun = start + stay - leaveBy;
  return (arrival > closes ? arrival - closes : 0) + Math.max(overrun, 0);
}

const doorBetween = (one: Node, other: Node): number =>
  other.order && !(one.order && one.place === other.place) ? 1 : 0;

/** How many more doors a tour has with `first`, and `last` if that is another node, between the two others. */
const doorsAdded = (gap: Node, first: Node, last: Node, next: Node): number =>
  doorBetween(gap, first) + doorBetween(first, last) + doorBetween(last, next) - doorBetween(gap, next);
