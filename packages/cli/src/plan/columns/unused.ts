// Columns that look as if they mattered, each with why it is not used.
import type { Table } from '@mcp-2gis/sheets';
import { isPlainDate } from '../../cells/day.ts';
import { readStatus } from '../../cells/words.ts';
import { mostCells, sampleOf } from '../../columns/find.ts';
import { isOfThePast, type OrderRole } from '../../columns/roles.ts';

import { type Choosing, flagOf } from './choosing.ts';
import { holdsStamps, isRange, isWindow } from './evidence.ts';
import type { Limits } from './loads.ts';

const FETCHING = /^(забор( груза)?|погрузка|pick ?up|collection)$/i;

export function unusedColumns(
  choosing: Choosing,
  limits: Limits,
  alsoUsed: number[],
): [column: number, why: string][] {
  const { table, taken, flagged, found, free } = choosing;
  const used = new Set(alsoUsed.concat(...taken.values()));
  const asked = [...flagged].flatMap(([role, columns]) => columns.map((column) => ({ column, role })));
  const withRoles = [...found, ...asked].filter(({ role }) => flagged.get(role)?.length !== 0);
  const others = free.filter((column) => !used.has(column) && !found.some((each) => each.column === column));
  return [
    ...withRoles.map(({ column, role }) => ({ column, why: whyUnused(role, limits) })),
    ...others.map((column) => ({ column, why: whyLikely(table, column) })),
  ].flatMap(({ column, why }) => (why && !used.has(column) ? [[column, why]] : []));
}

function whyUnused(role: OrderRole, { hasCapacity }: Limits): string | undefined {
  const other = `another column was taken; see --${flagOf(role)}`;
  const unlimited = 'no vehicle has a limit; add --capacity or --fleet';
  const reasons: Partial<Record<OrderRole, string>> = {
    load: hasCapacity ? other : unlimited,
    pieces: hasCapacity ? 'the vehicles are limited by something else; see --load-column' : unlimited,
    volume: hasCapacity ? 'no vehicle of a --fleet has a volume' : unlimited,
    needs: 'no vehicle of a --fleet has skills',
    vehicle: 'to keep orders with these vehicles, add --vehicle-column',
    pickupWindow: 'there are no pick-ups; see --pickup-column',
    pickupStay: 'there are no pick-ups; see --pickup-column',
    lat: 'see --lat-column',
    lon: 'see --lon-column',
    window: other,
    hours: 'see --hours-column',
    date: other,
  };
  return reasons[role];
}

function whyLikely(table: Table, column: number): string | undefined {
  const texts = sampleOf(table, column);
  if (texts.some((text) => FETCHING.test(text)))
    return "each row is planned as a delivery; a pick-up needs a column of its own in its order's row, see --pickup-column";
  if (isOfThePast(table.nameOf(column)) || holdsStamps(table, column))
    return mostCells(table, column, isPlainDate) && new Set(texts.map((text) => text.slice(0, 10))).size > 1
      ? 'if it holds the days of delivery, add --date-column'
      : undefined;
  if (
    mostCells(table, column, (text) => isRange(text) || (/:|\p{L}/u.test(text) && isWindow(text))) ||
    texts.some((text) =>
      /(?<!\p{L})(до|после|с|before|after|by) \d\d?(:\d\d|(?![\d\p{L}]| ?(кг|эт|мин|шт)))/iu.test(text),
    )
  )
    return 'it seems to hold times; if they are windows, add --window-column';
  return texts.some((text) => readStatus(text) === 'cancelled')
    ? 'it speaks of cancelling; see --status-column'
    : undefined;
}
