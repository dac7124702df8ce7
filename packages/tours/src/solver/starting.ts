import { at, type Tour } from '../problem.ts';
import { ROUNDING } from '../timing/shift.ts';
import type { Draft } from './draft.ts';
import type { Fleet } from './fleet.ts';
import { NO_CARGO, type Node } from './node.ts';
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
