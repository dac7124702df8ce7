// Lengths of time, such as `15`, `15 мин`, `1 ч 30 мин` or `0:15`.
import { asciiDigits } from '@mcp-2gis/spelling';
import { DAY_MINUTES } from '@mcp-2gis/time';
import { anyOf, wordsOf } from '../columns/roles.ts';

const AMOUNT = '\\d+(?:[.,]\\d+)?(?:e[+-]?\\d+)?';
const HOURS = 'ч|час(?:а|ы|ов|ах)?|h|hrs?|hours?|сағ(?:ат)?|ساعة|ساعات';
const MINUTES = 'м|мин(?:ут[аы]?|утах)?|m|mins?|minutes?|دقيقة|(?:بال)?دقائق';
const SECONDS = 'с|сек(?:унд[аы]?)?|s|secs?|seconds?';
const LENGTH = new RegExp(
  `^(?:(${AMOUNT}) ?(?:${HOURS})\\.? ?)?(?:(${AMOUNT}) ?(?:(${MINUTES})|(${SECONDS}))?\\.?)?$`,
);
const CLOCK = /^(\d\d?):([0-5]\d)(?::([0-5]\d))?$/;
/** Under `Время разгрузки`, `10:00` is a time of day or ten minutes, and hardly ten hours. */
const FIRST_WORKING_HOUR = 5;

const amount = (digits = '0'): number => Number(digits.replace(',', '.'));

/** The minutes in a bare number under this heading, where it names a unit. */
function unitOf(heading: string): number | undefined {
  const words = wordsOf(heading);
  if (anyOf(MINUTES).test(words) && !anyOf(HOURS).test(words)) return 1;
  if (anyOf(HOURS).test(words)) return 60;
  return anyOf(SECONDS).test(words) ? 1 / 60 : undefined;
}

/** Reads a column's cells as minutes. A bare number is in the unit that the heading names, or else in `usualUnit`. */
export function minutesReader(
  heading: string,
  texts: readonly string[],
  usualUnit = 1,
): (text: string) => number | undefined {
  const named = unitOf(heading);
  const unit = named ?? usualUnit;
  // One `15:00` shows that the column's `03:00` is no three hours either.
  const isNotHours = unit < 60 && texts.some((text) => Number(CLOCK.exec(text)?.[1]) >= FIRST_WORKING_HOUR);

  function minutesIn(text: string): number | undefined {
    const [, first, second, third] = CLOCK.exec(text) ?? [];
    if (first && (!isNotHours || Number(first) === 0))
      return amount(first) * 60 + amount(second) + amount(third) / 60;
    if (first) return named === 1 ? amount(first) + amount(second) / 60 : undefined;
    if (/^(полчаса|час)$/.test(text)) return text === 'час' ? 60 : 30;
    // Of `10-15 мин` the longer counts. With no unit it could be a window.
    const longest = named || /\p{L}/u.test(text) ? text.replace(/^(?:\d+ ?\p{Pd}|до|[~≈]) ?/u, '') : text;
    const [isRead, hours, rest, inMinutes, inSeconds] = LENGTH.exec(longest) ?? [];
    if (!isRead) return undefined;
    if (hours || inMinutes || inSeconds) return amount(hours) * 60 + amount(rest) / (inSeconds ? 60 : 1);
    // An Excel time that has lost its format is a fraction of a day.
    return amount(rest) * (unit === 1 && /^0[.,]\d{4}/.test(text) ? DAY_MINUTES : unit);
  }

  return (text) => {
    const minutes = minutesIn(asciiDigits(text.normalize('NFKC')).toLowerCase().replace(/\s+/g, ' ').trim());
    return minutes !== undefined && minutes <= DAY_MINUTES ? Math.round(minutes * 100) / 100 : undefined;
  };
}
