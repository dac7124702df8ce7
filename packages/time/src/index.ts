export { WEEKDAYS, weekdayOf } from './calendar.ts';
export { describeWeek } from './describe-week.ts';
export type { Hours, Interval } from './hours.ts';
export { instantOf } from './instant.ts';
export { openStatus } from './open-status.ts';
export { readTime, type TimeReading } from './read-time.ts';
export {
  endsBeforeItStarts,
  mayBeNightOrAfternoon,
  readWindow,
  readWindowEnd,
  type Window,
} from './read-window.ts';
export { asEnd, instantFollowing, type TimeWindow, windowAfter } from './window.ts';
export { formatLocal, type Zone } from './zone.ts';
export { zoneAt } from './zone-at.ts';
