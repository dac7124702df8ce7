// Within its hour, a leg's time may still be far off: a rush hour builds up quickly, and a bus is missed by a minute.
import { costOf, type TourLeg, wavesWithin } from './blocks.ts';
import type { Fetcher } from './fetcher.ts';
import { HOUR } from './source.ts';
import type { DatedTour, TourTimer } from './timed-tours.ts';

/** A timing this near to its leg is as good as any. */
const NEAR_ENOUGH = { traffic: 300, timetable: 60 };
/** A plan is left alone while no timing is further off than this, or is expected to be wrong by this share. */
const GOOD_ENOUGH = { gap: HOUR / 2, error: 0.05 };
/** Where the fetched legs show no change, a time is taken to drift by this share an hour. */
const DRIFT = 0.05;
/** Legs that share a request set out within this time, or they would be no better timed than they are. */
const NARROW_SPAN = HOUR / 2;

/** A tour is cut fine where it would break a rule on legs that are this much slower. */
const CUT_FINE = 1.15;
const UNITS_TO_MEND_A_TOUR = 8;

const keyOf = ({ from, to }: TourLeg): string => `${from} ${to}`;

/** Spends what is left on the legs whose times are likely to be furthest off. False where it fetched nothing. */
export async function timeMoreExactly(
  timer: TourTimer,
  fetcher: Fetcher,
  tours: readonly DatedTour[],
  keptUnits = 0,
): Promise<boolean> {
  const { fetched, estimates, left } = fetcher;
  // A better time may break a tour that is cut fine, and mending that takes a request.
  const slow = (leg: TourLeg) => ({ seconds: CUT_FINE * timer.expectedSeconds(leg) });
  const toMend = tours.some((tour) => !timer.timed(tour, slow).timetable) ? 1 : 0;
  const budget = {
    units: left.units - Math.max(keptUnits, toMend * UNITS_TO_MEND_A_TOUR * tours.length),
    requests: left.requests - toMend,
  };
  const { traffic } = fetched;
  if (estimates.rushHours.areAbsent || budget.requests < 1) return false;
  const nearEnough = NEAR_ENOUGH[traffic === 'timetable' ? 'timetable' : 'traffic'];
  const legsNow = (): TourLeg[] => tours.flatMap((tour) => timer.expected(tour).legs);
  const rough = legsNow()
    .flatMap((leg) => {
      const timing = fetched.timingOf(leg);
      const gap = timing ? fetched.gapOf(timing, leg.moment) : 0;
      if (!timing || gap < nearEnough) return [];
      const error = Math.abs(timer.expectedSeconds(leg) / timing.seconds - 1);
      return [{ leg, gap, error, secondsOff: timing.seconds * (error + (DRIFT * gap) / HOUR) }];
    })
    .sort((a, b) => b.secondsOff - a.secondsOff);
  if (!rough.some(({ gap, error }) => gap > GOOD_ENOUGH.gap || error > GOOD_ENOUGH.error)) return false;

  const fits = (legs: TourLeg[]): boolean => {
    const waves = wavesWithin(legs, budget, { traffic, span: NARROW_SPAN });
    return waves !== undefined && costOf(waves).requests <= budget.requests;
  };
  const chosen: TourLeg[] = [];
  const step = Math.ceil(rough.length / 50);
  for (let first = 0; first < rough.length; first += step) {
    await fetcher.source.pause?.();
    const more = rough.slice(first, first + step).map(({ leg }) => leg);
    if (fits([...chosen, ...more])) chosen.push(...more);
  }
  const keys = new Set(chosen.map(keyOf));
  // With requests for every leg, one that the earlier ones have moved is timed anew too.
  const hasRoomForAll = Math.min(budget.requests, budget.units) >= legsNow().length;
  const wanted = (): TourLeg[] =>
    legsNow().filter((leg) => (hasRoomForAll || keys.has(keyOf(leg))) && !fetched.isTimed(leg, nearEnough));
  const span = hasRoomForAll && traffic === 'timetable' ? 0 : NARROW_SPAN;
  return fetcher.sweep(wanted, { budget, span, most: budget });
}
