import type { Point } from '@mcp-2gis/geo';
import { formatLocal, instantOf, type TimeReading, type Zone, zoneAt } from '@mcp-2gis/time';
import type { CallContext } from '../context.ts';

export interface Somewhere {
  point: Point;
  /** As 2GIS states it. */
  utcOffsetMinutes?: number;
}

export const zoneOf = (context: CallContext, { point, utcOffsetMinutes }: Somewhere): Zone =>
  zoneAt(point, context.now(), utcOffsetMinutes);

export const localTime = (context: CallContext, instant: Date, where: Somewhere): string =>
  formatLocal(instant, zoneOf(context, where));

export const secondsAfter = (instant: Date, seconds: number): Date =>
  new Date(instant.getTime() + seconds * 1000);

/** Whole seconds in UTC, as in 2GIS's samples. */
export const rfc3339 = (instant: Date): string => instant.toISOString().replace(/\.\d+/, '');

/** A time typed a moment ago is not in the past. */
const GRACE_SECONDS = 120;

/** Models often have the wrong date, so a past time is said. */
export function warnIfPast(context: CallContext, instant: Date, where: Somewhere, advice = ''): void {
  if (secondsAfter(instant, GRACE_SECONDS) >= context.now()) return;
  const [asked, now] = [instant, context.now()].map((time) => localTime(context, time, where));
  context.warn('time_in_past', `${asked} has passed: it is ${now} there.${advice}`);
}

/** A time with no offset is local time at the place. */
export function instantAt(context: CallContext, reading: TimeReading, where: Somewhere): Date {
  const instant = instantOf(reading, zoneOf(context, where), context.now());
  warnIfPast(
    context,
    instant,
    where,
    reading.kind === 'clock' ? ' If a later day was meant, give its date.' : '',
  );
  return instant;
}

/** When a trip starts. Undefined is now, in live traffic. */
export function departureOf(
  context: CallContext,
  reading: TimeReading | undefined,
  where: Somewhere,
): Date | undefined {
  return reading && reading.kind !== 'now' ? instantAt(context, reading, where) : undefined;
}

/** A time that the caller gave, as a result states it. */
export function statedTime(
  context: CallContext,
  reading: TimeReading | undefined,
  where: Somewhere,
): string | undefined {
  return reading && localTime(context, instantAt(context, reading, where), where);
}

/** A time of day, or of a weekday, that goes with a departure is read as if it were said then. */
export function afterDeparture(
  context: CallContext,
  reading: TimeReading,
  departure: Date,
  where: Somewhere,
): TimeReading {
  if (reading.kind !== 'clock' || reading.day === 'today' || reading.day === 'tomorrow') return reading;
  return { kind: 'instant', epochMs: instantOf(reading, zoneOf(context, where), departure).getTime() };
}
