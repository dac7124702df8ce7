import { DAY_MINUTES, WEEKDAYS, type Weekday } from './calendar.ts';

/** Local times as `HH:MM`. A `to` that is not after `from` is on the next day. */
export interface Interval {
  from: string;
  to: string;
}

/** Dates are `YYYY-MM-DD`, and both ends of the validity count. */
export interface Hours {
  always?: boolean;
  week: Partial<Record<Weekday, Interval[]>>;
  special?: { date: string; intervals: Interval[] }[];
  validFrom?: string;
  validTo?: string;
}

/** Minutes from the start of the day that it belongs to. */
export interface Span {
  start: number;
  end: number;
}

/** In order of their start. Undefined where a time is unreadable. */
export function readSpans(intervals: Interval[]): Span[] | undefined {
  const spans: Span[] = [];
  for (const { from, to } of intervals) {
    const start = readMinutes(from);
    const end = readMinutes(to);
    if (start === undefined || end === undefined) return undefined;
    spans.push({ start, end: end > start ? end : end + DAY_MINUTES });
  }
  return spans.sort((a, b) => a.start - b.start);
}

/** The spans of each weekday. Undefined where there are none at all, or a time is unreadable. */
export function readWeek(hours: Hours): Record<Weekday, Span[]> | undefined {
  const days = WEEKDAYS.map((day) => {
    const spans = hours.always ? [{ start: 0, end: DAY_MINUTES }] : readSpans(hours.week[day] ?? []);
    return [day, spans] as const;
  });
  const usable = days.every(([, spans]) => spans) && days.some(([, spans]) => spans?.length);
  return usable ? (Object.fromEntries(days) as Record<Weekday, Span[]>) : undefined;
}

function readMinutes(time: string): number | undefined {
  const match = /^(\d\d?):([0-5]\d)(?::00)?$/.exec(time);
  if (!match) return undefined;
  const minutes = Number(match[1]) * 60 + Number(match[2]);
  return minutes <= DAY_MINUTES ? minutes : undefined;
}
