// When a line's stay may start: within its window, and early enough to end by closing time.
import {
  commonWindows,
  DAY_MINUTES,
  type DayWindow,
  readWindows,
  startOfDay,
  type WallTime,
  type WindowReading,
  weekdayOf,
} from '@mcp-2gis/time';
import { asLocal, dateReader } from '../cells/day.ts';
import { isGiven } from '../cells/words.ts';
import { describeColumn, quoted, textAt, textsOf, weekdayColumns } from '../columns/find.ts';
import { endOf, mayBeOnlyADate, ORDER_ROLES, type OrderRole, rolesOf } from '../columns/roles.ts';
import { LeftOut, unreadable } from './left-out.ts';
import { type LineRows, rowWith, type SheetContext } from './line-rows.ts';
import { clockText, minuteOf, windowText } from './schedule.ts';

export interface Timing {
  /** Absent for any time. */
  windows?: DayWindow[];
  /** The date that the window's own cell gives it. */
  date?: WallTime;
  /** How a doubtful cell was read. */
  note?: string;
  /** For an order that no tour reaches in time, since the planner knows only the shortened window. */
  closing?: string;
}

/** What 1C and databases write for no time. */
const NO_TIME = /^(01\.01\.0001 )?0?0:00(:00)?$/;
const BARE_CLOCK = /^\d\d?([:.]\d\d)?$/;
/** `Время работы до` is no window's end: a stay must be over by then. */
const CLOSING = /работы|закрыти|^clos/i;
const EXAMPLE = 'Write it as 10:00-12:00.';

/** `18-09` is a night, and `14-12` a slip. */
function withoutSlip(timing: Timing): Timing {
  for (const { from = 0, to = 0 } of timing.windows ?? []) {
    if (to > DAY_MINUTES + (from >= 16 * 60 ? 10 : 6) * 60 && to - from > DAY_MINUTES / 2)
      throw new LeftOut(
        'unreadable',
        `its window ends at ${clockText(to)}, before it starts at ${clockText(from)}.`,
        { cell: `${clockText(from)}-${clockText(to)}` },
      );
  }
  return timing;
}

/** Gives the function that reads a line's delivery window, or that of its pick-up. */
export function windowReader(
  sheet: SheetContext,
  of: 'window' | 'pickupWindow',
): (rows: LineRows, stay: number) => Timing {
  const { table, columns } = sheet;
  const isHours = (column: number): boolean => rolesOf(ORDER_ROLES, table.nameOf(column))[0] === 'hours';
  const columnsOf = (role: OrderRole): number[] =>
    of === 'window' || role === of ? (columns.taken.get(role) ?? []) : [];
  const pickupEnd = (column: number) => of === 'pickupWindow' && endOf(table.nameOf(column));
  const week = weekdayColumns(table);
  const isOfAnotherDay = (column: number): boolean =>
    [...week].some(([day, each]) => each === column && day !== weekdayOf(sheet.schedule.day));
  const cells = columnsOf(of)
    .filter((column) => !isHours(column) && !pickupEnd(column))
    .map((column) => cellReader(sheet, column))
    .map((read) => (rows: LineRows) => withoutSlip(read(rows)));
  const [opens, closes] = (['earliest', 'latest'] as const).map(
    (end) => columnsOf(end)[0] ?? columnsOf(of).find((column) => pickupEnd(column) === end),
  );
  const ends = endsReader(sheet, opens, closes);
  const [ofHours] = [
    ...columnsOf('hours').filter((column) => !isOfAnotherDay(column)),
    ...columnsOf(of).filter(isHours),
  ];
  const hoursColumn = ofHours ?? (CLOSING.test(table.header[closes ?? -1] ?? '') ? closes : undefined);
  const hoursOf = ofHours === undefined ? ends : cellReader(sheet, ofHours);

  return (rows, stay) => {
    const choices = cells.map((read) => read(rows)).filter(({ windows }) => windows);
    const [first = {}] = choices;
    const own = both(
      { ...first, windows: first.windows && choices.flatMap(({ windows = [] }) => windows) },
      ends(rows),
    );
    if (own.windows?.length === 0) throw new LeftOut('unreadable', 'its windows leave no time on this day.');
    const hours = hoursColumn === undefined ? {} : hoursOf(rows);
    if (!hours.windows || hoursColumn === undefined) return own;

    const source = `${quoted(textAt(table, rowWith(table, rows, hoursColumn), hoursColumn))} in ${describeColumn(table, hoursColumn)}`;
    // A place that is open round the clock does not shut at midnight.
    const starts = hours.windows.map(({ from, to }) =>
      to === undefined || to - (from ?? 0) >= DAY_MINUTES ? {} : { from, to: to - stay },
    );
    const timing = both(own, { ...hours, windows: commonWindows(starts, [{}]) });
    const closing = `Its stay${stay ? ` of ${stay} min` : ''} must be over by closing time (${source}).`;
    if (timing.windows?.length !== 0) return { ...timing, closing: stay ? closing : undefined };
    const when = own.windows ? 'in its window' : 'on this day';
    throw new LeftOut('unreadable', `it is not open for a whole stay ${when} (${source}).`);
  };
}

function both(some: Timing, others: Timing): Timing {
  const windows =
    some.windows && others.windows
      ? commonWindows(some.windows, others.windows)
      : (some.windows ?? others.windows);
  const isAnyTime = windows?.some(({ from, to }) => from === undefined && to === undefined);
  return {
    windows: isAnyTime ? undefined : windows,
    date: some.date ?? others.date,
    note: some.note ?? others.note,
  };
}

/** A cell's hours and the date before them. Undefined for a cell that gives no time. */
function hoursReader({ table, schedule }: SheetContext, column: number) {
  const readDate = dateReader(
    textsOf(table, column).map((text) => asLocal(text, schedule.zone)),
    schedule.day,
  );
  return (rows: LineRows): { row: number; text: string; date?: WallTime } | undefined => {
    const row = rowWith(table, rows, column);
    const whole = asLocal(textAt(table, row, column), schedule.zone);
    if (!isGiven(whole) || NO_TIME.test(whole)) return undefined;
    const dated = readDate(whole);
    // Alone, `10.10` is a time.
    if (!dated || BARE_CLOCK.test(whole)) return { row, text: whole };
    if (dated.dates.length > 1)
      throw unreadable(
        table,
        row,
        column,
        'The day and the month could be either way round. Write the date as 28.12.2026.',
      );
    if (!dated.rest && !mayBeOnlyADate(table.nameOf(column))) throw unreadable(table, row, column, EXAMPLE);
    // The second end may repeat the day.
    const [date = ''] = whole.split(/[ ,]/);
    const text = dated.rest.replace(`${date} `, '');
    return text && !NO_TIME.test(text) ? { row, text, date: dated.dates[0] } : undefined;
  };
}

function cellReader(sheet: SheetContext, column: number): (rows: LineRows) => Timing {
  const { table, schedule } = sheet;
  const hoursOf = hoursReader(sheet, column);
  const weekday = weekdayOf(startOfDay(schedule.departure));
  const settle = halfDaySettler(sheet, textsOf(table, column));
  return (rows) => {
    const hours = hoursOf(rows);
    if (!hours) return {};
    const reading = readWindows(hours.text, weekday);
    if (!reading) throw unreadable(table, hours.row, column, EXAMPLE);
    return { ...settle(hours.text, reading), date: hours.date };
  };
}

/** For a window whose ends have a column each. */
function endsReader(sheet: SheetContext, ...columns: (number | undefined)[]): (rows: LineRows) => Timing {
  const { table } = sheet;
  const readers = columns.map((column) => (column === undefined ? undefined : hoursReader(sheet, column)));
  const texts = table.rows.map((_, row) =>
    columns.map((column) => (column === undefined ? '' : textAt(table, row, column))).join('-'),
  );
  const settle = halfDaySettler(sheet, texts);
  return (rows) => {
    const cells = readers.map((read) => read?.(rows));
    const [from, to] = cells.map((cell, end) => {
      if (!cell) return undefined;
      const reading = readWindows(cell.text);
      const [window] = reading?.windows ?? [];
      if (!reading || !window) throw unreadable(table, cell.row, columns[end] ?? 0, 'Write it as 10:00.');
      const minutes = end === 0 ? window.from : window.to;
      // A bare hour keeps its spelling, which tells whether it could be the afternoon's.
      return BARE_CLOCK.test(cell.text) && !/^0[.,]/.test(cell.text)
        ? cell.text
        : minutes === undefined
          ? undefined
          : clockText(minutes);
    });
    const text = from && to ? `${from} - ${to}` : from ? `from ${from}` : to && `until ${to}`;
    const reading = text ? readWindows(text) : undefined;
    if (!text || !reading) return {};
    const [start, end] = cells.map((cell) => cell?.date);
    const timing = { ...settle(text, reading), date: start ?? end };
    const [window] = timing.windows ?? [];
    if (start === undefined || end === undefined || end === start || window?.to === undefined)
      return withoutSlip(timing);
    // Each end has its own date.
    const until = (window.to % DAY_MINUTES) + (end - start) / 60_000;
    if (until < (window.from ?? 0))
      throw new LeftOut('unreadable', 'its window ends on a day before it starts.', { cell: text });
    return { ...timing, windows: [{ from: window.from, to: until }] };
  };
}

/** Tells whether `6-9` is the morning or the evening, by the column's other cells and by when the tours leave. */
function halfDaySettler(
  { schedule }: SheetContext,
  texts: readonly string[],
): (text: string, reading: WindowReading) => Timing {
  const readings = [...new Set(texts)].flatMap((text) => readWindows(text) ?? []);
  const [has12, has24] = [12, 24].map((clock) => readings.some((each) => each.clock === clock));
  const sure = readings.flatMap(({ windows, later }) => (later ? [] : windows));
  const isMorningSheet = sure.length > 0 && sure.every(({ to = Infinity }) => to <= 13 * 60);
  const leaves = minuteOf(schedule.departure);

  return (text, { windows, later, clock }) => {
    const readAs = (taken: DayWindow[]): Timing => ({
      windows: taken,
      note: `${quoted(text)} was read as ${taken.map(windowText).join(', ')}.`,
    });
    if (!later) return clock === 12 ? readAs(windows) : { windows };
    const isOver = windows.every(({ to, from = 0 }) => (to ?? from) <= leaves);
    const isNight = windows.every(({ from, to }) => (from ?? to ?? 0) < 6 * 60);
    if (has12 && !has24) return readAs(later);
    if (!isOver && (has24 || isMorningSheet)) return readAs(windows);
    // Among `14-16` and `18-20`, a `6-9` may be a morning that is missed. Nobody means the night by `2-4` there.
    if (isOver && (!has24 || isNight) && leaves < 20 * 60) return readAs(later);
    const [early, late] = [windows, later].map((each) => each.map(windowText).join(', '));
    throw new LeftOut(
      'unreadable',
      `${quoted(text)} could be ${early} or ${late}. Write the hours in full.`,
      { cell: text },
    );
  };
}
