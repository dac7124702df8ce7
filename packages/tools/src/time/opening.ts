import type { TimeReading } from '@mcp-2gis/geo';
import { formatLocal, type Hours, type Interval, openStatus, WEEKDAYS, weekdayOf } from '@mcp-2gis/geo/time';
import type { CallContext } from '../context.ts';
import type { Item } from '../places/item.ts';
import { instantAt, localTime, type Somewhere, zoneOf } from './clock.ts';

export const HOURS_FIELDS = ['items.schedule', 'items.schedule_special', 'items.flags'];

/** A missing end stays unreadable, which makes the hours unknown and not closed. */
const intervalsOf = (listed: readonly Partial<Interval>[] = []): Interval[] =>
  listed.map(({ from = '', to = '' }) => ({ from, to }));

export function hoursOf({ schedule, schedule_special = [] }: Item): Hours {
  const week: Hours['week'] = {};
  for (const day of WEEKDAYS) if (schedule?.[day]) week[day] = intervalsOf(schedule[day].working_hours);
  return {
    always: schedule?.is_24x7,
    week,
    special: schedule_special.flatMap(({ date, working_hours }) =>
      date ? [{ date, intervals: intervalsOf(working_hours) }] : [],
    ),
    validFrom: schedule?.date_from,
    validTo: schedule?.date_to,
  };
}

/** The flag's presence is what counts. */
export const isTemporarilyClosed = (item: Item): true | undefined =>
  item.flags?.temporary_closed === undefined ? undefined : true;

export interface Opening {
  /** Absent where the hours are unknown. */
  open?: boolean;
  open_until?: string;
  opens_at?: string;
}

export function openingAt(context: CallContext, item: Item, instant: Date): Opening {
  if (isTemporarilyClosed(item)) return { open: false };
  if (!item.point) return item.schedule?.is_24x7 ? { open: true } : {};
  const zone = zoneOf(context, { point: item.point, item });
  const status = openStatus(hoursOf(item), instant, zone);
  if (!status) return {};
  const until = status.until && formatLocal(status.until, zone);
  return status.open ? { open: true, open_until: until } : { open: false, opens_at: until };
}

/** A local time as 2GIS's `work_time` takes it: `thu,09:00`. */
export function workTime(context: CallContext, time: TimeReading, where: Somewhere): string {
  const local = localTime(context, instantAt(context, time, where), where);
  return `${weekdayOf(Date.parse(local.slice(0, 10))).toLowerCase()},${local.slice(11, 16)}`;
}
