// Which day is planned, and when its tours may leave: from the flags, the sheet's dates and the fleet's shifts.
import {
  DAY_MINUTES,
  DAY_MS,
  type DayWindow,
  dateNamed,
  formatMinutes,
  instantOf,
  MINUTE_MS,
  startOfDay,
  type TimeReading,
  type WallTime,
  wallTimeAt,
  type Zone,
} from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { isoDate } from '../cells/day.ts';

/** All in local time at the start. */
export interface Schedule {
  zone: Zone;
  today: WallTime;
  /** The date of the orders to plan. */
  day: WallTime;
  /** The earliest that a tour may leave. */
  departure: WallTime;
  /** Whether the sheet or the fleet chose the departure, so that the planner must be told. */
  isMoved: boolean;
}

export interface ScheduleBasis {
  now: Date;
  zone: Zone;
  departure?: TimeReading;
  /** The value of `--date`. */
  date?: string;
  /** The date of a sheet that has only one. */
  onlyDate?: WallTime;
  shifts: DayWindow[];
}

export const atMinute = (day: WallTime, minutes: number): WallTime => day + minutes * MINUTE_MS;
export const minuteOf = (wall: WallTime): number => (wall - startOfDay(wall)) / MINUTE_MS;
/** As the planner takes a local time. */
export const localText = (wall: WallTime): string => new Date(wall).toISOString().slice(0, 16);
export const clockText = (minutes: number): string =>
  formatMinutes(Math.floor(minutes > DAY_MINUTES ? minutes - DAY_MINUTES : minutes));
export const windowText = ({ from, to }: DayWindow): string =>
  from === undefined || to === undefined
    ? `${from === undefined ? 'until' : 'from'} ${clockText(from ?? to ?? 0)}`
    : `${clockText(from)}-${clockText(to)}`;

function askedDate(date: string | undefined, today: WallTime): WallTime | undefined {
  const day = date === undefined ? undefined : dateNamed(date, today);
  if (date !== undefined && day === undefined)
    throw new StartupError(
      `--date: "${date}" is no sure day. Write it as 2026-12-28, 28.12.2026, tomorrow or Monday.`,
    );
  return day;
}

export function scheduleOf({ now, zone, departure: given, date, onlyDate, shifts }: ScheduleBasis): Schedule {
  const present = wallTimeAt(now.getTime(), zone);
  const today = startOfDay(present);
  const asked = askedDate(date, today);
  const usual = given ? wallTimeAt(instantOf(given, zone, now).getTime(), zone) : present;

  function departure(): WallTime {
    if (given && (given.kind !== 'clock' || given.day)) return usual;
    if (given) {
      const onDay = (day: WallTime): WallTime => atMinute(day, minuteOf(usual));
      return asked === undefined ? Math.max(usual, onDay(onlyDate ?? today)) : onDay(asked);
    }
    const day = Math.max(today, asked ?? onlyDate ?? today);
    const starts = shifts.flatMap(({ from }) => from ?? []);
    if (starts.length === 0) {
      if (asked === undefined || asked <= today) return present;
      throw new StartupError(`Say when the tours leave on ${isoDate(asked)}, as in --departure-time 08:00.`);
    }
    // In the evening, with every shift over, the plan is for tomorrow.
    const isOver = asked === undefined && shifts.every(({ to = Infinity }) => atMinute(day, to) <= present);
    return Math.max(present, atMinute(day + Number(isOver) * DAY_MS, Math.min(...starts)));
  }

  const chosen = departure();
  return {
    zone,
    today,
    day: asked ?? onlyDate ?? startOfDay(chosen),
    departure: chosen,
    isMoved: chosen !== usual,
  };
}
