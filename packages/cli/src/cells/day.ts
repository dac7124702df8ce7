// The day of an order: a date in any usual form, or the weekdays on which a customer is served.
import {
  DAY_MS,
  dateNamed,
  readLeadingDate,
  readWeekdays,
  type WallTime,
  type Weekday,
  type WrittenDate,
  wallTimeAt,
  weekdayOf,
  type Zone,
} from '@mcp-2gis/time';

export interface CellDay {
  /** Two where nothing tells the day from the month. */
  dates: WallTime[];
  weekdays?: Weekday[];
  /** What follows the date, such as its hours. */
  rest: string;
}

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
/** A date of these years that has lost its format. */
const SERIAL = /^(4[3-9]\d{3}|5[0-4]\d{3})(?:[.,]\d+)?$/;
/** What 1C and databases write for no date. */
export const NO_DATE = /^(01\.01\.0001|0001-01-01|0000-00-00)/;

/** With a minus it needs its `T` and seconds, since `10:00-12:00` is a window. */
const STAMP =
  /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(?:( ?(?:Z|UTC|\+00(?::?00)?))| ?\+\d\d:?(?:\d\d)?|(?<=T\d\d:\d\d:[\d.]+)-\d\d:\d\d)(?![\d:])/g;

export const isInUtc = (text: string): boolean => [...text.matchAll(STAMP)].some(([, , , utc]) => utc);

/** With its date first, and on the clock of `zone` where a program wrote it in UTC. */
export function asLocal(text: string, zone: Zone = 0): string {
  return text
    .replace(STAMP, (_, date, clock, utc) =>
      new Date(wallTimeAt(Date.parse(`${date}T${clock}Z`) || 0, utc ? zone : 0))
        .toISOString()
        .slice(0, 19)
        .replace('T', ' '),
    )
    .replace(/^((?:\D{0,9}\d\d?(?::\d\d){0,2}){1,2}),? \(?(\d\d\.\d\d\.\d{4})\)?$/, '$2 $1');
}

/** Reads the date at the start of a column's cells. One `13/03/2031` shows that its `04/03/2031` has the day first. */
export function dateReader(texts: readonly string[], near: WallTime): (text: string) => CellDay | undefined {
  const known = new Map([...new Set(texts)].map((text) => [text, readLeadingDate(text, near)]));
  const dates = [...known.values()].flatMap((read) => read?.date ?? []);
  const all: (keyof WrittenDate)[] = ['dayFirst', 'monthFirst'];
  const possible = all.filter((order) => dates.every((date) => date[order] !== undefined));
  return (text) => {
    const read = known.get(text);
    const readings = (possible.length > 0 ? possible : all).flatMap((order) => read?.date[order] ?? []);
    return read && { dates: [...new Set(readings)], rest: read.rest };
  };
}

/** As `dateReader`, for a column that is known to hold days. A cell with no day has no dates. */
export function dayReader(
  texts: readonly string[],
  near: WallTime,
  today: WallTime,
): (text: string) => CellDay | undefined {
  const withYear = (text: string): string =>
    text.replace(/^\d\d?\/\d\d?$/, `$&/${isoDate(near).slice(0, 4)}`);
  const readDate = dateReader(texts.map(withYear), near);
  return (text) => {
    if (NO_DATE.test(text)) return { dates: [], rest: '' };
    const dated = readDate(withYear(text));
    if (dated) return dated;
    const weekdays = readWeekdays(text);
    if (weekdays) return { dates: [], weekdays, rest: '' };
    const [, serial] = SERIAL.exec(text) ?? [];
    const date = serial ? EXCEL_EPOCH + Number(serial) * DAY_MS : dateNamed(text, today);
    return date === undefined ? undefined : { dates: [date], rest: '' };
  };
}

/** Beyond doubt, whatever its column is for. */
export const isPlainDate = (text: string): boolean =>
  /\d{4}|\d\d?[./]\d\d?[./]\d\d/.test(text) &&
  !/^\d+$/.test(text) &&
  readLeadingDate(text, Date.now()) !== undefined;

export const fallsOn = ({ dates, weekdays }: CellDay, day: WallTime): boolean =>
  weekdays?.includes(weekdayOf(day)) ?? dates.includes(day);

export const isoDate = (wall: WallTime): string => new Date(wall).toISOString().slice(0, 10);
