import { anyOf, wordsOf } from '../columns/headings.ts';

const AMOUNT = '\\d+(?:[.,]\\d+)?(?:e[+-]?\\d+)?';
const HOURS = 'ч|час(?:а|ы|ов|ах)?|h|hrs?|hours?';
const MINUTES = 'м|мин(?:ут[аы]?)?|m|mins?|minutes?';
const SECONDS = 'с|сек(?:унд[аы]?)?|s|secs?|seconds?';
const LENGTH = new RegExp(`^(?:(${AMOUNT}) ?(?:${HOURS})\\.? ?)?(?:(${AMOUNT}) ?(${MINUTES})?\\.?)?$`);
const MINUTES_A_DAY = 24 * 60;
/** Under `Время разгрузки`, `10:00` is a time of day or ten minutes, and hardly ten hours. */
const FIRST_WORKING_HOUR = 5;

const amount = (digits = '0'): number => Number(digits.replace(',', '.'));

/** Minutes, from `15`, `15 мин`, `1 ч 30 мин` or `0:15`. A bare number is in the unit that the heading names. */
export function readStay(text: string, heading: string): number | undefined {
  const minutes = minutesIn(text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim(), heading);
  return minutes !== undefined && minutes <= MINUTES_A_DAY ? Math.round(minutes * 100) / 100 : undefined;
}

function minutesIn(text: string, heading: string): number | undefined {
  const [, hour, minute] = /^(\d\d?):([0-5]\d)(?::\d\d)?$/.exec(text) ?? [];
  if (hour) return Number(hour) < FIRST_WORKING_HOUR ? Number(hour) * 60 + Number(minute) : undefined;
  const [isRead, hours, rest, unit] = LENGTH.exec(text) ?? [];
  if (!isRead) return undefined;
  if (hours || unit) return amount(hours) * 60 + amount(rest);
  const words = wordsOf(heading);
  if (anyOf(HOURS).test(words)) return amount(rest) * 60;
  if (anyOf(SECONDS).test(words)) return amount(rest) / 60;
  // An Excel time that has lost its format is a fraction of a day.
  return /^0[.,]\d{4}/.test(text) ? amount(rest) * MINUTES_A_DAY : amount(rest);
}
