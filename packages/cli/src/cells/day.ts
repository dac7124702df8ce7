// The day of an order: a date in any usual form, or the weekdays on which a customer is served.
import {
  DAY_MS,
  dateNamed,
  readLeadingDate,
  readWeekdays,
  type WallTime,
  type Weekday,
  type WrittenDate,
  weekdayOf,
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
const NO_DATE = /^(01\.01\.0001|0001-01-01|0000-00-00)/;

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
  const readDate = dateReader(texts, near);
  return (text) => {
    if (NO_DATE.test(text)) return { dates: [], rest: '' };
    const dated = readDate(text);
    if (dated) return dated;
    const weekdays = readWeekdays(text);
    if (weekdays) return { dates: [], weekdays, rest: '' };
    const [, serial] = SERIAL.exec(text) ?? [];
    const date = serial ? EXCEL_EPOCH + Number(serial) * DAY_MS : dateNamed(text, today);
    return date === undefined ? undefined : { dates: [date], rest: '' };
  };
}

export const fallsOn = ({ dates, weekdays }: CellDay, day: WallTime): boolean =>
  weekdays?.includes(weekdayOf(day)) ?? dates.includes(day);

export const isoDate = (wall: WallTime): string => new Date(wall).toISOString().slice(0, 10);
