import { MINUTE_MS, type WallTime } from './calendar.ts';
import { PART_OF_DAY, readClock, tidy } from './read-clock.ts';
import { EXAMPLE, type NamedDay, readDay, type Unreadable, unreadable, unreadableYear } from './read-day.ts';

export type TimeReading =
  | { kind: 'now' }
  | { kind: 'instant'; epochMs: number }
  | { kind: 'local'; wall: WallTime }
  /** A time of day, with no date. */
  | { kind: 'clock'; sinceMidnightMs: number; day?: NamedDay; offsetMinutes?: number };

const MAX_TIME_LENGTH = 64;

const FORMS = `Write ${EXAMPLE} (local at the place, or add an offset such as +05:00), 08:30, tomorrow 08:30 or Monday 03:40.`;

const CLOCK = new RegExp(
  // An hour alone is a time only with am or pm.
  `(?<=^| )(?<clock>\\d\\d?(?::\\d\\d(?::\\d\\d(?:\\.\\d+)?)?|(?= ?(?:${PART_OF_DAY})))(?: ?(?:${PART_OF_DAY}))?)` +
    '(?: ?(?<offset>(?:utc|gmt)? ?(?<sign>[+-])(?<offsetHour>\\d\\d?)(?::?(?<offsetMinute>\\d\\d))?|z|utc|gmt))?(?= |$)',
);

/** Reads a time as people and programs write it. The zone and the present come in later, in `instantOf`. */
export function readTime(text: string): TimeReading | Unreadable {
  if (text.length > MAX_TIME_LENGTH)
    return unreadable(`A time has at most ${MAX_TIME_LENGTH} characters. ${FORMS}`);
  const plain = inUsualWords(tidy(text));
  if (/^(now|right now|сейчас)$/.test(plain)) return { kind: 'now' };
  if (/^\d{9,}$/.test(plain)) return readUnixSeconds(plain);

  const clock = CLOCK.exec(plain);
  const dayText = plain.replace(CLOCK, '').replace(/^[ .]+|[ .]+$/g, '');
  const day = readDay(dayText);
  if (typeof day === 'object') return day;
  // With no date, 09:00-10:00 is far more often a range than a time with an offset.
  const isRange = typeof day !== 'number' && /\d ?-\d/.test(plain);
  if (isRange || (day === undefined && (dayText !== '' || !clock)))
    return unreadable(`This is not a known form of time. ${FORMS}`);
  if (!clock?.groups) return unreadable(`The day has no time. Add one, as in "${dayText} 08:30".`);

  const sinceMidnightMs = readClock(clock.groups.clock ?? '');
  if (sinceMidnightMs === undefined)
    return unreadable('No clock shows that time. Write 00:00 to 23:59, or 1 to 12 with am or pm.');
  const offsetMinutes = offsetOf(clock.groups);
  if (typeof offsetMinutes === 'object') return offsetMinutes;

  if (typeof day !== 'number') return { kind: 'clock', sinceMidnightMs, day, offsetMinutes };
  const wall = day + sinceMidnightMs;
  if (offsetMinutes === undefined) return { kind: 'local', wall };
  return { kind: 'instant', epochMs: wall - offsetMinutes * MINUTE_MS };
}

function inUsualWords(text: string): string {
  return text
    .replace(/(?<=:\d\d:\d\d),(?=\d+(?:[z+-]|$))/, '.')
    .replace(
      /(?<=^\d{8}t)(\d\d)(\d\d)(\d\d)?/,
      (_, hour, minute, second = '00') => `${hour}:${minute}:${second}`,
    )
    .replace(/(?<=\d)t(?=\d)/, ' ')
    .split(/[\s,]+/)
    .filter((word) => !/^(|at|on|в|во)$/.test(word))
    .join(' ')
    .replace(/\.$/, '');
}

function readUnixSeconds(digits: string): TimeReading | Unreadable {
  if (digits.length > 10)
    return unreadable(
      `The number is too long for Unix seconds. Divide milliseconds by 1000, or write ${EXAMPLE}.`,
    );
  const epochMs = Number(digits) * 1000;
  return unreadableYear(new Date(epochMs).getUTCFullYear()) ?? { kind: 'instant', epochMs };
}

function offsetOf(parts: Partial<Record<string, string>>): number | Unreadable | undefined {
  const { offset, sign, offsetHour = '0', offsetMinute = '0' } = parts;
  if (offset === undefined) return undefined;
  const minutes = (sign === '-' ? -1 : 1) * (Number(offsetHour) * 60 + Number(offsetMinute));
  if (Number(offsetMinute) < 60 && minutes >= -12 * 60 && minutes <= 14 * 60) return minutes;
  return unreadable('No place has that offset. Give one from -12:00 to +14:00, or none for local time.');
}
