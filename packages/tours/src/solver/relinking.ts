// Moves that change few legs but shift many stops, which rebuilding would take too many steps to do.
import { below, pick, type Random } from '../random.ts';
import type { Draft } from './draft.ts';
import type { Fleet } from './fleet.ts';
import type { Node } from './node.ts';

const NEIGHBOURS = 10;
const SHARE_OF_VEHICLE_CHANGES = 0.03;

/** What the leg after `cut` and the last leg come to, where the other tour's end follows the cut. */
function legsAfter(draft: Draft, cut: Node, other: Draft, otherCut: Node): number {
  if (otherCut.next === other.tail) return cut === draft.head ? 0 : cut.timeTo(draft.tail);
  const last = other.tail.previous;
  return cut.timeTo(otherCut.next) + last.timeTo(draft.tail) - last.leg;
}

/** The fine that the draft is sure to pay, with the other's end after the cut. */
function fineAfter({ prices, traits }: Fleet, draft: Draft, cut: Node, other: Draft, otherCut: Node): number {
  const { next } = otherCut;
  const load = traits.tracksCargo ? 0 : cut.delivered + other.peak.load - otherCut.delivered;
  const isTimed = traits.tracksTime && next !== other.tail && draft.tail.closes <= other.tail.closes;
  const lateness = isTimed ? cut.departure + cut.timeTo(next) - next.deadline : 0;
  return prices.ofOverload(load - draft.capacity.load) + prices.ofOvertime(lateness - 1e-9);
}

/** What a change of the tour could save besides travel. */
const slackOf = ({ prices }: Fleet, draft: Draft): number =>
  draft.verdict.cost + prices.ofOverload(draft.overload) + prices.ofOvertime(draft.verdict.overtime);

/** Each tour goes on, after its cut, with the rest of the other. False where that is sure to cost too much. */
export function swapEnds(
  fleet: Fleet,
  draft: Draft,
  cut: Node,
  other: Draft,
  otherCut: Node,
  allowedRise: number,
): boolean {
  if (cut.parcels > 0 || otherCut.parcels > 0) return false;
  const emptied =
    Number(cut === draft.head && otherCut.next === other.tail) +
    Number(otherCut === other.head && cut.next === draft.tail);
  const travel =
    legsAfter(draft, cut, other, otherCut) + legsAfter(other, otherCut, draft, cut) - cut.leg - otherCut.leg;
  const room =
    allowedRise + slackOf(fleet, draft) + slackOf(fleet, other) + emptied * fleet.prices.ofLeaving - travel;
  if (
    room < 0 ||
    fineAfter(fleet, draft, cut, other, otherCut) + fineAfter(fleet, other, otherCut, draft, cut) > room
  )
    return false;
  const [rest, otherRest] = [draft.nodes(cut.next), other.nodes(otherCut.next)];
  const mayTake = ({ vehicle }: Draft, nodes: readonly Node[]): boolean =>
    nodes.every(({ order }) => order?.allows(vehicle));
  if (draft.idleOfKind !== other.idleOfKind && !(mayTake(draft, otherRest) && mayTake(other, rest)))
    return false;
  const [start, otherStart] = [
    draft.nodes(draft.head.next, cut.next),
    other.nodes(other.head.next, otherCut.next),
  ];
  draft.assign(start.concat(otherRest));
  other.assign(otherStart.concat(rest));
  draft.dropNeedlessReloads();
  other.dropNeedlessReloads();
  return true;
}

/** Drives from `from` to `to`, and through what lay between them backwards. */
function reverse(draft: Draft, from: Node, to: Node, room: number): boolean {
  const { next: first } = from;
  const { next: end } = to;
  if (from.timeTo(to) + first.timeTo(end) - from.leg - to.leg > room || to.opens > first.closes) return false;
  draft.assign(
    draft.nodes(draft.head.next, first).concat(draft.nodes(first, end).reverse(), draft.nodes(end)),
  );
  return true;
}

/** Drives from `from` straight to `to`, and does what lay between them after `gap`, which is not among that. */
function shift(draft: Draft, from: Node, to: Node, gap: Node, room: number): boolean {
  const [first, last] = [from.next, to.previous];
  const added = from.timeTo(to) + gap.timeTo(first) + last.timeTo(gap.next);
  if (added - from.leg - last.leg - gap.leg > room) return false;
  const isLater = gap.position >= to.position;
  if (isLater ? gap.opens > first.closes : last.opens > gap.next.closes) return false;
  const others = draft.nodes(draft.head.next, first).concat(draft.nodes(to));
  const index = others.indexOf(gap) + 1;
  draft.assign(others.slice(0, index).concat(draft.nodes(first, to), others.slice(index)));
  return true;
}

function relinkWithin(
  fleet: Fleet,
  draft: Draft,
  one: Node,
  other: Node,
  allowedRise: number,
  random: Random,
): boolean {
  const [from, to] = one.position < other.position ? [one, other] : [other, one];
  if (from.next === to || fleet.traits.hasPickups) return false;
  const room = allowedRise + slackOf(fleet, draft);
  const choice = random();
  if (choice < 0.15) return reverse(draft, from, to, room);
  if (choice < 0.3) return reverse(draft, from.previous, to.previous, room);
  const gap = fleet.neighboursOf(from.next)[below(random, NEIGHBOURS)];
  const isOutside =
    gap?.vehicle === draft.vehicle && (gap.position < from.position || gap.position >= to.position);
  return isOutside && shift(draft, from, to, gap, room);
}

/** Makes two stops that lie near each other follow each other. False where it changed nothing. */
export function relink(fleet: Fleet, allowedRise: number, random: Random): boolean {
  const one = fleet.sites[below(random, fleet.sites.length)] as Node;
  if (one.vehicle < 0) return false;
  const draft = fleet.draftOf(one);
  if (random() < SHARE_OF_VEHICLE_CHANGES) {
    const other = pick(random, fleet.drafts) as Draft;
    const isWhole = other.idleOfKind !== draft.idleOfKind && random() < 0.7;
    if (other === draft || !(isWhole || other.size === 0)) return false;
    return swapEnds(fleet, draft, isWhole ? draft.head : one, other, other.head, allowedRise);
  }
  const near = fleet.neighboursOf(one)[below(random, NEIGHBOURS)];
  if (!near || near.vehicle < 0) return false;
  if (near.vehicle !== one.vehicle)
    return swapEnds(fleet, draft, one, fleet.draftOf(near), near.previous, allowedRise);
  if (!relinkWithin(fleet, draft, one, near, allowedRise, random)) return false;
  draft.dropNeedlessReloads();
  return true;
}
