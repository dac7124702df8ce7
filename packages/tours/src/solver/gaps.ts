// Walks the gaps of one tour, and bids for those that could take an order. A gap is named by the node before it.
import type { Draft } from './draft.ts';
import { Cargo, type Node, type Order } from './node.ts';
import type { Offer } from './offer.ts';

/** The least time by which the node's window or a later one is missed, for an arrival at this time. */
function latenessOf({ opens, closes, stay }: Node, arrival: number, leaveBy: number): number {
  const start = Math.min(Math.max(arrival, opens), closes);
  return Math.max(0, arrival - closes) + Math.max(0, start + stay - leaveBy);
}

const doorBetween = (one: Node, other: Node): number =>
  other.order && !(one.order && one.place === other.place) ? 1 : 0;

/** How many more doors a tour has with `first`, and `last` if that is another node, in the gap. */
const doorsAdded = ({ traits }: Offer, gap: Node, first: Node, last: Node): number =>
  traits.sharesPlaces
    ? doorBetween(gap, first) +
      doorBetween(first, last) +
      doorBetween(last, gap.next) -
      doorBetween(gap, gap.next)
    : 0;

const beforeReload = new Cargo();

/** The stop does not fit with the load that is aboard at the gap, but may just after a reload there, or just before. */
function bidWithReload(
  offer: Offer,
  draft: Draft,
  { cargo }: Order,
  node: Node,
  gap: Node,
  isAfter: boolean,
): void {
  const reload = draft.spareReload as Node;
  const one = isAfter ? reload : node;
  const other = isAfter ? node : reload;
  const detour = gap.timeTo(one) + one.timeTo(other) + other.timeTo(gap.next) - gap.leg;
  if (!offer.isWithinReach(detour, 0)) return;
  beforeReload.add(gap.peak, gap.due, -1);
  if (draft.capacity.overloadOf(isAfter ? gap.aboard : beforeReload, cargo) > 0) return;
  if (offer.traits.tracksTime) offer.carried.join(gap.before, gap.timeTo(one), one.own, draft.shift);
  const doors = doorsAdded(offer, gap, node, node);
  const price = offer.priceOf(
    draft,
    offer.carried,
    one.timeTo(other),
    other,
    gap.next,
    detour,
    0,
    doors,
    reload.stay,
  );
  offer.bid(price, draft, node, gap, isAfter ? gap : node);
}

/** For an order without a pick-up, in the gaps from `first` up to `end`, without that. */
export function bidForSingle(
  offer: Offer,
  draft: Draft,
  order: Order,
  node: Node,
  first: Node,
  end: Node,
): void {
  const { inbound, outbound } = node;
  const { floor, weight, tolerance, traits } = offer;
  const lastDeparture = node.closes + tolerance;
  const firstDeadline = node.opens + node.stay - tolerance;
  for (let gap = first; gap !== end && gap.departure <= lastDeparture; gap = gap.next) {
    const { next } = gap;
    if (next.deadline < firstDeadline) continue;
    const there = inbound[gap.place] as number;
    const onward = outbound[next.place] as number;
    const detour = there + onward - gap.leg;
    if (floor + weight * detour >= offer.price) continue;
    if (traits.tracksTime && latenessOf(node, gap.departure + there, next.deadline - onward) > tolerance)
      continue;
    const overload = traits.tracksCargo
      ? Math.max(offer.overload, draft.capacity.overloadOf(gap.peak, order.cargo))
      : offer.overload;
    if (overload > 0 && draft.spareReload) {
      bidWithReload(offer, draft, order, node, gap, true);
      bidWithReload(offer, draft, order, node, gap, false);
    } else {
      const doors = doorsAdded(offer, gap, node, node);
      offer.bid(
        offer.priceOf(draft, gap.before, there, node, next, detour, overload, doors),
        draft,
        node,
        gap,
      );
    }
  }
}

/** By position: the least detour for the delivery in any later gap. It spares most pick-up gaps their walk. */
let leastLater = new Float64Array(0);

function findLeastLater(offer: Offer, draft: Draft, node: Node): void {
  if (leastLater.length <= draft.size) leastLater = new Float64Array(2 * draft.size + 1);
  const tolerance = offer.mayAssume ? offer.tolerance : Infinity;
  let least = Infinity;
  for (let gap = draft.tail.previous; gap !== draft.head; gap = gap.previous) {
    leastLater[gap.position] = least;
    if (gap.departure > node.closes + tolerance) continue;
    const there = node.timeFrom(gap);
    const onward = node.timeTo(gap.next);
    const detour = there + onward - gap.leg;
    if (detour < least && latenessOf(node, gap.departure + there, gap.next.deadline - onward) <= tolerance)
      least = detour;
  }
  leastLater[0] = least;
}

/** Picks the load up in the gap `from`, and tries the delivery at each step of carrying it along the tour. */
function carry(offer: Offer, draft: Draft, { cargo }: Order, pickup: Node, node: Node, from: Node): void {
  const { carried, tolerance, traits } = offer;
  const there = pickup.timeFrom(from);
  const firstDetour = there + pickup.timeTo(from.next) - from.leg;
  if (traits.tracksTime) carried.join(from.before, there, pickup.own, draft.shift);
  let overload = Math.max(offer.overload, draft.capacity.overloadOf(from.aboard, cargo));
  for (let gap = from, last = pickup; ; gap = last = gap.next) {
    const { next } = gap;
    const departure = traits.tracksTime ? carried.soonestEnd() : from.departure;
    const leg = node.timeFrom(last);
    const onward = node.timeTo(next);
    const detour = (gap === from ? there : firstDetour) + leg + onward - gap.leg;
    if (
      offer.isWithinReach(detour, overload) &&
      latenessOf(node, departure + leg, next.deadline - onward) <= tolerance
    ) {
      const doors =
        gap === from
          ? doorsAdded(offer, gap, pickup, node)
          : doorsAdded(offer, from, pickup, pickup) + doorsAdded(offer, gap, node, node);
      offer.bid(
        offer.priceOf(draft, carried, leg, node, next, detour, overload, doors),
        draft,
        node,
        gap,
        from,
      );
    }
    if (next === draft.tail) return;
    overload = Math.max(overload, draft.capacity.overloadOf(next.aboard, cargo));
    if (!offer.isWithinReach(firstDetour + (leastLater[gap.position] as number), overload)) return;
    const straight = last.timeTo(next);
    const lastArrival = (offer.mayAssume ? next.deadline : next.closes) + tolerance;
    if (departure > node.closes + tolerance || departure + straight > lastArrival) return;
    if (traits.tracksTime) carried.join(carried, straight, next.own, draft.shift);
  }
}

/** For an order with a pick-up, in all gaps of the tour. */
export function bidForPair(offer: Offer, draft: Draft, order: Order, pickup: Node, node: Node): void {
  const lastArrival = pickup.closes + offer.tolerance;
  const firstDeadline = pickup.opens + pickup.stay - offer.tolerance;
  const across = pickup.timeTo(node);
  let hasLeastLater = false;
  for (let from = draft.head; from !== draft.tail && from.departure <= lastArrival; from = from.next) {
    const { next } = from;
    const there = pickup.timeFrom(from);
    if (next.deadline < firstDeadline || from.departure + there > lastArrival) continue;
    const detour = there + pickup.timeTo(next) - from.leg;
    const isNextWithinReach = offer.isWithinReach(
      there + across + node.timeTo(next) - from.leg,
      offer.overload,
    );
    if (!isNextWithinReach && offer.mayAssume && draft.hasWay && !offer.isWithinReach(detour, offer.overload))
      continue;
    if (!hasLeastLater) findLeastLater(offer, draft, node);
    hasLeastLater = true;
    const least = detour + (leastLater[from.position] as number);
    if (isNextWithinReach || offer.isWithinReach(least, offer.overload))
      carry(offer, draft, order, pickup, node, from);
  }
}
