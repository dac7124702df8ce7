export const MINUTE_MS = 60_000;
export const DAY_MINUTES = 24 * 60;
export const DAY_MS = DAY_MINUTES * MINUTE_MS;

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** A local date and time, as the milliseconds at which a UTC clock shows the same. Its days are all 24 hours. */
export type WallTime = number;

export function startOfDay(wall: WallTime): WallTime {
  return Math.floor(wall / DAY_MS) * DAY_MS;
}

export function weekdayOf(wall: WallTime): Weekday {
  return WEEKDAYS[(new Date(wall).getUTCDay() + 6) % 7] as Weekday;
}

/** `08:30` for 510. */
export function formatMinutes(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
