// The day of each row, from a column of dates or from the date before a window's hours.
import type { Table } from '@mcp-2gis/sheets';
import type { WallTime } from '@mcp-2gis/time';
import { type CellDay, dateReader, dayReader } from '../cells/day.ts';
import { isGiven } from '../cells/words.ts';
import { textAt, textsOf } from '../columns/find.ts';
import type { OrderColumns } from './order-columns.ts';

export interface OrderDays {
  /** The column that tells the days, where one does. */
  column?: number;
  /** Whether that is a column of windows, in which a cell need have no date. */
  isOfWindows: boolean;
  /** Absent for a row with no day. */
  ofRow: (CellDay | 'unreadable' | undefined)[];
  /** Whether the rows name more than one day, or weekdays. */
  areSeveral: boolean;
  /** The one date of a sheet that has no other. */
  onlyDate?: WallTime;
}

/** A date with no year is the nearest to `near`. */
export function orderDays(table: Table, { taken }: OrderColumns, near: WallTime, today: WallTime): OrderDays {
  const [ofDates] = taken.get('date') ?? [];
  const [column] =
    ofDates === undefined
      ? (taken.get('window') ?? taken.get('earliest') ?? taken.get('latest') ?? [])
      : [ofDates];
  const isOfWindows = ofDates === undefined;
  if (column === undefined) return { isOfWindows, ofRow: [], areSeveral: false };
  const texts = textsOf(table, column);
  const read = isOfWindows ? dateReader(texts, near) : dayReader(texts, near, today);
  const ofRow = table.rows.map((_, row) => {
    const text = textAt(table, row, column);
    if (!isGiven(text) || text === table.header[column]) return undefined;
    const day = read(text);
    // In a window, a date with no hours is what Excel makes of `10-12`, and one of two readings costs its row.
    if (isOfWindows) return day?.rest && day.dates.length === 1 ? day : undefined;
    if (!day) return 'unreadable';
    return day.dates.length > 0 || day.weekdays ? day : undefined;
  });
  const days = ofRow.filter((day) => typeof day === 'object');
  const distinct = new Set(days.map(({ dates, weekdays }) => String(weekdays ?? dates)));
  const areSeveral = distinct.size > 1 || days.some(({ weekdays }) => weekdays);
  // Of two readings, the one that is nearer in time is meant.
  const [onlyDate] = areSeveral
    ? []
    : (days[0]?.dates.toSorted((a, b) => Math.abs(a - near) - Math.abs(b - near)) ?? []);
  return {
    column: days.length > 0 || !isOfWindows ? column : undefined,
    isOfWindows,
    ofRow,
    areSeveral,
    onlyDate,
  };
}

export const hasDays = (table: Table, columns: OrderColumns): boolean =>
  orderDays(table, columns, Date.now(), Date.now()).areSeveral;
