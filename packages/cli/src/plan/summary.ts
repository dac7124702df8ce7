// What `plan` says before it spends: what it took, what it assumed and what it left unused.
import type { Table } from '@mcp-2gis/sheets';
import { startOfDay } from '@mcp-2gis/time';
import { amountsIn } from '../cells/amount.ts';
import { isoDate } from '../cells/day.ts';
import { isGiven } from '../cells/words.ts';
import { describeColumn, describeRows, quoted, textAt } from '../columns/find.ts';
import { ORDER_ROLES, type OrderRole, rolesOf } from '../columns/roles.ts';
import type { Flags } from '../command.ts';
import { count } from '../terminal.ts';
import type { OrderColumns } from './columns/index.ts';
import type { LeftOut } from './left-out.ts';
import type { PlacedRow, SheetContext } from './line-rows.ts';
import type { Order, Orders } from './orders.ts';
import { localText } from './schedule.ts';

const MAX_LISTED = 8;
const LABELS: Partial<Record<OrderRole, string>> = {
  order: "the order's number",
  number: "the order's number",
  lat: 'latitude',
  lon: 'longitude',
  point: 'coordinates',
  hours: 'opening hours',
  pickupWindow: "the pick-up's window",
  pickupStay: "the pick-up's stay",
  cancelled: 'status',
  delivered: 'status',
  collected: 'status',
  priority: 'priority (the higher first)',
};
const LEFT_OUT: Record<LeftOut['kind'], string> = {
  cancelled: 'cancelled',
  delivered: 'delivered',
  collected: 'collected by the customer',
  otherDay: 'for other days',
  hidden: 'hidden',
  unreadable: 'to be mended',
};

/** A plan with no stays is far too hopeful, so this comes before all else. */
export function describeMissingStays({ taken }: OrderColumns, flags: Flags): string[] {
  return taken.has('stay') || flags['stay-minutes']
    ? []
    : ['No stay is given, so each stop takes 0 minutes. Add --stay-minutes or --stay-column.'];
}

export function describeColumns(
  table: Table,
  { taken, pickup, pickupPoint, unused }: OrderColumns,
): string[] {
  const names = (columns: number[]): string =>
    columns.map((column) => describeColumn(table, column)).join(' and ');
  const isSilent = (role: OrderRole): boolean =>
    role === 'goods' || (role === 'number' && taken.has('order'));
  const roles = [...taken].flatMap(([role, columns]) => {
    const unit = role === 'load' || role === 'volume' ? amountsIn(table, columns[0] ?? 0).unit : undefined;
    const isByCells =
      role === 'status' &&
      columns.every((column) => !rolesOf(ORDER_ROLES, table.nameOf(column)).includes(role));
    return isSilent(role)
      ? []
      : `${isByCells ? 'marks such as "cancelled" or "customer pickup"' : (LABELS[role] ?? role)}${unit ? ` (${unit.name})` : ''} in ${names(columns)}`;
  });
  const fetched = [...pickup.map(({ column }) => column), ...pickupPoint];
  if (fetched.length > 0) roles.unshift(`pick-ups in ${names(fetched)}`);
  const hasWindows = (['window', 'earliest', 'latest', 'hours'] as const).some((role) => taken.has(role));
  return [
    ...(roles.length > 0 ? [`Took ${roles.join(', ')}.`] : []),
    ...(hasWindows ? [] : ['Found no delivery windows. If there are some, add --window-column.']),
    ...[...unused].map(([column, why]) => `${describeColumn(table, column)} is not used: ${why}.`),
  ];
}

export function describeOrders(
  sheet: SheetContext,
  { orders, leftOut }: Orders,
  placed: readonly PlacedRow[],
): string[] {
  const { table, columns, days, schedule, flags } = sheet;
  const { taken } = columns;
  const lines = orders.reduce((sum, { rows }) => sum + rows.length, 0);
  const aside = Object.entries(LEFT_OUT).flatMap(([kind, label]) => {
    const rows = [...leftOut.values()].filter((why) => why.kind === kind).length;
    return rows > 0 ? `${count(rows, 'row')} ${label}` : [];
  });
  const about = (text: (rows: string) => string, isSo: (order: Order) => unknown): string[] => {
    const rows = orders.filter(isSo).map(({ rows: [row] }) => row);
    return rows.length > 0 ? [text(describeRows(table, rows))] : [];
  };
  const lacking = (role: 'load' | 'volume' | 'stay', counts: string): string[] =>
    (taken.get(role) ?? []).flatMap((column) =>
      about(
        (rows) => `${describeColumn(table, column)} is empty in ${rows}, which counts as ${counts}.`,
        (order) => order[role] === undefined,
      ),
    );
  const numbered = placed.filter(
    ({ id, place }) =>
      id && taken.has('order') && typeof place !== 'string' && place.status === 'empty' && /\d/.test(id),
  );
  const leaves = startOfDay(schedule.departure);
  const dated =
    days.column === undefined ? '' : ` for ${isoDate(schedule.day)} by ${describeColumn(table, days.column)}`;
  const statuses = (taken.get('status') ?? [])
    .filter((column) => rolesOf(ORDER_ROLES, table.nameOf(column)).includes('status'))
    .slice(0, 1)
    .flatMap((column) => [
      ...new Set(orders.map(({ rows: [row] }) => textAt(table, row, column)).filter(isGiven)),
    ]);
  const pinned = orders.filter(({ vehicle }) => vehicle !== undefined).length;

  return [
    `${count(orders.length, 'order')}${lines > orders.length ? ` in ${count(lines, 'row')}` : ''}${dated}.${aside.length > 0 ? ` Left out: ${aside.join(', ')}.` : ''}`,
    ...(dated && leaves !== schedule.day
      ? [
          `Warning: the orders are for ${isoDate(schedule.day)}, but the tours leave on ${isoDate(leaves)}. See --departure-time.`,
        ]
      : []),
    ...(days.leading
      ? [`The day in ${describeRows(table, days.leading)} is taken for the rows below it too.`]
      : []),
    ...(schedule.isMoved
      ? [`The tours leave from ${localText(schedule.departure).replace('T', ' ')} on.`]
      : []),
    ...(statuses.length > 1 && statuses.length <= MAX_LISTED
      ? [`Their statuses are ${statuses.map(quoted).join(', ')}.`]
      : []),
    ...(flags['vehicle-column']
      ? [`${count(pinned, 'order')} must stay with ${pinned === 1 ? 'its vehicle' : 'their vehicles'}.`]
      : []),
    ...(numbered.length > 0
      ? [
          `There is an order but no address in ${describeRows(
            table,
            numbered.map(({ row }) => row),
          )}.`,
        ]
      : []),
    ...lacking('load', '0'),
    ...lacking('volume', '0'),
    ...(flags['stay-minutes'] ? [] : lacking('stay', '0 minutes')),
    ...about(
      (rows) => `The hours in ${rows} could be read in two ways. See dgis_note for the one taken.`,
      ({ note }) => note,
    ),
    ...(orders.some(({ point }) => point)
      ? about(
          (rows) => `The sheet's coordinates are used, but for ${rows}, which has none that are exact.`,
          ({ point }) => !point,
        )
      : []),
  ];
}
