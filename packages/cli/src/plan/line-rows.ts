// Which rows of a sheet are lines of orders, where each goes, and which of them belong together.
import type { Finding } from '@mcp-2gis/client/tables';
import { formatPoint, type Point } from '@mcp-2gis/geo';
import { isBlank, type Table } from '@mcp-2gis/sheets';
import { isExactPoint, pointIn } from '../cells/point.ts';
import { isGiven, isTotal, readPlainStatus } from '../cells/words.ts';
import { plainText, textAt } from '../columns/find.ts';
import type { OrderRole } from '../columns/roles.ts';
import type { Flags } from '../command.ts';
import type { Input } from '../input.ts';
import type { OrderColumns } from './columns/index.ts';
import type { OrderDays } from './order-days.ts';
import type { Schedule } from './schedule.ts';

export interface SheetContext {
  table: Table;
  columns: OrderColumns;
  days: OrderDays;
  schedule: Schedule;
  flags: Flags;
  /** The minutes at a stop that gives none. */
  usualStay: number;
}

/** A row, and the first row of its order, which stands in for the cells that it leaves empty. */
export interface LineRows {
  row: number;
  first: number;
}

export interface PlacedRow extends LineRows {
  /** The order's number, where the sheet has one. */
  id?: string;
  /** As the planner takes it, or what is wrong with it. */
  place: string | Finding;
  /** The sheet's own coordinates. */
  point?: Point;
}

export const rowWith = (table: Table, { row, first }: LineRows, column: number): number =>
  isBlank(table.cell(row, column)) ? first : row;

const SPOILT_POINT: Finding = {
  status: 'check',
  note: 'its coordinates cannot be read, and it has no address. Write them as 55.755814.',
};

/** One for each row. A further line of an order may leave out its address, or its number and address both. */
export function placedRows(
  { table, columns: address, addresses }: Input,
  { taken }: OrderColumns,
): PlacedRow[] {
  const columnsOf = (...roles: OrderRole[]): number[] => roles.flatMap((role) => taken.get(role) ?? []);
  const textsIn = (row: number, role: OrderRole): string[] =>
    columnsOf(role).map((column) => textAt(table, row, column));
  const firstOfOrder = new Map<string, PlacedRow>();
  const lastWithId = new Map<string, PlacedRow>();
  const rows: PlacedRow[] = [];

  for (const [row, typed] of addresses.entries()) {
    // A row of sums may bear its order's number, and would double the load as a line of it.
    const isSums =
      typeof typed !== 'string' &&
      table.rows[row]?.some((cell) => isTotal(plainText(cell).replace(/^\S*\d /, '')));
    const [id] = isSums ? [] : textsIn(row, taken.has('order') ? 'order' : 'number').filter(isGiven);
    const parts = address.map(({ column }) => textAt(table, row, column));
    const point = pointIn(table, row, columnsOf('lat', 'lon', 'point'));
    // A rounded point is worse than an address, and 0, 0 stands for none.
    const isOfUse =
      point && (isExactPoint(point) || (typeof typed !== 'string' && point.lat !== 0 && point.lon !== 0));
    const isSpoilt =
      !point &&
      !isSums &&
      typeof typed !== 'string' &&
      typed.status === 'empty' &&
      !parts.some(readPlainStatus) &&
      columnsOf('lat', 'lon', 'point').some((column) => /[1-9]/.test(textAt(table, row, column)));
    const own: PlacedRow =
      isOfUse && !parts.some(readPlainStatus)
        ? { row, first: row, id, place: formatPoint(point), point }
        : { row, first: row, id, place: isSpoilt ? SPOILT_POINT : typed };

    const isBare = !own.point && !isSpoilt && parts.every((text) => text === '');
    const hasGoods = !isSums && textsIn(row, 'goods').some(Boolean);
    const above = id === undefined ? (hasGoods ? rows.at(-1) : undefined) : lastWithId.get(id);
    const key = JSON.stringify([id, own.place]);
    const first = isBare ? above : id === undefined ? undefined : firstOfOrder.get(key);
    const isOrder = (each?: PlacedRow) =>
      each && (typeof each.place === 'string' || each.place.status !== 'empty');
    const placed = first && isOrder(first) ? { ...first, row } : own;
    if (id !== undefined && isOrder(placed)) {
      lastWithId.set(id, placed);
      if (placed === own) firstOfOrder.set(key, own);
    }
    rows.push(placed);
  }
  return rows;
}
