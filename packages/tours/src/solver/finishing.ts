import type { Fleet } from './fleet.ts';
import { insertRun } from './insert.ts';
import type { Tour } from './tour.ts';

function addUnplanned(fleet: Fleet): boolean {
  // Where not all fit, the lightest first make the most.
  const lightestFirst = fleet.unplanned().sort((a, b) => a.load - b.load);
  const added = lightestFirst.filter((node) => {
    const before = fleet.score();
    return insertRun(fleet, [node]) && fleet.keepIfBetter(before);
  });
  return added.length > 0;
}

/** Tries a change on each pair of tours, and keeps the first that makes the plan better. */
const improvePair = (fleet: Fleet, change: (tour: Tour, other: Tour) => void): boolean =>
  fleet.tours.some((tour) =>
    fleet.tours.some((other) => {
      if (tour === other || other.size === 0) return false;
      const before = fleet.score();
      change(tour, other);
      return fleet.keepIfBetter(before);
    }),
  );

const append = (tour: Tour, other: Tour): void =>
  tour.insert(tour.tail.previous, other.remove(other.head.next, Infinity));

const shareOneStop = (tour: Tour, other: Tour): void =>
  tour.insert(tour.head, tour.size === 0 ? other.remove(other.tail.previous, 1) : []);

/**
 * Makes sure of what a random search only makes likely: no unplanned stop fits into any gap, no vehicle is
 * sent that another could stand in for, and with `balance` none is idle that could help.
 */
export function finish(fleet: Fleet): void {
  const change = fleet.problem.balance ? shareOneStop : append;
  while (addUnplanned(fleet) || improvePair(fleet, change));
}
