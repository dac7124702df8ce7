// One row of an order sheet, read as a line of an order. A cell that cannot be read costs its line and no other.
import { formatPoint, type Point } from '@mcp-2gis/geo';
import { isBlank } from '@mcp-2gis/sheets';
import { DAY_MS, type DayWindow, type WallTime } from '@mcp-2gis/time';
import { type Amounts, amountsIn, rounded } from '../cells/amount.ts';
import { fallsOn, isoDate, NO_DATE } from '../cells/day.ts';
import { minutesReader } from '../cells/duration.ts';
import { isExactPoint, pointIn } from '../cells/point.ts';
import {
  type Closed,
  isGiven,
  isKnownSkill,
  priorityReader,
  readPlainStatus,
  readSkills,
  readStatus,
  readYesOrNo,
} from '../cells/words.ts';
import { describeColumn, quoted, textAt, textsOf } from '../columns/find.ts';
import { CLOSING_ROLES, ORDER_ROLES, type OrderRole, rolesOf } from '../columns/roles.ts';
import { rowAddress } from '../columns/row-address.ts';
import { LeftOut, unreadable } from './left-out.ts';
import { type LineRows, rowWith, type SheetContext } from './line-rows.ts';
import { rowOfDay } from './order-days.ts';
import { type Timing, windowReader } from './order-windows.ts';
import { minuteOf } from './schedule.ts';

export interface Line extends Timing {
  stay?: number;
  load?: number;
  volume?: number;
  needs: string[];
  priority?: number;
  pickup?: { place: string; point?: Point; stay?: number } & Timing;
}

const CLOSED: Record<Closed, string> = {
  cancelled: 'it is cancelled',
  delivered: 'it has been delivered',
  collected: 'the customer collects it',
};
/** As a row of units below the header has it. */
const UNIT_OF_TIME = /^[[(]?(ч|часы|сек|h|hours|sec)\.?[\])]?$/i;
/** A CRM's tags also say `сайт` or `VIP`, which ask nothing of a vehicle. */
const TAGS = /^(теги|особенности)/i;
/** A night's tour goes on into the next day. */
const EVENING_MINUTE = 16 * 60;

/** Gives the function that reads a line, and throws `LeftOut` for one that is not to be planned. */
export function lineReader(sheet: SheetContext): (rows: LineRows) => Line {
  const { table, columns } = sheet;
  const columnsOf = (role: OrderRole): number[] => columns.taken.get(role) ?? [];

  function field<T>(
    role: OrderRole,
    example: string,
    readerOf: (column: number) => (text: string) => T | undefined,
  ) {
    const [column] = columnsOf(role);
    const read = column === undefined ? undefined : readerOf(column);
    return (rows: LineRows): T | undefined => {
      if (column === undefined || !read) return undefined;
      const row = rowWith(table, rows, column);
      const text = textAt(table, row, column);
      const value = read(isGiven(text) ? text : '');
      if (value === undefined && isGiven(text))
        throw unreadable(table, row, column, `Write it as ${example}.`);
      return value;
    };
  }
  const minutesIn = (column: number) => {
    const [unit = ''] = UNIT_OF_TIME.exec(textAt(table, 0, column)) ?? [];
    return minutesReader(`${table.nameOf(column)} ${unit}`, textsOf(table, column));
  };
  const stayOf = field('stay', '15 or 15 мин', minutesIn);
  const pickupStayOf = field('pickupStay', '15 or 15 мин', minutesIn);
  const priorityOf = field('priority', 'a number or a word such as high', (column) =>
    priorityReader(textsOf(table, column), table.nameOf(column)),
  );
  const [loadOf, volumeOf] = [amountReader(sheet, 'load'), amountReader(sheet, 'volume')];
  const timingOf = windowReader(sheet, 'window');
  const pickupTimingOf = windowReader(sheet, 'pickupWindow');

  function pickupOf(rows: LineRows, delivery: DayWindow[] = []): Line['pickup'] {
    const [first] = columns.pickup;
    const own = pointIn(table, rowWith(table, rows, columns.pickupPoint[0] ?? 0), columns.pickupPoint);
    const point = own && isExactPoint(own) ? own : undefined;
    const place = point
      ? formatPoint(point)
      : first && rowAddress(table, rowWith(table, rows, first.column), columns.pickup);
    const [spoilt] = columns.pickupPoint.filter((column) => isGiven(textAt(table, rows.row, column)));
    if (typeof place !== 'string' && spoilt !== undefined)
      throw unreadable(table, rows.row, spoilt, 'Write it as 55.755814.');
    if (typeof place !== 'string') {
      if (place?.note) throw new LeftOut('unreadable', `its pick-up cannot be used. ${place.note}`);
      return undefined;
    }
    const timing = pickupTimingOf(rows, 0);
    const opens = Math.min(...(timing.windows ?? [{}]).map(({ from = 0 }) => from));
    if (delivery.length > 0 && delivery.every(({ to = Infinity }) => to < opens))
      throw new LeftOut('unreadable', 'its pick-up starts after its window has ended.');
    return { place, point, stay: pickupStayOf(rows), ...timing };
  }

  return (rows) => {
    requireOpen(sheet, rows);
    requireOfTheDay(sheet, rows);
    const stay = stayOf(rows);
    const timing = timingOf(rows, stay ?? sheet.usualStay);
    const needs = columnsOf('needs').flatMap((column) =>
      readSkills(textAt(table, rowWith(table, rows, column), column), table.nameOf(column)).filter(
        (need) => !TAGS.test(table.nameOf(column)) || isKnownSkill(need) || columns.skills.has(need),
      ),
    );
    const pickup = pickupOf(rows, timing.windows);
    return {
      ...timing,
      stay,
      load: loadOf(rows),
      volume: volumeOf(rows),
      needs,
      priority: priorityOf(rows),
      pickup,
    };
  };
}

function amountReader(
  { table, columns }: SheetContext,
  role: 'load' | 'volume',
): (rows: LineRows) => number | undefined {
  const [column] = columns.taken.get(role) ?? [];
  if (column === undefined) return () => undefined;
  const [quantity] = columns.taken.get('quantity') ?? [];
  const readerOf =
    (at: number, { read, unit }: Amounts = amountsIn(table, at)) =>
    (row: number): number | undefined => {
      // Not `table.cell`: a weight that is merged over an order's lines counts once.
      const cell = table.rows[row]?.[at] ?? '';
      if (isBlank(cell) || !isGiven(textAt(table, row, at))) return undefined;
      const amount = read(cell, row);
      if (amount === undefined)
        throw unreadable(table, row, at, `Write it as 12 or 12.5${unit ? `, in ${unit.name}` : ''}.`);
      return amount;
    };
  const [amountOf, piecesOf] = [readerOf(column), quantity === undefined ? undefined : readerOf(quantity)];
  return ({ row }) => {
    const amount = amountOf(row);
    return amount && rounded(amount * (piecesOf?.(row) ?? 1));
  };
}

function requireOpen({ table, columns, flags }: SheetContext, rows: LineRows): void {
  const closedBy = (column: number, read: (text: string) => Closed | undefined): void => {
    const text = textAt(table, rowWith(table, rows, column), column);
    const status = read(text);
    if (status)
      throw new LeftOut(status, `${CLOSED[status]} (${quoted(text)} in ${describeColumn(table, column)}).`);
  };
  for (const column of columns.taken.get('status') ?? []) {
    const isNamed = flags['status-column'] || rolesOf(ORDER_ROLES, table.nameOf(column)).includes('status');
    closedBy(column, isNamed ? readStatus : readPlainStatus);
  }
  // Such a column holds a yes, a time or a reason.
  for (const status of CLOSING_ROLES)
    for (const column of columns.taken.get(status) ?? [])
      closedBy(column, (text) =>
        isGiven(text) && !NO_DATE.test(text) && readYesOrNo(text) !== false ? status : undefined,
      );
}

function requireOfTheDay({ table, days, schedule, flags }: SheetContext, rows: LineRows): void {
  const { column, isOfWindows, areSeveral } = days;
  if (column === undefined) return;
  const row = rowOfDay(days, rows);
  const day = days.ofRow[row];
  if (day === 'unreadable') throw unreadable(table, row, column, 'Write it as 28.12.2026.');
  if (!day && areSeveral && !isOfWindows)
    throw new LeftOut(
      'unreadable',
      `it has no day in ${describeColumn(table, column)}, and the sheet has several.`,
    );
  if (!day || fallsOn(day, schedule.day)) return;
  const goesOn =
    isOfWindows && !flags.date && (flags['finish-by'] || minuteOf(schedule.departure) >= EVENING_MINUTE);
  const reaches = (date: WallTime): boolean =>
    date === schedule.day + DAY_MS || (date > schedule.day && !!flags['finish-by']);
  if (goesOn && day.dates.some(reaches)) return;
  throw new LeftOut(
    'otherDay',
    `it is for another day (${quoted(days.texts[row] ?? '')}), and this plan is for ${isoDate(schedule.day)}.`,
  );
}
