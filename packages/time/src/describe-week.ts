import { DAY_MINUTES, formatMinutes, WEEKDAYS, type Weekday } from './calendar.ts';
import { type Hours, readWeek, type Span } from './hours.ts';

/** The usual week, without special days: `Mon-Fri 09:00-13:00, 14:00-18:00; Sat 10:00-02:30; Sun closed`. */
export function describeWeek(hours: Hours): string | undefined {
  const week = readWeek(hours);
  if (!week) return undefined;
  const runs: { first: Weekday; last: Weekday; text: string }[] = [];
  for (const day of WEEKDAYS) {
    const text = week[day].map(describeSpan).join(', ') || 'closed';
    const run = runs.at(-1);
    if (run?.text === text) run.last = day;
    else runs.push({ first: day, last: day, text });
  }
  const days = runs.every(({ text }) => text === '00:00-24:00')
    ? '24/7'
    : runs
        .map(({ first, last, text }) => `${first === last ? first : `${first}-${last}`} ${text}`)
        .join('; ');
  const season = [
    hours.validFrom && `from ${hours.validFrom}`,
    hours.validTo && `to ${hours.validTo}`,
  ].filter(Boolean);
  return season.length > 0 ? `${days} (only ${season.join(' ')})` : days;
}

function describeSpan({ start, end }: Span): string {
  return `${formatMinutes(start)}-${formatMinutes(end > DAY_MINUTES ? end - DAY_MINUTES : end)}`;
}
