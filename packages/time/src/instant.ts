import { DAY_MS, MINUTE_MS, startOfDay, weekdayOf } from './calendar.ts';
import type { TimeReading } from './read-time.ts';
import { instantsShowing, wallTimeAt, type Zone } from './zone.ts';

/** The current minute counts as the next time, so `08:30` at 08:30:40 gives an instant 40 seconds ago. */
export function instantOf(reading: TimeReading, zone: Zone, now: Date): Date {
  switch (reading.kind) {
    case 'now':
      return now;
    case 'instant':
      return new Date(reading.epochMs);
    case 'local':
      return new Date(instantsShowing(reading.wall, zone)[0]);
    case 'clock':
      return new Date(instantOfClock(reading, reading.offsetMinutes ?? zone, now.getTime()));
  }
}

function instantOfClock(reading: TimeReading & { kind: 'clock' }, zone: Zone, nowMs: number): number {
  const { day, sinceMidnightMs } = reading;
  const today = startOfDay(wallTimeAt(nowMs, zone));
  if (day === 'today') return instantsShowing(today + sinceMidnightMs, zone)[0];
  if (day === 'tomorrow') return instantsShowing(today + DAY_MS + sinceMidnightMs, zone)[0];

  const thisMinute = nowMs - (nowMs % MINUTE_MS);
  for (let midnight = today; ; midnight += DAY_MS) {
    if (day !== undefined && weekdayOf(midnight) !== day) continue;
    const next = instantsShowing(midnight + sinceMidnightMs, zone).find((ms) => ms >= thisMinute);
    if (next !== undefined) return next;
  }
}
