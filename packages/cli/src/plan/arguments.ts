// The flags of `plan` are the arguments of `planTrip`, which checks them.

import type { PlanTripArguments } from '@mcp-2gis/client/types';
import type { Table } from '@mcp-2gis/sheets';
import { DAY_MINUTES, DAY_MS, formatMinutes, startOfDay } from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { PLAIN_WORDING, pathText, type Wording } from '@mcp-2gis/upstream/failures';
import { quoted } from '../columns/find.ts';
import type { Flags } from '../command.ts';
import { TRIP_FLAGS } from '../flags.ts';
import type { Fleet } from './fleet/read.ts';
import type { Timing } from './order-windows.ts';
import type { Order } from './orders.ts';
import { atMinute, localText, type Schedule } from './schedule.ts';
import type { FleetEntry } from './vehicles.ts';

export type Stop = Exclude<PlanTripArguments['stops'][number], string>;

const MAX_WINDOWS = 10;
const argumentOf = (flag: string): string => flag.replaceAll('-', '_');

/** What no argument of the planner stands for. */
export function requireSoundFlags(flags: Flags): void {
  if (flags.port && !flags.view) throw new StartupError('--port goes only with --view.');
  if (flags['fleet-sheet'] && !flags.fleet) throw new StartupError('--fleet-sheet goes only with --fleet.');
  if (flags.fleet && flags.vehicles)
    throw new StartupError('--fleet is in place of --vehicles. Leave one out.');
  if (!['plan', 'skip', undefined].includes(flags['hidden-rows']?.[0]))
    throw new StartupError('--hidden-rows must be plan or skip.');
}

/** Every argument that a flag gives. A fleet whose vehicles all have a start needs no `--start`. */
export function tripArguments(flags: Flags, fleet: Fleet | undefined): Record<string, unknown> {
  const starts = fleet?.vehicles.map(({ start }) => start);
  const start = flags.start?.[0]?.trim() || (starts?.includes(undefined) ? undefined : starts?.[0]);
  if (!start) throw new StartupError('plan needs --start PLACE, the address at which every tour starts.');
  const given = Object.entries(TRIP_FLAGS).flatMap(([flag, { value }]) => {
    const values = flags[flag];
    return values ? [[argumentOf(flag), value ? values.join(',') : true]] : [];
  });
  return {
    ...Object.fromEntries(given),
    start,
    // An address has commas of its own.
    avoid_areas: flags['avoid-areas'],
    city: flags.city?.[0]?.trim() || undefined,
    capacity: flags.capacity?.map(plainNumber)[0],
    stay_minutes: flags['stay-minutes']?.map(plainNumber)[0],
    truck: readTruck(flags.truck?.[0]),
  };
}

/** `1,5` and `1 500` as the tool takes them. It refuses `1,500`, which could be either. */
const plainNumber = (text: string): string =>
  text.replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '').replace(/^(\d+),(\d\d?)$/, '$1.$2');

/** `mass=18,height=3.9` needs no quotes in any shell. JSON is passed on as it is. */
export function readTruck(text: string | undefined): unknown {
  if (text === undefined || text.trimStart().startsWith('{')) return text;
  const pairs = text.split(/,(?!\d)/).map((pair) => pair.split('=').map((side) => plainNumber(side.trim())));
  return Object.fromEntries(pairs.map(([name, value = true]) => [name, value]));
}

/** A bare time takes its day from the departure. A window that runs overnight may be last night's or tonight's. */
function windowsOf(
  { windows, date }: Timing,
  { departure }: Schedule,
): NonNullable<Stop['windows']> | undefined {
  const today = startOfDay(departure);
  return windows
    ?.flatMap(({ from, to }) => {
      const write = (text: (minutes: number) => string) => ({
        earliest: from === undefined ? undefined : text(from),
        latest: to === undefined ? undefined : text(Math.floor(to)),
      });
      if (date === undefined && (to ?? 0) <= DAY_MINUTES) return write(formatMinutes);
      const days =
        date === undefined
          ? [today - DAY_MS, today].filter((day) => atMinute(day, to ?? 0) >= departure)
          : [date];
      return days.map((day) => write((minutes) => localText(atMinute(day, minutes))));
    })
    .slice(0, MAX_WINDOWS);
}

export function stopOf(order: Order, schedule: Schedule): Stop {
  const { place, id, stay, load, volume, needs, priority, vehicle, pickup } = order;
  return {
    place,
    id,
    stay_minutes: stay,
    windows: windowsOf(order, schedule),
    load,
    volume,
    needs: needs.length > 0 ? needs : undefined,
    priority,
    vehicle,
    pickup: pickup && { place: pickup.place, stay_minutes: pickup.stay, ...windowsOf(pickup, schedule)?.[0] },
  };
}

/** Names rows, vehicles and flags where a program has stops and arguments. */
export function shellWording(
  table?: Table,
  orders: readonly Order[] = [],
  fleet: readonly FleetEntry[] = [],
): Wording {
  return {
    ...PLAIN_WORDING,
    argument([name, ...within]) {
      const order = name === 'stops' ? orders[Number(within[0])] : undefined;
      if (order) return `row ${table?.numberOf(order.rows[0])}`;
      const vehicle = name === 'fleet' ? fleet[Number(within[0])] : undefined;
      if (vehicle)
        return [
          ...within.slice(1).map((field) => `the ${String(field)} of`),
          `vehicle ${quoted(vehicle.id ?? '')}`,
        ].join(' ');
      return pathText([`--${String(name).replaceAll('_', '-')}`, ...within]);
    },
  };
}
