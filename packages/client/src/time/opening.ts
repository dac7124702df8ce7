import { formatLocal, openStatus, type TimeReading, weekdayOf } from '@mcp-2gis/time';
import type { CallContext } from '../context.ts';
import type { Item } from '../places/item.ts';
import { shorten, unlessEmpty } from '../places/place.ts';
import { instantAt, localTime, type Somewhere, zoneOf } from './clock.ts';

export interface Opening {
  /** Absent where the hours are unknown. */
  open?: boolean;
  open_until?: string;
  opens_at?: string;
}

/** The item has its hours only where the tool asked for `HOURS`. */
export function openingAt(context: CallContext, item: Item, instant: Date): Opening {
  const { hours, point, utcOffsetMinutes } = item;
  if (item.isTemporarilyClosed) return { open: false };
  if (!hours) return {};
  if (!point) return hours.always ? { open: true } : {};
  const zone = zoneOf(context, { point, utcOffsetMinutes });
  const status = openStatus(hours, instant, zone);
  if (!status) return {};
  const until = status.until && formatLocal(status.until, zone);
  return status.open ? { open: true, open_until: until } : { open: false, opens_at: until };
}

/** The days, such as holidays, on which the usual week does not hold. */
export const specialHoursOf = ({ hours }: Item): { date: string; hours: string }[] | undefined =>
  unlessEmpty(
    hours?.special?.map(({ date, intervals }) => ({
      date,
      hours: shorten(intervals.map(({ from, to }) => `${from}-${to}`).join(', ')) ?? 'closed',
    })),
  );

/** A local time as 2GIS's `work_time` takes it: `thu,09:00`. */
export function workTime(context: CallContext, time: TimeReading, where: Somewhere): string {
  const local = localTime(context, instantAt(context, time, where), where);
  return `${weekdayOf(Date.parse(local.slice(0, 10))).toLowerCase()},${local.slice(11, 16)}`;
}
