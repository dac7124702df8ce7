// The time of day within a time or a window.
import { asciiDigits } from '@mcp-2gis/spelling';
import { DAY_MS, MINUTE_MS } from './calendar.ts';

/** The first and last hour of the day that each word is said of. */
const PARTS_OF_DAY: Record<string, [number, number]> = {
  am: [0, 11],
  pm: [12, 23],
  утра: [1, 12],
  дня: [11, 18],
  вечера: [16, 23],
  ночи: [22, 29],
};
export const PART_OF_DAY = '[ap]\\.?m\\.?|утра|дня|вечера|ночи';

/** Excel, Access and 1C give a bare time of day their own first date. */
const ZERO_DATE = /(?:1899-12-3[01]|1900-01-0[01]|3[01]\.12\.1899|0[01]\.01\.(?:1900|0001))[ t]/g;

/** Lower case, with one spelling of digits, dashes, spaces and noon. */
export function tidy(text: string): string {
  return asciiDigits(text.normalize('NFKC'))
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(ZERO_DATE, '')
    .replace(/\bnoon\b|полудня|полдень/, '12:00')
    .trim();
}

/** Milliseconds since midnight for tidy text such as `8:30:15`, `830` or `8.30 pm`. Undefined if no clock shows it. */
export function readClock(text: string): number | undefined {
  const [, hour, minute = '0', second = '0'] =
    /^(\d\d?)(?:[:., -]?(\d\d)(?::(\d\d))?)?(?!\d)/.exec(text) ?? [];
  const part = PARTS_OF_DAY[new RegExp(PART_OF_DAY).exec(text)?.[0].replaceAll('.', '') ?? ''];
  const hours = part ? hourIn(part, Number(hour)) : Number(hour);
  if (hours === undefined || Number(minute) > 59 || Number(second) > 59) return undefined;
  const ms = (hours * 60 + Number(minute)) * MINUTE_MS + Number(second) * 1000;
  return ms <= DAY_MS ? ms : undefined;
}

function hourIn([first, last]: [number, number], hour: number): number | undefined {
  if (hour > 23) return undefined;
  const meant = hour >= 1 && hour <= 12 ? [hour % 12, (hour % 12) + 12] : [hour];
  return meant.find((each) => (each - first + 24) % 24 <= last - first);
}
