// The day of each row: from a column of dates, a week's table, a title above it, or the date before its window's hours.
import { readLeadingDate, type WallTime, type Zone } from '@mcp-2gis/time';
import { asLocal, type CellDay, dateReader, dayReader, isPlainDate } from '../cells/day.ts';
import { isGiven, isOutOfService } from '../cells/words.ts';
import { ownColumns, textAt, weekdayColumns } from '../columns/find.ts';
import { mayBeOnlyADate } from '../columns/roles.ts';
import type { Input } from '../input.ts';
import type { OrderColumns } from './columns/index.ts';

interface Source {
  /** The column that tells the days, where one does. */
  column?: number;
  /** Each row's day, as the sheet has it. */
  texts: string[];
  /** Whether that is a column of windows, in which a cell need have no date. */
  isOfWindows?: boolean;
  /** The rows whose day also holds for those below them. */
  leading?: number[];
}

export interface OrderDays extends Source {
  /** Absent for a row with no day. */
  ofRow: (CellDay | 'unreadable' | undefined)[];
  /** Whether the rows name more than one day, or weekdays. */
  areSeveral: boolean;
  /** The one date of a sheet that has no other. */
  onlyDate?: WallTime;
}

export const rowOfDay = ({ texts }: OrderDays, { row, first }: { row: number; first: number }): number =>
  texts[row] ? row : first;

function handedDown(column: number | undefined, texts: string[]): Source {
  let above = '';
  const leading = [...texts.keys()].filter((row) => texts[row]);
  return { column, texts: texts.map((text) => (above = text || above)), leading };
}

function sourceOf({ table, addresses }: Input, { taken, ignoresDays }: OrderColumns, zone: Zone): Source {
  const isOrder = (row: number): boolean => typeof addresses[row] === 'string';
  const textsIn = (column: number): string[] =>
    table.rows.map((_, row) => {
      const text = textAt(table, row, column);
      return isGiven(text) && text !== table.header[column] ? asLocal(text, zone) : '';
    });

  const [dates] = taken.get('date') ?? [];
  const week = [...weekdayColumns(table)];
  if (week.some(([, column]) => column === dates)) {
    const isMarked = (text: string): boolean => isGiven(text) && !isOutOfService(text);
    const daysOf = (row: number) => week.filter(([, column]) => isMarked(textAt(table, row, column)));
    return {
      column: dates,
      texts: table.rows.map((_, row) =>
        daysOf(row)
          .map(([day]) => day)
          .join(', '),
      ),
    };
  }
  if (dates !== undefined) {
    const texts = textsIn(dates);
    const typed = texts.filter(Boolean);
    const undated = [...texts.keys()].filter((row) => isOrder(row) && !texts[row]);
    // People type each day once, beside its first order.
    const isTypedOnce =
      typed.length > 1 &&
      new Set(typed).size === typed.length &&
      undated.length >= typed.length &&
      texts.findIndex(Boolean) < (undated[0] ?? 0);
    return isTypedOnce ? handedDown(dates, texts) : { column: dates, texts };
  }

  const own = ownColumns(table);
  const filledIn = (row: number): number[] => own.filter((column) => textAt(table, row, column));
  const titles = table.rows.map((_, row) => {
    if (!isOrder(row + 1) || filledIn(row).length !== 1) return '';
    const text = textAt(table, row, filledIn(row)[0] ?? 0);
    return (
      [text, text.replace(/^\D+/, '')].find((each) => isPlainDate(each) && !readLeadingDate(each, 0)?.rest) ??
      ''
    );
  });
  if (titles.some(Boolean) && !ignoresDays) return handedDown(filledIn(titles.findIndex(Boolean))[0], titles);

  const [column] = taken.get('window') ?? taken.get('earliest') ?? taken.get('latest') ?? [];
  return { column, texts: column === undefined ? [] : textsIn(column), isOfWindows: true };
}

/** A date with no year is the nearest to `near`. */
export function orderDays(
  input: Input,
  columns: OrderColumns,
  { near, today, zone }: { near: WallTime; today: WallTime; zone: Zone },
): OrderDays {
  const source = sourceOf(input, columns, zone);
  const { texts, isOfWindows, leading } = source;
  const read = isOfWindows ? dateReader(texts, near) : dayReader(texts, near, today);
  const needsNoHours = mayBeOnlyADate(input.table.header[source.column ?? -1] ?? '');
  const ofRow = texts.map((text) => {
    if (!text) return undefined;
    const day = read(text);
    // In a window, a date with no hours is what Excel makes of `10-12`, and one of two readings costs its row.
    if (isOfWindows) return day?.dates.length === 1 && (day.rest || needsNoHours) ? day : undefined;
    if (!day) return 'unreadable';
    return day.dates.length > 0 || day.weekdays ? day : undefined;
  });
  const days = ofRow.filter((day) => typeof day === 'object');
  const distinct = new Set(days.map(({ dates, weekdays }) => String(weekdays ?? dates)));
  const hasUntitled = input.addresses.slice(0, leading?.[0] ?? 0).some((each) => typeof each === 'string');
  const areSeveral = distinct.size > 1 || hasUntitled || days.some(({ weekdays }) => weekdays);
  // Of two readings, the one that is nearer in time is meant.
  const [onlyDate] = areSeveral
    ? []
    : (days[0]?.dates.toSorted((a, b) => Math.abs(a - near) - Math.abs(b - near)) ?? []);
  const column = days.length > 0 || !isOfWindows ? source.column : undefined;
  return { ...source, column, ofRow, areSeveral, onlyDate };
}
