import { DAY_MS, MINUTE_MS, startOfDay, type WallTime, type Weekday, weekdayOf } from './calendar.ts';
import { type Hours, readSpans, readWeek, type Span } from './hours.ts';
import { instantsShowing, wallTimeAt, type Zone } from './zone.ts';

export interface OpenStatus {
  open: boolean;
  /** When that next changes. Absent where it does not in eight days, or before a day of unknown hours. */
  until?: Date;
}

const DAYS_AHEAD = 8;

/** Undefined means unknown, which is not closed. */
export function openStatus(hours: Hours, instant: Date, zone: Zone): OpenStatus | undefined {
  const week = readWeek(hours);
  const at = instant.getTime();
  const today = startOfDay(wallTimeAt(at, zone));
  if (!spansOn(today, hours, week)) return undefined;

  const toInstant = (midnight: WallTime, minutes: number): number =>
    instantsShowing(midnight + minutes * MINUTE_MS, zone)[0];
  const periodsOf = (midnight: WallTime, spans: Span[]): Period[] =>
    spans
      .map(({ start, end }) => ({ opens: toInstant(midnight, start), closes: toInstant(midnight, end) }))
      .filter(({ opens, closes }) => closes > opens && closes > at);

  const yesterday = today - DAY_MS;
  const lastNight = spansOn(yesterday, hours, week);
  const periods = periodsOf(yesterday, lastNight ?? []);
  let status = statusIn(periods, at);
  let settled = false;
  for (let midnight = today; !settled && midnight <= today + DAYS_AHEAD * DAY_MS; midnight += DAY_MS) {
    const spans = spansOn(midnight, hours, week);
    if (!spans) break;
    periods.push(...periodsOf(midnight, spans));
    status = statusIn(periods, at);
    // No later day's hours reach back before its midnight.
    settled = status.changes < toInstant(midnight + DAY_MS, 0);
  }

  const usualLastNight = week?.[weekdayOf(yesterday)] ?? [];
  const mayStillBeOpen = !lastNight && statusIn(periodsOf(yesterday, usualLastNight), at).open;
  if (!status.open && mayStillBeOpen) return undefined;
  return settled ? { open: status.open, until: new Date(status.changes) } : { open: status.open };
}

interface Period {
  opens: number;
  closes: number;
}

/** Takes periods that close after `at`. */
function statusIn(periods: Period[], at: number): { open: boolean; changes: number } {
  let openUntil = at;
  for (const { opens, closes } of periods.toSorted((a, b) => a.opens - b.opens)) {
    if (opens <= openUntil) openUntil = Math.max(openUntil, closes);
  }
  if (openUntil > at) return { open: true, changes: openUntil };
  return { open: false, changes: Math.min(...periods.map(({ opens }) => opens)) };
}

/** Undefined where the day's hours are unknown. */
function spansOn(midnight: WallTime, hours: Hours, week?: Record<Weekday, Span[]>): Span[] | undefined {
  const date = new Date(midnight).toISOString().slice(0, 10);
  if ((hours.validFrom && date < hours.validFrom) || (hours.validTo && date > hours.validTo))
    return undefined;
  const special = hours.special?.find((day) => day.date === date);
  if (!special) return week?.[weekdayOf(midnight)];
  // A special day with no hours is a day off, as a weekday with none is.
  return readSpans(special.intervals);
}
