import { tzOffset } from '@date-fns/tz/tzOffset';
import { DAY_MS, formatMinutes, MINUTE_MS, type WallTime } from './calendar.ts';

/** An IANA name, or fixed minutes east of UTC. */
export type Zone = string | number;

function offsetAt(epochMs: number, zone: Zone): number {
  if (typeof zone === 'number') return zone;
  const minutes = tzOffset(zone, new Date(epochMs));
  if (Number.isNaN(minutes)) throw new RangeError(`This Node.js does not know the time zone ${zone}.`);
  return minutes;
}

export function wallTimeAt(epochMs: number, zone: Zone): WallTime {
  return epochMs + offsetAt(epochMs, zone) * MINUTE_MS;
}

/** When the zone's clocks show `wall`, earliest first. A time that they skip moves forward by the gap. */
export function instantsShowing(wall: WallTime, zone: Zone): [number, ...number[]] {
  const byOffsetBefore = wall - offsetAt(wall - DAY_MS, zone) * MINUTE_MS;
  const byOffsetAfter = wall - offsetAt(wall + DAY_MS, zone) * MINUTE_MS;
  if (byOffsetBefore === byOffsetAfter || wallTimeAt(byOffsetAfter, zone) !== wall) return [byOffsetBefore];
  return wallTimeAt(byOffsetBefore, zone) === wall ? [byOffsetBefore, byOffsetAfter] : [byOffsetAfter];
}

/** `2026-12-28T08:30:00+05:00`: whole seconds, and never `Z`. */
export function formatLocal(instant: Date, zone: Zone): string {
  const offset = offsetAt(instant.getTime(), zone);
  const local = new Date(instant.getTime() + offset * MINUTE_MS).toISOString().slice(0, 19);
  return `${local}${offset < 0 ? '-' : '+'}${formatMinutes(Math.abs(offset))}`;
}
