export type { Weekday } from './calendar.ts';
export { describeWeek } from './describe-week.ts';
export type { Hours, Interval } from './hours.ts';
export { instantOf } from './instant.ts';
export { type OpenStatus, openStatus } from './open-status.ts';
export { MAX_TIME_LENGTH, readTime, type TimeReading } from './read-time.ts';
export { formatLocal, type Zone } from './zone.ts';
export { zoneAt } from './zone-at.ts';
