// The day at the start of a sheet's cell, such as `03.03.2031 0:00:00`, `пн, 3 марта` or `3/4/31 10-12`.
import { DAY_MS, type WallTime, WEEKDAYS, type Weekday } from './calendar.ts';
import { tidy } from './read-clock.ts';
import { readDay } from './read-day.ts';

/** `03/04/2031` has two readings, `13/04/2031` has one, and any other form has the same in both. */
export interface WrittenDate {
  dayFirst?: WallTime;
  monthFirst?: WallTime;
}

const YEAR = '(?: ?(?:г|года|ж)\\.?(?!\\p{L}))?';
const FORMS = [
  '(?<slashed>\\d\\d?[-/]\\d\\d?[-/]\\d{4}|\\d\\d?/\\d\\d?/\\d\\d(?!:))',
  '\\d{4}[-./]\\d\\d?[-./]\\d\\d?|20\\d{6}',
  // `10.00.00 - 12.00` and `10.00.00 до 12` start with no date.
  '\\d\\d?\\.\\d\\d?\\.(?:\\d{4}|\\d\\d(?! ?[-дп]))',
  '\\d\\d?(?:st|nd|rd|th)?[ .-]\\p{L}{3,}\\.?(?:,? 20\\d\\d|-(?:20)?\\d\\d)?',
  '\\p{L}{3,}\\.? \\d\\d?(?:st|nd|rd|th)?(?:,? 20\\d\\d)?',
  // With no year it could be a time, unless a whole range follows.
  '\\d\\d?\\.\\d\\d(?=$| [с(]| \\d[\\d:.]* ?-)',
].map((form) => new RegExp(`^(${form})${YEAR}(?:[ ,t]+|$)`, 'u'));
const LEADING_WORD = /^\(?(\p{L}+)\.?\)?(?:[ ,،]+|$)/u;

const isWeekday = (day: unknown): day is Weekday => WEEKDAYS.some((each) => each === day);

function withoutWeekday(text: string): string {
  const [start = '', word = ''] = LEADING_WORD.exec(text) ?? [];
  return isWeekday(readDay(word)) ? text.slice(start.length) : text;
}

/** The date and the tidy text after it. One with no year is the nearest to `near`. */
export function readLeadingDate(
  text: string,
  near: WallTime,
): { date: WrittenDate; rest: string } | undefined {
  // Kazakh has the year first.
  const plain = withoutWeekday(tidy(text).replace(/^на /, ''))
    .replace(/(?<=^\d\d?)-?(?:го|е)(?= )/, '')
    .replace(/^(\d{4}) ?(?:жылғы|ж\.) (\d\d? \p{L}+)/u, '$2 $1');
  for (const form of FORMS) {
    const match = form.exec(plain);
    if (!match?.[1]) continue;
    const date = match.groups?.slashed ? inEitherOrder(match[1]) : inOneOrder(match[1], near);
    if ((date.dayFirst ?? date.monthFirst) !== undefined)
      return { date, rest: withoutWeekday(plain.slice(match[0].length)) };
  }
  return undefined;
}

function midnightOf(text: string): WallTime | undefined {
  const day = readDay(text);
  return typeof day === 'number' ? day : undefined;
}

function inEitherOrder(text: string): WrittenDate {
  const [first, second, year] = text.split(/[-/]/);
  return {
    dayFirst: midnightOf(`${first}.${second}.${year}`),
    monthFirst: midnightOf(`${second}.${first}.${year}`),
  };
}

function inOneOrder(text: string, near: WallTime): WrittenDate {
  const isInWords = /\p{L}/u.test(text);
  const plain = isInWords
    ? text
        .replace(/-(?=\d\d$)/, '-20')
        .replace(/[-,. ]+/g, ' ')
        .trim()
    : text;
  const year = new Date(near).getUTCFullYear();
  const [nearest] = [year, year + 1, year - 1]
    .flatMap((each) => midnightOf(`${plain}${isInWords ? ' ' : '.'}${each}`) ?? [])
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
  const midnight = midnightOf(plain) ?? nearest;
  return { dayFirst: midnight, monthFirst: midnight };
}

/** A date as the flags take it, or `today`, `tomorrow` or a weekday, which is the next of that name from `today` on. */
export function dateNamed(text: string, today: WallTime): WallTime | undefined {
  const day = readDay(tidy(text));
  if (day === 'today' || day === 'tomorrow') return today + Number(day === 'tomorrow') * DAY_MS;
  if (isWeekday(day)) return today + ((WEEKDAYS.indexOf(day) + 8 - new Date(today).getUTCDay()) % 7) * DAY_MS;
  const { date, rest } = readLeadingDate(text, today) ?? {};
  if (!date || rest) return undefined;
  const readings = new Set([date.dayFirst, date.monthFirst].filter((each) => each !== undefined));
  return readings.size === 1 ? [...readings][0] : undefined;
}

const GROUPS: [RegExp, Weekday[]][] = [
  [/^(будни|будням|weekdays)$/, WEEKDAYS.slice(0, 5)],
  [/^(выходные|выходным|weekends?)$/, WEEKDAYS.slice(5)],
  [/^(ежедневно|daily)$/, [...WEEKDAYS]],
];

/** `пн`, `пн, ср, пт`, `Mon-Fri` or `будни`. Undefined for any other text. */
export function readWeekdays(text: string): Weekday[] | undefined {
  const lists = tidy(text)
    .replace(/^(в|по) /, '')
    .replace(/\.? ?- ?/g, '-')
    .split(/[ ,.;:/]+/)
    .filter((word) => !/^(|и|and)$/.test(word))
    .map((word) => {
      const [first, last = first] = word.split('-').map(readDay);
      if (!isWeekday(first) || !isWeekday(last)) return GROUPS.find(([name]) => name.test(word))?.[1];
      const week = [...WEEKDAYS, ...WEEKDAYS].slice(WEEKDAYS.indexOf(first));
      return week.slice(0, week.indexOf(last) + 1);
    });
  return lists.length === 0 || lists.includes(undefined) ? undefined : lists.flatMap((days) => days ?? []);
}
