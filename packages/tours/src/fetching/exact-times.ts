// Within its hour, a leg's time may still be far off: a rush hour builds up quickly, and a bus is missed by a minute.
import { at } from '../problem.ts';
import { costOf, type TourLeg, wavesWithin } from './blocks.ts';
import type { Fetcher } from './fetcher.ts';
import { type Budget, HOUR, type Source } from './source.ts';
import type { DatedTour, TimedTour, TourTimer } from './timed-tours.ts';

/** A timing this near to its leg is as good as any. */
const NEAR_ENOUGH = { traffic: 300, timetable: 60 };
/** A plan is left alone while no timing is further off than this, or may be wrong by this share. */
const GOOD_ENOUGH = { gap: HOUR / 2, error: 0.05 };
/** Beside what the fetched legs show, a time is taken to drift by this share an hour: more in the usual rush hours. */
const DRIFT = { calm: 0.03, busy: 0.25 };
const BUSY_HOURS = [
  [6.5, 10.5],
  [16, 20.5],
] as const;
/** Requests beyond the usual ones go only to tours whose end may be off by this share of their length. */
const PRESSING_HARM = 0.02;
/** A wait makes up for the legs before it, so they count for only this much. */
const WEIGHT_BEFORE_A_WAIT = 0.3;
/** Legs that share a request set out within this time, or they would be no better timed than they are. */
const NARROW_SPAN = HOUR / 2;

/** A tour is cut fine where it would break a rule on legs that are this much slower. */
const CUT_FINE = 1.15;
const WEIGHT_IF_CUT_FINE = 2;
const UNITS_TO_MEND_A_TOUR = { cutFine: 8, other: 1 };

const keyOf = ({ from, to }: TourLeg): string => `${from} ${to}`;

function driftAt({ timeOfDay }: Source, moment: number): number {
  const hour = ((timeOfDay + moment) / HOUR) % 24;
  return BUSY_HOURS.some(([from, to]) => from <= hour && hour <= to) ? DRIFT.busy : DRIFT.calm;
}

/** The tour's legs, each with how much one second of it matters. A short tour has no time to make up for any. */
function weighedLegs(
  { legs, timetable, departure }: TimedTour,
  isCutFine: boolean,
): { leg: TourLeg; weight: number }[] {
  const lastWait = timetable?.halts.findLast(({ wait }) => wait > NEAR_ENOUGH.traffic)?.arrival ?? -Infinity;
  const length = Math.max((timetable?.finish ?? 0) - departure, NARROW_SPAN);
  const weightOf = ({ moment }: TourLeg): number =>
    isCutFine ? WEIGHT_IF_CUT_FINE : moment < lastWait ? WEIGHT_BEFORE_A_WAIT : 1;
  return legs.map((leg) => ({ leg, weight: weightOf(leg) / length }));
}

/** Spends what is left on the legs whose times may put their tours furthest off. False where it fetched nothing. */
export async function timeMoreExactly(
  timer: TourTimer,
  fetcher: Fetcher,
  tours: readonly DatedTour[],
  most: Budget,
): Promise<boolean> {
  const { fetched, estimates, source } = fetcher;
  // A better time may break a tour that is cut fine, and mending that takes a request. In any tour it may move a leg out of its hour.
  const slow = (leg: TourLeg) => ({ seconds: CUT_FINE * timer.expectedSeconds(leg) });
  const areCutFine = await timer.inTurns(tours, (tour) => !timer.timed(tour, slow).timetable);
  const toMend = areCutFine.includes(true) ? 1 : 0;
  const budget = {
    units: Math.min(
      most.units,
      fetcher.left.units - UNITS_TO_MEND_A_TOUR[toMend ? 'cutFine' : 'other'] * tours.length,
    ),
    requests: most.requests - toMend,
  };
  const { traffic } = fetched;
  if (estimates.rushHours.areAbsent || budget.requests < 1) return false;
  const nearEnough = NEAR_ENOUGH[traffic === 'timetable' ? 'timetable' : 'traffic'];
  const legsNow = (): TourLeg[] => tours.flatMap((tour) => timer.expected(tour).legs);
  await timer.prepare(tours);
  const rough = tours
    .flatMap((tour, index) => weighedLegs(timer.expected(tour), at(areCutFine, index)))
    .flatMap(({ leg, weight }) => {
      const timing = fetched.timingOf(leg);
      const gap = timing ? fetched.gapOf(timing, leg.moment) : 0;
      if (!timing || gap < nearEnough) return [];
      const drift = (driftAt(source, (leg.moment + timing.moment) / 2) * gap) / HOUR;
      const error = Math.abs(timer.expectedSeconds(leg) / timing.seconds - 1) + drift;
      return [{ leg, gap, error, harm: weight * error * timing.seconds }];
    })
    .sort((a, b) => b.harm - a.harm);
  if (!rough.some(({ gap, error }) => gap > GOOD_ENOUGH.gap || error > GOOD_ENOUGH.error)) return false;

  let requests = Math.min(budget.requests, fetcher.left.requests - toMend);
  const requestsFor = (legs: TourLeg[]): number => {
    const waves = wavesWithin(legs, { ...budget, requests: 1 }, { traffic, span: NARROW_SPAN });
    return waves ? costOf(waves).requests : Infinity;
  };
  const harms = new Map<number, number>();
  const addHarm = ({ vehicle }: TourLeg, harm: number) =>
    harms.set(vehicle, (harms.get(vehicle) ?? 0) + harm);
  for (const { leg, harm } of rough) addHarm(leg, harm);
  const chosen: TourLeg[] = [];
  const step = Math.ceil(rough.length / 50);
  for (let first = 0; first < rough.length; first += step) {
    await source.pause?.();
    const more = rough.slice(first, first + step);
    const legs = more.map(({ leg }) => leg);
    const isPressing = legs.some(({ vehicle }) => (harms.get(vehicle) ?? 0) > PRESSING_HARM);
    const needed = requestsFor([...chosen, ...legs]);
    if (needed > (isPressing ? budget.requests : requests)) continue;
    chosen.push(...legs);
    requests = Math.max(requests, needed);
    for (const { leg, harm } of more) addHarm(leg, -harm);
  }
  const keys = new Set(chosen.map(keyOf));
  // With requests for every leg, one that the earlier ones have moved is timed anew too.
  const hasRoomForAll = Math.min(requests, budget.units) >= legsNow().length;
  const wanted = async (): Promise<TourLeg[]> => {
    await timer.inTurns(tours, (tour) => timer.expected(tour));
    return legsNow().filter(
      (leg) => (hasRoomForAll || keys.has(keyOf(leg))) && !fetched.isTimed(leg, nearEnough),
    );
  };
  const span = hasRoomForAll && traffic === 'timetable' ? 0 : NARROW_SPAN;
  return fetcher.sweep(wanted, { budget: { ...budget, requests }, span, most: budget });
}
