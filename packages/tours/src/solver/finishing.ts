import { sum } from '../problem.ts';
import type { Draft } from './draft.ts';
import type { Fleet } from './fleet.ts';
import type { Order } from './node.ts';
import { Placing } from './placing.ts';
import { swapEnds } from './relinking.ts';
import type { Turns } from './turns.ts';

export const bulkOf = ({ cargo }: Order): number => cargo.load + cargo.volume;

/** Whether there is more to load at the start than all vehicles take. */
export function isOverbooked({ orders, drafts }: Fleet): boolean {
  const loaded = orders.filter(({ pickup }) => !pickup);
  const exceeds = (measure: 'load' | 'volume'): boolean =>
    sum(loaded.map(({ cargo }) => cargo[measure])) > sum(drafts.map(({ capacity }) => capacity[measure]));
  return !drafts.some(({ spareReload }) => spareReload) && (exceeds('load') || exceeds('volume'));
}

/** Puts each unplanned stop where it costs least. False where none fits. */
export async function addUnplanned(fleet: Fleet, turns: Turns): Promise<boolean> {
  const placing = new Placing(fleet);
  // Where not all fit, the lightest first make the most. Otherwise the farthest give the tours their shape.
  const rank = isOverbooked(fleet) ? bulkOf : ({ remoteness }: Order): number => -remoteness;
  const isFree = ({ allowed }: Order): number => Number(allowed === undefined);
  let hasAdded = false;
  for (const order of fleet
    .unplanned()
    .sort((a, b) => a.level - b.level || isFree(a) - isFree(b) || rank(a) - rank(b))) {
    if (turns.isOver) await turns.next();
    if (!placing.anywhere(order)) continue;
    for (const draft of fleet.changed) draft.dropNeedlessReloads();
    if (fleet.areChangesSound()) hasAdded = fleet.keep();
    else fleet.takeBack();
  }
  return hasAdded;
}

const append = (fleet: Fleet, draft: Draft, other: Draft): boolean =>
  draft.size > 0 && swapEnds(fleet, draft, draft.tail.previous, other, other.head, 0);

function shareLastDoor(fleet: Fleet, draft: Draft, other: Draft): boolean {
  if (draft !== draft.idleOfKind.at(-1)) return false;
  let cut = other.tail.previous;
  while (cut !== other.head && (cut.parcels > 0 || cut.next === other.tail || cut.place === cut.next.place))
    cut = cut.previous;
  return cut !== other.head && swapEnds(fleet, draft, draft.head, other, cut, fleet.network.span);
}

/** Tries a change on each pair of tours, and keeps those that make the plan better. */
async function improvePairs(fleet: Fleet, turns: Turns): Promise<boolean> {
  const change = fleet.problem.balance ? shareLastDoor : append;
  let score = fleet.score();
  let hasImproved = false;
  for (const draft of fleet.drafts) {
    for (const other of fleet.drafts) {
      if (draft === other || other.size === 0 || !change(fleet, draft, other)) continue;
      if (fleet.keepIfBetter(score)) [score, hasImproved] = [fleet.score(), true];
      if (turns.isOver) await turns.next();
    }
    if (turns.isOver) await turns.next();
  }
  return hasImproved;
}

/**
 * Makes sure of what a random search only makes likely: no unplanned stop fits into any gap, no vehicle is
 * sent that another could stand in for at no cost, and with `balance` none is idle that could help.
 */
export async function finish(fleet: Fleet, turns: Turns): Promise<void> {
  while ((await addUnplanned(fleet, turns)) || (await improvePairs(fleet, turns)));
}
