// The columns of a pick-up's place, and of an order's own coordinates.
import type { Table } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import { type AddressColumn, addressOfParty, namedAddress } from '../../columns/address-columns.ts';
import { describeColumn, sampleOf } from '../../columns/find.ts';
import { partyOf } from '../../columns/headings.ts';
import { anyOf, type OrderRole, wordsOf } from '../../columns/roles.ts';
import type { Flags } from '../../command.ts';

import type { Choosing } from './choosing.ts';

const OF_ANOTHER_PLACE = anyOf(
  'склада|забора|погрузки|отправ\\S+|откуда|warehouse|depot|pick ?up|origin|from|sender|billing',
);

export function pickupColumns(
  table: Table,
  address: AddressColumn[],
  flags: Flags,
  unused: Map<number, string>,
): AddressColumn[] {
  const named = flags['pickup-column'];
  if (named) return namedAddress(table, '--pickup-column', named.filter(Boolean));
  const sender = addressOfParty(table, 'sender', address);
  const depot = sender.length > 0 ? [] : addressOfParty(table, 'depot', address);
  const [first] = depot;
  if (!first) return sender;
  if (new Set(sampleOf(table, ...depot.map(({ column }) => column))).size > 1) {
    const name = describeColumn(table, first.column);
    throw new StartupError(
      `${name} holds several addresses. If each order is fetched from its own, add --pickup-column ${name}. If all are loaded at the start, add --pickup-column=.`,
    );
  }
  unused.set(first.column, 'orders are loaded at the start; for pick-ups there, add --pickup-column');
  return [];
}

/** The sender's latitude and longitude, or one column with both. */
export function pickupPointColumns(choosing: Choosing): number[] {
  const ofSender = (role: OrderRole): number[] =>
    choosing
      .columnsOf(role)
      .filter((column) => partyOf(choosing.table.nameOf(column)) === 'sender')
      .slice(0, 1);
  const pair = [...ofSender('lat'), ...ofSender('lon')];
  return pair.length === 2 ? pair : ofSender('point');
}

export function takePoint(choosing: Choosing): void {
  const { table, taken, flagged } = choosing;
  const take = (role: OrderRole): boolean =>
    choosing.take(
      role,
      choosing.columnsOf(role).filter((column) => !OF_ANOTHER_PLACE.test(wordsOf(table.nameOf(column)))),
    );
  if (!flagged.has('point') && !(take('lat') && take('lon'))) taken.delete('lat');
  if (!taken.has('lat') && !flagged.has('lat')) take('point');
}
