import { type Hours, type Interval, WEEKDAYS } from '@mcp-2gis/time';
import type { Detail } from '../replies.ts';

/** A missing end stays unreadable, which makes the hours unknown and not closed. */
const intervalsOf = (listed: readonly Partial<Interval>[] = []): Interval[] =>
  listed.map(({ from = '', to = '' }) => ({ from, to }));

export const HOURS: Detail = {
  fields: ['items.schedule', 'items.schedule_special'],
  read({ schedule, schedule_special }) {
    if (!schedule && !schedule_special) return {};
    const week: Hours['week'] = {};
    for (const day of WEEKDAYS) if (schedule?.[day]) week[day] = intervalsOf(schedule[day].working_hours);
    return {
      hours: {
        always: schedule?.is_24x7,
        week,
        special: schedule_special?.flatMap(({ date, working_hours }) =>
          date ? [{ date, intervals: intervalsOf(working_hours) }] : [],
        ),
        validFrom: schedule?.date_from,
        validTo: schedule?.date_to,
        comment: schedule?.comment,
      },
    };
  },
};
