import { DAY_MS, MINUTE_MS, startOfDay, weekdayOf } from './calendar.ts';
import type { TimeReading } from './read-time.ts';
import { instantsShowing, wallTimeAt, type Zone } from './zone.ts';

/** At 19:16, `19:10` is the time that has just passed, and not tomorrow's. */
const JUST_PASSED_MS = 60 * MINUTE_MS;

/** A time with no date is the next one, unless it passed at most `lookBackMs` before the current minute. */
export function instantOf(reading: TimeReading, zone: Zone, now: Date, lookBackMs = JUST_PASSED_MS): Date {
  switch (reading.kind) {
    case 'now':
      return now;
    case 'instant':
      return new Date(reading.epochMs);
    case 'local':
      return new Date(instantsShowing(reading.wall, zone)[0]);
    case 'clock':
      return new Date(instantOfClock(reading, reading.offsetMinutes ?? zone, now.getTime(), lookBackMs));
  }
}

function instantOfClock(
  reading: TimeReading & { kind: 'clock' },
  zone: Zone,
  nowMs: number,
  lookBackMs: number,
): number {
  const { day, sinceMidnightMs } = reading;
  const today = startOfDay(wallTimeAt(nowMs, zone));
  if (day === 'today') return instantsShowing(today + sinceMidnightMs, zone)[0];
  if (day === 'tomorrow') return instantsShowing(today + DAY_MS + sinceMidnightMs, zone)[0];

  const thisMinute = nowMs - (nowMs % MINUTE_MS);
  for (let midnight = startOfDay(wallTimeAt(thisMinute - lookBackMs, zone)); ; midnight += DAY_MS) {
    if (day !== undefined && weekdayOf(midnight) !== day) continue;
    const instants = instantsShowing(midnight + sinceMidnightMs, zone);
    // Of a time that the clocks repeat, the one still to come is meant.
    const meant =
      instants.find((ms) => ms >= thisMinute) ?? instants.findLast((ms) => ms >= thisMinute - lookBackMs);
    if (meant !== undefined) return meant;
  }
}
