export {
  DAY_MINUTES,
  DAY_MS,
  formatMinutes,
  MINUTE_MS,
  startOfDay,
  type WallTime,
  WEEKDAYS,
  type Weekday,
  weekdayOf,
} from './calendar.ts';
export { describeWeek } from './describe-week.ts';
export type { Hours, Interval } from './hours.ts';
export { instantOf } from './instant.ts';
export { openStatus } from './open-status.ts';
export { dateNamed, readLeadingDate, readWeekdays, type WrittenDate } from './read-date.ts';
export { readTime, type TimeReading } from './read-time.ts';
export { commonWindows, type DayWindow, readWindows, type WindowReading } from './read-window.ts';
export { asEnd, endFollowing, instantFollowing, type TimeWindow, windowAfter } from './window.ts';
export { formatLocal, wallTimeAt, type Zone } from './zone.ts';
export { zoneAt } from './zone-at.ts';
