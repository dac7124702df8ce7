import { at, type Tour } from '../problem.ts';
import { isBetter } from '../score.ts';
import { ROUNDING } from '../timing/shift.ts';
import type { Draft } from './draft.ts';
import { addUnplanned } from './finishing.ts';
import type { Fleet } from './fleet.ts';
import { NO_CARGO, type Node, type Order } from './node.ts';
import { Placing } from './placing.ts';
import { FEW_SITES } from './rebuilding.ts';
import type { Turns } from './turns.ts';

/** The tour's nodes, without stops that the vehicle may not take, that are there twice, or that lack a half. */
function nodesOf(fleet: Fleet, draft: Draft, { visits }: Tour): Node[] {
  const seen = new Set<Node>();
  const delivered = new Set<number>();
  for (const { stop, pickup, alternative = -1, reload } of visits) {
    const order = at(fleet.orders, stop);
    const node = pickup ? order.pickup : order.sites[alternative + 1];
    if (reload && draft.spareReload) seen.add(draft.takeReload());
    if (!node || order.placed || delivered.has(stop) || !order.allows(draft.vehicle)) continue;
    if (!pickup && order.pickup && !seen.has(order.pickup)) continue;
    if (!pickup) delivered.add(stop);
    seen.add(node);
  }
  return [...seen].filter(({ order }) => !order || delivered.has(order.stop));
}

/** The first visit that the vehicle cannot reach, or reaches late. Where the whole tour is at fault, the last. */
function culpritIn(draft: Draft, { network }: Fleet): Node {
  const visits = draft.nodes().filter(({ order }) => order);
  const isAtFault = (node: Node): boolean => {
    const { previous, closes, aboard } = node;
    const isOverloaded = draft.capacity.overloadOf(aboard, NO_CARGO) > 0;
    return (
      previous.leg >= network.noWay || previous.departure + previous.leg > closes + ROUNDING || isOverloaded
    );
  };
  return visits.find(isAtFault) ?? at(visits, visits.length - 1);
}

/** Gives an idle fleet these tours, without the stops that would break a rule. */
export async function startFrom(fleet: Fleet, tours: readonly Tour[], turns: Turns): Promise<void> {
  for (const tour of tours) {
    const draft = at(fleet.drafts, tour.vehicle);
    if (draft.size > 0) continue;
    draft.assign(nodesOf(fleet, draft, tour));
    for (;;) {
      if (turns.isOver) await turns.next();
      draft.dropNeedlessReloads();
      if (draft.isSound) break;
      const { placed, pickup } = culpritIn(draft, fleet).order ?? {};
      for (const node of [placed, pickup]) if (node) draft.detach(node);
      draft.refresh();
    }
  }
  fleet.keep();
}

/** False where the order lacks a straight way from a start or to an end, but another stop could lead there. */
function isJudgedAlone({ drafts, network, sites: all }: Fleet, { sites, pickup }: Order): boolean {
  const hasWay = (time: number): boolean => time < network.noWay;
  const isDirect = (site: Node): boolean =>
    drafts.every(({ head, tail }) =>
      hasWay(head.timeTo(pickup ?? site) + (pickup?.timeTo(site) ?? 0) + site.timeTo(tail)),
    );
  const isIsland = (site: Node): boolean =>
    all.every(
      (other) => other.place === site.place || !(hasWay(site.timeFrom(other)) || hasWay(site.timeTo(other))),
    );
  return sites.every((site) => isDirect(site) || isIsland(site));
}

/** Marks the orders that fail even alone, so that the search spends nothing on them. The fleet must be idle. */
async function markHopeless(fleet: Fleet, turns: Turns): Promise<void> {
  // Among few stops, the search can afford to find the odd one that is quicker to reach by way of another.
  if (fleet.sites.length <= FEW_SITES) return;
  const placing = new Placing(fleet);
  for (const order of fleet.orders) {
    if (turns.isOver) await turns.next();
    order.isHopeless = !placing.fitsAlone(order) && isJudgedAlone(fleet, order);
  }
}

/** The given tours as far as they hold, with every other stop that fits. */
export async function makeFirstPlan(fleet: Fleet, tours: readonly Tour[], turns: Turns): Promise<void> {
  await markHopeless(fleet, turns);
  await startFrom(fleet, tours, turns);
  await addUnplanned(fleet, turns);
  const lowestPlanned = Math.max(...fleet.orders.map(({ placed, level }) => (placed ? level : 0)));
  if (tours.length === 0 || !fleet.unplanned().some(({ level }) => level < lowestPlanned)) return;
  // A stop that outranks planned ones may need the room of more than any move takes out.
  const [given, score] = [fleet.snapshot(), fleet.score()];
  await fleet.load(
    given.map(() => []),
    turns,
  );
  await addUnplanned(fleet, turns);
  if (!isBetter(fleet.score().slice(0, fleet.priorities.length), score)) await fleet.load(given, turns);
}
