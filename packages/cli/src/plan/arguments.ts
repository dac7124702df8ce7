// The flags of `plan` are the arguments of `planTrip`, which checks them.

import type { Table } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import { PLAIN_WORDING, pathText, type Wording } from '@mcp-2gis/upstream/failures';
import type { CommandContext } from '../command.ts';
import { TRIP_FLAGS } from '../flags.ts';
import type { Order } from './orders.ts';

const argumentOf = (flag: string): string => flag.replaceAll('-', '_');

/** Every argument but `stops`. */
export function tripArguments(flags: CommandContext['flags']): Record<string, unknown> {
  if (!flags.start?.[0]?.trim())
    throw new StartupError('plan needs --start PLACE, the address at which every tour starts.');
  const given = Object.entries(TRIP_FLAGS).flatMap(([flag, { value }]) => {
    const values = flags[flag];
    return values ? [[argumentOf(flag), value ? values.join(',') : true]] : [];
  });
  return {
    ...Object.fromEntries(given),
    city: flags.city?.[0],
    capacity: flags.capacity?.map(plainNumber)[0],
    truck: readTruck(flags.truck?.[0]),
  };
}

/** `1,5` and `1 500` as the tool takes them. It refuses `1,500`, which could be either. */
const plainNumber = (text: string): string =>
  text.replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '').replace(/^(\d+),(\d\d?)$/, '$1.$2');

/** `mass=18,height=3.9` needs no quotes in any shell. JSON is passed on as it is. */
function readTruck(text: string | undefined): unknown {
  if (text === undefined || text.trimStart().startsWith('{')) return text;
  const pairs = text.split(/,(?!\d)/).map((pair) => pair.split('=').map((side) => plainNumber(side.trim())));
  return Object.fromEntries(pairs.map(([name, value = true]) => [name, value]));
}

/** Names rows and flags where a program has stops and arguments. */
export function shellWording(orders: readonly Order[], table: Table): Wording {
  return {
    ...PLAIN_WORDING,
    argument([name, ...within]) {
      const order = name === 'stops' ? orders[Number(within[0])] : undefined;
      if (order) return `row ${table.numberOf(order.row)}`;
      return pathText([`--${String(name).replaceAll('_', '-')}`, ...within]);
    },
  };
}
