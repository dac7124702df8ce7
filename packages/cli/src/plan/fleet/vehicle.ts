// One row of a fleet's table.
import { formatPoint } from '@mcp-2gis/geo';
import type { Table } from '@mcp-2gis/sheets';
import { type DayWindow, formatMinutes, readLeadingDate, readWindows, type Weekday } from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { amountsIn } from '../../cells/amount.ts';
import { dayReader } from '../../cells/day.ts';
import { minutesReader } from '../../cells/duration.ts';
import { pointIn } from '../../cells/point.ts';
import { isGiven, isOutOfService, readYesOrNo } from '../../cells/words.ts';
import { describeColumn, quoted, textAt, textsOf, weekdayColumns } from '../../columns/find.ts';
import type { FleetRole } from '../../columns/roles.ts';

export interface Vehicle {
  name: string;
  /** Its plate, its driver and whatever else an order may call it. */
  aliases: string[];
  capacity?: number;
  volume?: number;
  start?: string;
  end?: string;
  /** Whether it ends where it starts. */
  returns?: boolean;
  /** In a roster of several days, the one that this row is for, as typed. */
  day?: string;
  skills: string[];
  /** As typed, since it may differ by the weekday. */
  shift?: string;
  /** Of a week's table, each day's hours. They are empty where the usual shift holds. */
  week: Map<Weekday, string>;
  maxHours?: number;
  /** The minutes, and the times between which it is taken. */
  break?: DayWindow & { minutes: number };
  reload?: number;
}

/** A break of `13-14` fills its hours, and one of `12-15` is taken within them. */
const LONGEST_BREAK = 90;
const LENGTH_IN_TEXT = /\(?(?<![\d:.-])(\d+ ?(?:мин\p{L}*|min\p{L}*))\.?\)?/iu;

const hoursOf = (text: string): string => readLeadingDate(text, Date.now())?.rest || text;
export const isTime = (text: string): boolean => readWindows(hoursOf(text), 'Mon') !== undefined;
export const isRange = (text: string): boolean => /\d.*(\p{Pd}|до|to).*\d/u.test(hoursOf(text));

export function vehicleReader(table: Table, file: string, only: (role: FleetRole) => number[]) {
  function field<T>(
    source: FleetRole | number[],
    example: string,
    readerOf: (column: number) => (text: string, row: number) => T | undefined,
  ) {
    const columns = typeof source === 'string' ? only(source) : source;
    const [column] = columns;
    const read = column === undefined ? undefined : readerOf(column);
    return (row: number): T | undefined => {
      const text = columns
        .map((each) => textAt(table, row, each))
        .filter(isGiven)
        .join(' - ');
      if (column === undefined || !isGiven(text)) return undefined;
      const value = read?.(text, row);
      if (value !== undefined) return value;
      throw new StartupError(
        `${file}, row ${table.numberOf(row)}: ${quoted(text)} in ${describeColumn(table, column)} cannot be read. Write it as ${example}.`,
      );
    };
  }
  const amount = (column: number) => {
    const { read } = amountsIn(table, column);
    return (_: string, row: number) => read(table.cell(row, column), row);
  };
  const minutes = (unit: number) => (column: number) =>
    minutesReader(table.nameOf(column), textsOf(table, column), unit);
  const place = (role: 'start' | 'end') => {
    const columns = only(role);
    const axes = /долг|lon|lng/i.test(table.nameOf(columns[0] ?? 0)) ? columns.toReversed() : columns;
    return field(role, 'an address, or a latitude and a longitude', () => (text, row) => {
      const point = pointIn(table, row, axes);
      return point ? formatPoint(point) : columns.length > 1 ? undefined : text;
    });
  };
  const timeAsTyped = () => (text: string) => (isTime(text) ? hoursOf(text) : undefined);
  const clock = () => (text: string) => {
    const [{ from, to } = {}] = readWindows(hoursOf(text))?.windows ?? [];
    const time = from ?? to;
    return time === undefined ? undefined : formatMinutes(time);
  };

  const capacity = field('capacity', '1500 or 1,5 т', amount);
  const volume = field('volume', '9 or 9,5', amount);
  const copies = field(
    'count',
    'a whole number',
    () => (text) => (/^\d+( ?шт\.?|[.,]0+)?$/.test(text) ? Number.parseInt(text, 10) : undefined),
  );
  const [start, end] = [place('start'), place('end')];
  const returns = field('returns', 'да or нет', () => readYesOrNo);
  const day = field('date', '28.12.2026', (column) => {
    const read = dayReader(textsOf(table, column), Date.now(), Date.now());
    return (text) => read(text) && text;
  });
  const week = [...weekdayColumns(table)].map(([weekday, column]) => ({
    weekday,
    read: field([column], '08:00-17:00, or выходной', () => (text) => {
      if (isOutOfService(text) || /^в(ых\.?)?$/i.test(text)) return 'off';
      return readYesOrNo(text) ? '' : isRange(text) && isTime(text) ? text : undefined;
    }),
  }));
  const shift = field('shift', '08:00-17:00', timeAsTyped);
  const [shiftStart, shiftEnd] = [field('shiftStart', '08:00', clock), field('shiftEnd', '17:00', clock)];
  const longest = field('maxHours', '8 or 8:30', minutes(60));
  const reload = field('reload', 'the minutes that it takes, such as 30', minutes(1));
  const breakMinutes = field('breakMinutes', '30', minutes(1));
  const pause = field(
    'break',
    '13:00-14:00, or "30 мин 12-15"',
    (column) => (text, row) => readBreak(text, minutes(1)(column), breakMinutes(row)),
  );

  return (row: number): Omit<Vehicle, 'name' | 'aliases' | 'skills'> & { copies?: number } => {
    const [from, to, most, length] = [shiftStart(row), shiftEnd(row), longest(row), breakMinutes(row)];
    const ends = from && to ? `${from}-${to}` : from ? `from ${from}` : to && `until ${to}`;
    return {
      copies: copies(row),
      capacity: capacity(row),
      volume: volume(row),
      start: start(row),
      end: end(row),
      returns: returns(row),
      day: day(row),
      shift: ends ?? shift(row),
      week: new Map(week.map(({ weekday, read }) => [weekday, read(row) ?? 'off'])),
      maxHours: most && most / 60,
      break: pause(row) ?? (length ? { minutes: length } : undefined),
      reload: reload(row),
    };
  };
}

/** `30`, `13-14`, `13:00` or `30 мин 12-15`. */
function readBreak(
  text: string,
  readMinutes: (text: string) => number | undefined,
  given: number | undefined,
): Vehicle['break'] {
  const alone = readMinutes(text);
  if (alone !== undefined && alone <= LONGEST_BREAK && given === undefined) return { minutes: alone };
  const [written = '', length] = LENGTH_IN_TEXT.exec(text) ?? [];
  const reading = readWindows(text.replace(written, '').replace(/^[ ,;]+|[ ,;]+$/g, ''));
  const [{ from, to } = {}] = reading?.later ?? reading?.windows ?? [];
  if (from === undefined || to === undefined) return undefined;
  const minutes =
    (length ? readMinutes(length) : given) ?? (to - from <= LONGEST_BREAK ? to - from || 60 : undefined);
  return minutes === undefined ? undefined : { minutes, from, to: Math.max(from, to - minutes) };
}
