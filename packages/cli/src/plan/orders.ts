// Orders from rows: the lines of one order are one stop, with one stay and the sum of their loads.

import type { Point } from '@mcp-2gis/geo';
import { StartupError } from '@mcp-2gis/upstream/env';
import { rounded } from '../cells/amount.ts';
import { fallsOn } from '../cells/day.ts';
import { describeColumn, quoted, textAt } from '../columns/find.ts';
import { anyOf, wordsOf } from '../columns/roles.ts';
import { count } from '../terminal.ts';
import { LeftOut } from './left-out.ts';
import type { PlacedRow, SheetContext } from './line-rows.ts';
import { type Line, lineReader } from './lines.ts';
import { rowOfDay } from './order-days.ts';

export interface Order extends Line {
  /** From 0, below the header. The first has the order's address. */
  rows: [number, ...number[]];
  /** What the user calls it: its number, or else its row. */
  id: string;
  /** As the planner takes it. */
  place: string;
  point?: Point;
  /** The vehicle that must take it, as the sheet names it. */
  vehicle?: string;
}

export interface Orders {
  orders: Order[];
  /** By row. A row that is in neither has no address. */
  leftOut: Map<number, LeftOut>;
}

const MAX_ID_LENGTH = 64;
const OF_THE_WHOLE_ORDER = anyOf('заказа|накладной|общ\\S+|итого|всего|total|order');

type ReadLine = Line & { placed: PlacedRow & { place: string }; vehicle?: string };

/** `vehicleOf` gives the vehicle that a row is to stay with. */
export function readOrders(
  sheet: SheetContext,
  rows: readonly PlacedRow[],
  vehicleOf: (row: number) => string | undefined,
): Orders {
  const read = lineReader(sheet);
  const leftOut: Orders['leftOut'] = new Map();
  const stops = new Map<string, [ReadLine, ...ReadLine[]]>();
  for (const placed of rows) {
    const { row, first, place } = placed;
    const isTitle = !sheet.columns.taken.has('date') && sheet.days.leading?.includes(row);
    if (isTitle || (typeof place !== 'string' && place.status === 'empty')) continue;
    try {
      const line = read(placed);
      if (typeof place !== 'string') throw new LeftOut('unreadable', place.note ?? '');
      if (sheet.flags['hidden-rows']?.[0] === 'skip' && isHidden(sheet, row))
        throw new LeftOut('hidden', 'the sheet hides its row.');
      const vehicle = vehicleOf(row) ?? vehicleOf(first);
      const own: ReadLine = { ...line, placed: { ...placed, place }, vehicle };
      // Lines that come at different times or by different vehicles are deliveries of their own.
      const key = JSON.stringify([
        first,
        line.closing ? undefined : line.windows,
        line.date,
        line.pickup?.place,
        vehicle,
      ]);
      const lines = stops.get(key);
      if (lines) lines.push(own);
      else stops.set(key, [own]);
    } catch (error) {
      if (!(error instanceof LeftOut)) throw error;
      leftOut.set(row, error);
    }
  }

  const faults = new Map(
    [...leftOut].flatMap(([row, why]) => (why.isFault ? [[rows[row]?.first, row] as const] : [])),
  );
  const orders = [...stops.values()].flatMap((lines) => {
    const fault = faults.get(lines[0].placed.first);
    if (fault === undefined) return orderOf(sheet, lines);
    const why = new LeftOut(
      'unreadable',
      `row ${sheet.table.numberOf(fault)}, a line of the same order, cannot be read.`,
    );
    for (const { placed } of lines) leftOut.set(placed.row, why);
    return [];
  });
  requireSureRows(sheet, orders, rows);
  return { orders, leftOut };
}

const isHidden = ({ table }: SheetContext, row: number): boolean =>
  table.sheet.hiddenRows?.has(table.numberOf(row)) ?? false;

function orderOf(sheet: SheetContext, lines: [ReadLine, ...ReadLine[]]): Order {
  const [first, ...others] = lines;
  const given = (key: 'stay' | 'priority' | 'load' | 'volume'): number[] =>
    lines.flatMap((line) => line[key] ?? []);
  const most = (key: 'stay' | 'priority'): number | undefined =>
    given(key).length > 0 ? Math.max(...given(key)) : undefined;
  // The longest stay has the windows that end soonest before closing time.
  const { placed: _, ...longest } = lines.find(({ stay }) => stay === most('stay')) ?? first;
  const { row, id, place, point } = first.placed;
  return {
    ...longest,
    rows: [row, ...others.map(({ placed }) => placed.row)],
    id: id?.slice(0, MAX_ID_LENGTH) ?? `row ${sheet.table.numberOf(row)}`,
    place,
    point,
    priority: most('priority'),
    needs: [...new Set(lines.flatMap(({ needs }) => needs))],
    load: totalOf(sheet, 'load', given('load'), row),
    volume: totalOf(sheet, 'volume', given('volume'), row),
  };
}

/** An export may repeat an order's total in each of its lines, or put it in a row above them. */
function totalOf(
  { table, columns }: SheetContext,
  role: 'load' | 'volume',
  [first, ...rest]: number[],
  row: number,
): number | undefined {
  if (first === undefined) return undefined;
  const [[column = 0] = [], goods = []] = [columns.taken.get(role), columns.taken.get('goods')];
  const others = rounded(rest.reduce((sum, amount) => sum + amount, 0));
  const isRepeated =
    rest.every((amount) => amount === first) && OF_THE_WHOLE_ORDER.test(wordsOf(table.nameOf(column)));
  const isAbove =
    others === first && goods.length > 0 && goods.every((each) => textAt(table, row, each) === '');
  return isRepeated || isAbove ? first : rounded(first + others);
}

/** Asks where the sheet leaves open which rows are to be planned. */
function requireSureRows(sheet: SheetContext, orders: readonly Order[], rows: readonly PlacedRow[]): void {
  const { table, days, schedule, flags } = sheet;
  const hidden = orders.filter((order) => order.rows.every((row) => isHidden(sheet, row)));
  if (hidden.length > 0 && !flags['hidden-rows']) {
    throw new StartupError(
      `The sheet hides or filters out ${count(hidden.length, 'order')}, the first in row ${table.numberOf(hidden[0]?.rows[0] ?? 0)}. Add --hidden-rows plan, or --hidden-rows skip.`,
    );
  }
  const { column } = days;
  if (column === undefined) return;
  // `01/02/2031` and `02/01/2031` cannot both be the day.
  const spellings = new Map<number, string>();
  for (const order of orders) {
    const row = rowOfDay(days, rows[order.rows[0]] ?? { row: 0, first: 0 });
    const day = days.ofRow[row];
    if (typeof day === 'object' && day.dates.length > 1 && fallsOn(day, schedule.day))
      spellings.set(day.dates.indexOf(schedule.day), quoted(days.texts[row] ?? ''));
  }
  if (spellings.size > 1) {
    throw new StartupError(
      `In ${describeColumn(table, column)}, either ${[...spellings.values()].join(' or ')} could be the day to plan. Write the dates as 28.12.2026 or 2026-12-28.`,
    );
  }
}
