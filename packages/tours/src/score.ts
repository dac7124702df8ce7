import { at, type Problem, sitesOf, sum, timeBetween } from './problem.ts';

/** What a plan's worth depends on, for each vehicle that leaves. */
export interface Totals {
  /** Travel, with waiting and leaving late at their weights. */
  cost: number;
  /** The sum of its stays. */
  stay: number;
  finish: number;
  /** How many of its visits are at another place than the visit before. */
  doors: number;
}

/** The first figure decides, then the next, and less is better. */
export type Score = readonly number[];

export function isBetter(score: Score, other: Score): boolean {
  const differs = (figure: number, index: number): boolean =>
    Math.abs(figure - at(other, index)) > 1e-9 + 1e-13 * Math.abs(figure);
  const deciding = score.findIndex(differs);
  return deciding >= 0 && at(score, deciding) < at(other, deciding);
}

/** Among more places than this, the charge rests on an even sample of them. */
const SAMPLED_PLACES = 100;

/**
 * What a vehicle must save to be worth sending, with `spareVehicles`: the most that cutting a tour in two
 * can save in travel. For tours that come back it is about 0.
 */
export function vehicleCharge({ times, stops, vehicles, balance, spareVehicles }: Problem): number {
  if (!spareVehicles || balance || vehicles.length < 2) return 0;
  const all = [...new Set(stops.flatMap(sitesOf).map(({ place }) => place))];
  const places = all.filter((_, index) => index % Math.ceil(all.length / SAMPLED_PLACES) === 0);
  const outward = places.map((to) => Math.min(...vehicles.map(({ start }) => timeBetween(times, start, to))));
  let charge = 0;
  for (const from of places) {
    const homeward = Math.min(...vehicles.map(({ end }) => timeBetween(times, from, end)));
    for (const [index, to] of places.entries()) {
      const saving = timeBetween(times, from, to) - homeward - at(outward, index);
      if (saving > charge && saving < Infinity) charge = saving;
    }
  }
  return charge;
}

/** `unplanned` counts the stops left out, for each priority from the highest down. */
export function scoreOf(
  { balance }: Problem,
  charge: number,
  unplanned: readonly number[],
  tours: readonly Totals[],
): Score {
  const finishes = tours.map(({ finish }) => finish);
  const doors = sum(tours.map((tour) => tour.doors));
  if (!balance)
    return [...unplanned, sum(tours.map(({ cost }) => cost + charge)), tours.length, doors, sum(finishes)];
  // One late window can fix the last finish. The squares then still share the work evenly, and keep it small.
  const unevenWork = Math.hypot(...tours.map(({ cost, stay }) => cost + stay));
  const lastFinish = tours.length > 0 ? Math.max(...finishes) : 0;
  return [...unplanned, doors, lastFinish, -tours.length, unevenWork, sum(finishes)];
}
