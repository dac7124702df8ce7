// Two times that belong together, such as the ends of a window, where either may be a bare time of day.
import { DAY_MS } from './calendar.ts';
import { instantOf } from './instant.ts';
import type { TimeReading } from './read-time.ts';
import type { Zone } from './zone.ts';

/** 01:00 after 23:00 is past midnight, but 12:00 after 14:00 is two hours too early. The line runs here. */
const HALF_A_DAY_MS = DAY_MS / 2;
/** From a start to its own end, a night may be longer: 18:00 to 08:00. This is the rest of the day. */
const SHORTEST_DAY_MS = (DAY_MS * 10) / 24;

type Clock = TimeReading & { kind: 'clock' };

const isBareClock = (reading: TimeReading): reading is Clock =>
  reading.kind === 'clock' && reading.day === undefined;

const onDayOf = (clock: Clock, epochMs: number, zone: Zone): number =>
  instantOf({ ...clock, day: 'today' }, zone, new Date(epochMs)).getTime();

/** As the end of something, 00:00 is the midnight that closes the day. */
export const asEnd = (reading: TimeReading): TimeReading =>
  isBareClock(reading) && reading.sinceMidnightMs === 0 ? { ...reading, sinceMidnightMs: DAY_MS } : reading;

/**
 * A time that is meant to follow the anchor. A time of day is on the anchor's day, unless that puts it half a
 * day or more before the anchor. A weekday is the anchor's own day, or the next of that name.
 */
export function instantFollowing(
  reading: TimeReading,
  anchor: Date,
  zone: Zone,
  now: Date,
  pastMs: number = HALF_A_DAY_MS,
): Date {
  if (reading.kind !== 'clock' || reading.day === 'today' || reading.day === 'tomorrow')
    return instantOf(reading, zone, now);
  const midnight = onDayOf({ ...reading, sinceMidnightMs: 0 }, anchor.getTime(), zone);
  const first = instantOf(reading, zone, new Date(midnight), 0);
  const isPastMidnight = isBareClock(reading) && anchor.getTime() - first.getTime() >= pastMs;
  return isPastMidnight ? instantOf({ ...reading, day: 'tomorrow' }, zone, anchor) : first;
}

/** The end of what begins at `start`, such as a shift. */
export const endFollowing = (reading: TimeReading, start: Date, zone: Zone, now: Date): Date =>
  instantFollowing(asEnd(reading), start, zone, now, SHORTEST_DAY_MS);

/** A bare time of day that is meant to come before `end`: on its day, or the evening before. */
function instantPreceding(clock: Clock, end: Date, zone: Zone): Date {
  const lastMoment = end.getTime() - 1;
  const sameDay = onDayOf(clock, lastMoment, zone);
  return new Date(
    sameDay - end.getTime() >= SHORTEST_DAY_MS ? onDayOf(clock, lastMoment - DAY_MS, zone) : sameDay,
  );
}

export interface TimeWindow<Time> {
  earliest?: Time;
  latest?: Time;
}

/** The window that goes with a departure. An end with no day takes it from the other. It may end before it starts. */
export function windowAfter(
  { earliest, latest }: TimeWindow<TimeReading>,
  departure: Date,
  zone: Zone,
  now: Date,
): TimeWindow<Date> {
  if (earliest && isBareClock(earliest) && latest) {
    const end = instantFollowing(asEnd(latest), departure, zone, now);
    return { earliest: instantPreceding(earliest, end, zone), latest: end };
  }
  const start = earliest && instantFollowing(earliest, departure, zone, now);
  if (start && latest && isBareClock(latest))
    return { earliest: start, latest: endFollowing(latest, start, zone, now) };
  return { earliest: start, latest: latest && instantFollowing(asEnd(latest), departure, zone, now) };
}
