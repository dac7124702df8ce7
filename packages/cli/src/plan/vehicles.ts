// The vehicles of one day, as the planner takes them, and which orders must stay with which.
import type { PlanTripArguments } from '@mcp-2gis/client/types';
import type { Table } from '@mcp-2gis/sheets';
import {
  DAY_MINUTES,
  DAY_MS,
  type DayWindow,
  readWindows,
  startOfDay,
  type Weekday,
  weekdayOf,
} from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { amountsIn, rounded, type Unit, usualUnitOf } from '../cells/amount.ts';
import { dayReader, fallsOn } from '../cells/day.ts';
import { describeColumn, quoted } from '../columns/find.ts';
import { wordsOf } from '../columns/roles.ts';
import { count } from '../terminal.ts';
import type { Fleet } from './fleet/read.ts';
import type { Vehicle } from './fleet/vehicle.ts';
import { LeftOut } from './left-out.ts';
import type { SheetContext } from './line-rows.ts';
import type { Orders } from './orders.ts';
import { atMinute, localText, type Schedule } from './schedule.ts';

export type FleetEntry = NonNullable<PlanTripArguments['fleet']>[number];

export interface Vehicles {
  /** Absent where all are alike and have only numbers. */
  fleet?: FleetEntry[];
  summary: string[];
}

const MAX_NAME_LENGTH = 64;
/** A break with no hours starts between so many minutes after its vehicle may leave. */
const USUAL_BREAK = { from: 180, to: 300 };
const CYRILLIC_OF_PLATES = 'авекмнорстух';
const LATIN_OF_PLATES = 'abekmhopctyx';

/** A plate is typed in either alphabet, with or without spaces. */
const keyOf = (name: string): string =>
  (wordsOf(name) || name)
    .replaceAll(' ', '')
    .replace(/./g, (letter) => LATIN_OF_PLATES[CYRILLIC_OF_PLATES.indexOf(letter)] ?? letter);

/** From the first start to the last end. Undefined on a day off. */
export function shiftOn({ shift: usual, week }: Vehicle, weekday?: Weekday): DayWindow | undefined {
  const ofWeek = weekday
    ? (week.get(weekday) ?? (week.size > 0 && 'off'))
    : [...week.values()].find((hours) => hours !== 'off');
  const shift = ofWeek || usual;
  const windows = shift === undefined ? [{}] : (readWindows(shift, weekday)?.windows ?? [{}]);
  const [first] = windows;
  return first && { from: first.from, to: windows.at(-1)?.to };
}

/** What one unit of the fleet's limit is in the unit of the orders' column. */
function conversion(
  table: Table,
  column: number | undefined,
  unit: Unit | undefined,
  { file }: Fleet,
): number {
  if (column === undefined || !unit) return 1;
  const ofOrders = amountsIn(table, column).unit ?? usualUnitOf(unit.measure);
  if (ofOrders?.measure === unit.measure) return unit.size / ofOrders.size;
  throw new StartupError(
    `${file} limits the vehicles in ${unit.name}, but ${describeColumn(table, column)} is in ${ofOrders?.name}. Name the right column with --load-column.`,
  );
}

function entriesOf(
  { table, columns, schedule, flags }: SheetContext,
  fleet: Fleet,
): Map<Vehicle, FleetEntry> {
  const [perLoad = 1, perVolume = 1] = (['capacity', 'volume'] as const).map((limit) =>
    conversion(
      table,
      columns.taken.get(limit === 'capacity' ? 'load' : limit)?.[0],
      fleet.units[limit],
      fleet,
    ),
  );
  const { departure } = schedule;
  const entries = new Map<Vehicle, FleetEntry>();
  for (const vehicle of fleet.vehicles) {
    const { name, capacity, volume, start, end, skills, maxHours, reload } = vehicle;
    const today = startOfDay(departure);
    const shift = shiftOn(vehicle, weekdayOf(today));
    if (!shift) continue;
    // Last night's shift may still run, and one that starts after midnight goes with a late departure.
    const day = [today - DAY_MS, today, today + DAY_MS].find(
      (each) =>
        (shift.to === undefined ? each === today : atMinute(each, shift.to) > departure) &&
        (each <= today || atMinute(each, shift.from ?? 0) - departure < DAY_MS / 4),
    );
    if (day === undefined) continue;
    const at = (minutes: number): string => localText(atMinute(day, minutes));
    const leaves = Math.max(shift.from ?? 0, Math.floor((departure - day) / 60_000));
    const { minutes, from = leaves + USUAL_BREAK.from, to = leaves + USUAL_BREAK.to } = vehicle.break ?? {};
    const afterMidnight = from < (shift.from ?? 0) && (shift.to ?? 0) > DAY_MINUTES ? DAY_MINUTES : 0;
    entries.set(vehicle, {
      id: name,
      start,
      end: end ?? (vehicle.returns ? (start ?? flags.start?.[0]) : undefined),
      capacity: capacity && rounded(capacity * perLoad),
      volume: volume && rounded(volume * perVolume),
      skills: skills.length > 0 ? skills : undefined,
      departure_time: atMinute(day, shift.from ?? 0) > departure ? at(shift.from ?? 0) : undefined,
      finish_by: shift.to === undefined ? undefined : at(shift.to),
      max_hours: maxHours,
      break: minutes
        ? { minutes, earliest: at(from + afterMidnight), latest: at(to + afterMidnight) }
        : undefined,
      reload_minutes: reload,
    });
  }
  return entries;
}

/** Gives each order's `vehicle` the fleet's own name, and leaves out an order whose vehicle is not there. */
function pin(read: Orders, find: (name: string) => string | undefined): void {
  read.orders = read.orders.filter((order) => {
    const { vehicle } = order;
    if (vehicle === undefined) return true;
    order.vehicle = find(vehicle);
    if (order.vehicle !== undefined) return true;
    const why = new LeftOut(
      'unreadable',
      `${quoted(vehicle)} is not one vehicle of the fleet that works on this day.`,
    );
    for (const row of order.rows) read.leftOut.set(row, why);
    return false;
  });
}

/** A roster of one day does for any. */
function ofTheDay(vehicles: Vehicle[], { day, today }: Schedule): Vehicle[] {
  const texts = vehicles.flatMap((vehicle) => vehicle.day ?? []);
  if (new Set(texts).size < 2) return vehicles;
  const read = dayReader(texts, day, today);
  return vehicles.filter((vehicle) => {
    const own = vehicle.day && read(vehicle.day);
    return !own || fallsOn(own, day);
  });
}

export function vehiclesOf(
  sheet: SheetContext,
  read: Orders,
  roster: Fleet | undefined,
  most: number | undefined,
): Vehicles {
  if (!roster) return namedByOrders(read, most);
  const fleet = { ...roster, vehicles: ofTheDay(roster.vehicles, sheet.schedule) };
  const entries = entriesOf(sheet, fleet);
  if (entries.size === 0)
    throw new StartupError(
      `No vehicle of ${fleet.file} has a shift after ${localText(sheet.schedule.departure)}. Give another --departure-time.`,
    );
  requireSameUnit(sheet, read, fleet);
  const unlimited = [...entries.keys()].find(({ capacity }) => capacity === undefined);
  if (unlimited && sheet.columns.taken.has('load') && !sheet.flags.capacity)
    throw new StartupError(
      `${fleet.file} has no capacity for ${quoted(unlimited.name)}, which would then take any load. Fill it in, or add --capacity.`,
    );

  const byName = new Map<string, Vehicle | undefined>();
  for (const vehicle of fleet.vehicles)
    for (const key of new Set(vehicle.aliases.map(keyOf)))
      byName.set(key, byName.has(key) ? undefined : vehicle);
  for (const vehicle of fleet.vehicles) byName.set(keyOf(vehicle.name), vehicle);
  pin(read, (name) => {
    const vehicle = byName.get(keyOf(name)) ?? fleet.vehicles[Number(name) - 1];
    return vehicle && entries.get(vehicle)?.id;
  });

  const idle = fleet.vehicles.filter((vehicle) => !entries.has(vehicle)).map(({ name }) => quoted(name));
  const hasLooseBreak = fleet.vehicles.some((vehicle) => vehicle.break && vehicle.break.from === undefined);
  const unchecked = (['capacity', 'volume'] as const).filter(
    (limit) =>
      fleet.vehicles.some((vehicle) => vehicle[limit] !== undefined) &&
      !sheet.columns.taken.has(limit === 'capacity' ? 'load' : limit),
  );
  const summary = [
    ...unchecked.map(
      (limit) =>
        `Warning: the vehicles' ${limit} is not checked, since the orders have no column for it. See --${limit === 'capacity' ? 'load' : limit}-column.`,
    ),
    ...(idle.length > 0 ? [`No shift is left on this day for ${idle.join(', ')}.`] : []),
    ...(hasLooseBreak ? ['A break with no hours starts three to five hours into its shift.'] : []),
  ];
  return { fleet: [...entries.values()], summary };
}

/** `Грузоподъёмность` is often in tonnes without saying so. */
function requireSameUnit(
  { table, columns }: SheetContext,
  { orders }: Orders,
  { file, vehicles, units }: Fleet,
): void {
  const [column] = columns.taken.get('load') ?? [];
  const largest = Math.max(...vehicles.map(({ capacity = Infinity }) => capacity));
  const tooHeavy = orders.filter(({ load = 0 }) => load > largest).length;
  if (column === undefined || units.capacity || largest > 40 || tooHeavy * 2 < orders.length) return;
  throw new StartupError(
    `No vehicle of ${file} takes more than ${largest}, which is less than most orders in ${describeColumn(table, column)}. Put the unit into the heading, as in "Грузоподъёмность, т".`,
  );
}

/** With no fleet, the vehicles are those that the orders name, and numbered ones up to `--vehicles`. */
function namedByOrders(read: Orders, most: number | undefined): Vehicles {
  const names = new Map<string, string>();
  for (const { vehicle } of read.orders)
    if (vehicle !== undefined && !names.has(keyOf(vehicle)))
      names.set(keyOf(vehicle), vehicle.slice(0, MAX_NAME_LENGTH));
  if (names.size === 0) return { summary: [] };
  if (most !== undefined && names.size > most)
    throw new StartupError(
      `--vehicle-column names ${count(names.size, 'vehicle')}, and --vehicles allows ${most}.`,
    );
  for (let number = 1; names.size < (most ?? 0); number++)
    names.set(String(number), names.get(String(number)) ?? String(number));
  pin(read, (name) => names.get(keyOf(name)));
  const ids = [...names.values()].sort(new Intl.Collator('en', { numeric: true }).compare);
  return { fleet: ids.map((id) => ({ id })), summary: [] };
}
