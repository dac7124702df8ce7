// The flags of `plan` are the arguments of `plan_trip`, which checks them and words what is wrong with them.
import { type CommandContext, StartupError } from '@mcp-2gis/runtime/command';
import type { Table } from '@mcp-2gis/sheets';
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

/** Rewords a message of the tool, so that it names rows and flags in place of stops and arguments. */
export function inShellWords(message: string, orders: readonly Order[], table: Table): string {
  const rowOf = (index: string): string => `row ${table.numberOf(orders[Number(index)]?.row ?? 0)}`;
  const flagOf = (text: string, name: string): string => {
    const flag = name.replaceAll('_', '-');
    return Object.hasOwn(TRIP_FLAGS, flag) || flag === 'city' ? `--${flag}` : text;
  };
  return message
    .replace(/stops\[(\d+)\](?:\.\w+)?/g, (_, index) => rowOf(index))
    .replace(/`(\w+)`/g, flagOf)
    .replace(/\b([a-z]+_[a-z]+)\b/g, flagOf)
    .replace(/^([a-z]+)\b/gm, flagOf);
}
