// What the times of a call mean. Most are a bare time of day, which takes its day from the departure.
import {
  asEnd,
  endFollowing,
  instantFollowing,
  instantOf,
  type TimeReading,
  type TimeWindow,
  windowAfter,
  type Zone,
} from '@mcp-2gis/time';
import { secondsAfter } from '../time/clock.ts';
import type { TripInput, VehicleInput } from './input.ts';

const NOW: TimeReading = { kind: 'now' };
export const DAY_SECONDS = 24 * 3600;

/** The times of one entry of `fleet`, or of all vehicles where there is none. */
interface Shift {
  departure: Date;
  finishBy: Date | undefined;
  break: TimeWindow<Date> | undefined;
}

export interface TripClock {
  now: Date;
  /** The earliest that any tour may leave, in whole seconds so that the times of the result add up. */
  departure: Date;
  /** Whether that is now, for want of a time in the call. */
  leavesNow: boolean;
  finishBy: Date | undefined;
  shifts: Shift[];
  /** The last moment that `finish_by` or `max_hours` lets a tour last until. */
  reach: Date | undefined;
  /** Whether every tour has to be over by `reach`. */
  isBounded: boolean;
}

export const secondsInto = ({ departure }: Pick<TripClock, 'departure'>, instant: Date): number =>
  (instant.getTime() - departure.getTime()) / 1000;

const earliestOf = (dates: Date[]): Date =>
  new Date(Math.floor(Math.min(...dates.map(Number)) / 1000) * 1000);

export const isBareClock = (reading: TimeReading): reading is TimeReading & { kind: 'clock' } =>
  reading.kind === 'clock' && reading.day === undefined;

/** Where every vehicle has a departure and the trip has none, the first shift of the day sets the day. */
function firstShift(
  fleet: readonly VehicleInput[],
  zoneOf: (entry: number) => Zone,
  now: Date,
): Date | undefined {
  const starts = fleet.flatMap(({ departure_time }, entry) =>
    departure_time ? [{ departure_time, entry }] : [],
  );
  if (starts.length === 0 || starts.length < fleet.length) return undefined;
  const clocks = starts.flatMap(({ departure_time: time }) =>
    isBareClock(time) ? [time.sinceMidnightMs] : [],
  );
  return earliestOf(
    starts
      .filter(
        ({ departure_time: time }) => !isBareClock(time) || time.sinceMidnightMs === Math.min(...clocks),
      )
      .map(({ departure_time, entry }) => instantOf(departure_time, zoneOf(entry), now)),
  );
}

/** `zoneOf` gives the zone at the start of an entry of `fleet`, or at the trip's start for none. */
export function tripClock(input: TripInput, now: Date, zoneOf: (entry?: number) => Zone): TripClock {
  const { fleet = [{}], departure_time } = input;
  const given = departure_time ? instantOf(departure_time, zoneOf(), now) : firstShift(fleet, zoneOf, now);
  const usual = earliestOf([given ?? now]);
  const isNow =
    (departure_time ?? NOW).kind === 'now' && secondsInto({ departure: usual }, now) < 1 && usual <= now;
  const endOf = (time: TimeReading | undefined, after: Date, zone: Zone): Date | undefined =>
    time && endFollowing(time, after, zone, now);
  const finishBy = endOf(input.finish_by, usual, zoneOf());
  const shifts = fleet.map((vehicle: VehicleInput, entry): Shift => {
    const zone = zoneOf(entry);
    const start = earliestOf([
      vehicle.departure_time ? instantFollowing(vehicle.departure_time, usual, zone, now) : usual,
    ]);
    return {
      // A shift that is under way goes on from now.
      departure: isNow && start < usual ? usual : start,
      finishBy: endOf(vehicle.finish_by, start, zone) ?? finishBy,
      break: vehicle.break && windowAfter(vehicle.break, start, zone, now),
    };
  });
  const departure = earliestOf(shifts.map((shift) => shift.departure));
  const ends = shifts.flatMap((shift, entry) => {
    const hours = input.fleet?.[entry]?.max_hours;
    return shift.finishBy ?? (hours === undefined ? [] : secondsAfter(shift.departure, hours * 3600));
  });
  return {
    now,
    departure,
    leavesNow: isNow && Number(departure) === Number(usual),
    finishBy,
    shifts,
    reach: ends.length > 0 ? new Date(Math.max(...ends.map(Number))) : undefined,
    isBounded: shifts.every((shift) => shift.finishBy),
  };
}

/**
 * A window of bare times that is over by the departure is missed. But it means its next turn where that begins
 * on the day of the departure, as one that runs overnight does, or where the tours may last until then.
 */
export function windowIn(clock: TripClock, given: TimeWindow<TimeReading>, zone: Zone): TimeWindow<Date> {
  const { departure, now, reach } = clock;
  const window = windowAfter(given, departure, zone, now);
  const isBare = [given.earliest, given.latest].every((time) => !time || isBareClock(time));
  if (!isBare || !window.latest || window.latest >= departure) return window;
  const next = windowAfter(given, secondsAfter(window.latest, DAY_SECONDS - 2 * 3600), zone, now);
  const midnight = instantFollowing(asEnd({ kind: 'clock', sinceMidnightMs: 0 }), departure, zone, now);
  const opens = next.earliest ?? midnight;
  return opens < midnight || (reach && opens < reach) ? next : window;
}
