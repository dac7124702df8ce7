// Everything that the sheet, the fleet and the flags say about one day's plan. Nothing here is paid for.
import type { TripInput } from '@mcp-2gis/client/tables';
import type { Zone } from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { isoDate } from '../cells/day.ts';
import { describeColumn, quoted } from '../columns/find.ts';
import type { Flags } from '../command.ts';
import type { Input } from '../input.ts';
import { count } from '../terminal.ts';
import type { OrderColumns } from './columns/index.ts';
import type { Fleet } from './fleet/read.ts';
import { EARLIER_PLAN } from './kept-vehicles.ts';
import { type PlacedRow, placedRows, type SheetContext } from './line-rows.ts';
import { orderDays } from './order-days.ts';
import { type Orders, readOrders } from './orders.ts';
import { localText, scheduleOf } from './schedule.ts';
import { describeOrders } from './summary.ts';
import { type FleetEntry, shiftOn, vehiclesOf } from './vehicles.ts';

export interface Sources {
  input: Input;
  columns: OrderColumns;
  fleet: Fleet | undefined;
  flags: Flags;
  /** The flags, as the planner reads them. */
  trip: TripInput;
  vehicleOf(row: number): string | undefined;
}

export interface DayOfOrders extends Orders {
  sheet: SheetContext;
  /** One for each row. */
  placed: PlacedRow[];
  fleet?: FleetEntry[];
  /** The planner's arguments that are in place of the flags'. */
  overrides: object;
  summary: string[];
}

const MAX_ORDERS = 2000;
const MAX_LISTED_DAYS = 7;

/** `zone` is the start's, in which the flags' days and times are meant. */
export function dayOfOrders(
  { input, columns, fleet, flags, trip, vehicleOf }: Sources,
  zone: Zone,
): DayOfOrders {
  const { table } = input;
  const now = new Date();
  const shifts = fleet?.vehicles.flatMap((vehicle) => shiftOn(vehicle) ?? []) ?? [];
  const basis = { now, zone, departure: trip.departure_time, date: flags.date?.[0], shifts };
  const { day: near, today } = scheduleOf(basis);
  const days = orderDays(input, columns, { near, today, zone });
  const schedule = scheduleOf({ ...basis, onlyDate: days.onlyDate });
  const sheet: SheetContext = { table, columns, days, schedule, flags, usualStay: trip.stay_minutes ?? 0 };
  const placed = placedRows(input, columns);
  const read = readOrders(sheet, placed, vehicleOf);
  if (read.orders.length > MAX_ORDERS) {
    throw new StartupError(
      `${input.file} has ${count(read.orders.length, 'order')}, and the limit is ${MAX_ORDERS.toLocaleString('en')}. Split it by day or by district.`,
    );
  }
  const vehicles = vehiclesOf(sheet, read, fleet, trip.vehicles);
  if (read.orders.length === 0)
    throw new StartupError(`${input.file} has no order that can be planned. ${whyNone(sheet, read)}`);
  // A late order must not push out one that a driver already has.
  if (flags['vehicle-column']?.[0] === EARLIER_PLAN && !columns.taken.has('priority'))
    for (const order of read.orders) order.priority = order.vehicle === undefined ? 1 : 2;

  const overrides = {
    ...(schedule.isMoved && { departure_time: localText(schedule.departure) }),
    ...(vehicles.fleet && { fleet: vehicles.fleet, vehicles: undefined }),
  };
  const summary = [...describeOrders(sheet, read, placed), ...vehicles.summary];
  return { ...read, sheet, placed, fleet: vehicles.fleet, overrides, summary };
}

function whyNone({ table, days, schedule }: SheetContext, { leftOut }: Orders): string {
  const all = [...leftOut];
  const [row, why] = all.find(([, { isFault }]) => isFault) ?? all[0] ?? [];
  if (row === undefined || !why) return 'No row has an address.';
  const { column } = days;
  const others = all.filter(([, { kind }]) => kind === 'otherDay');
  if (column !== undefined && others.length * 2 > all.length) {
    const texts = [
      ...new Set(others.map(([each]) => quoted((days.texts[each] ?? '').replace(/(?<=\d{4}) .*/, '')))),
    ];
    const listed =
      texts.slice(0, MAX_LISTED_DAYS).join(', ') + (texts.length > MAX_LISTED_DAYS ? ' and more' : '');
    return `None is for ${isoDate(schedule.day)}: ${describeColumn(table, column)} has ${listed}. Choose one with --date, or plan all rows as one day with --date-column=.`;
  }
  const flag = why.isFault
    ? 'Its --…-column flag, with no name, turns a column off.'
    : 'To plan such rows, add --status-column=.';
  return `Row ${table.numberOf(row)}: ${why.message} ${why.kind === 'hidden' ? '' : flag}`.trim();
}
