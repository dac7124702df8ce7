import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkTrip } from '@mcp-2gis/client/tables';
import { readTable, type Table, type WeighHeading } from '@mcp-2gis/sheets';
import { onTestFinished } from 'vitest';
import { readInput } from '../src/input.ts';
import { stopOf, tripArguments } from '../src/plan/arguments.ts';
import { orderColumns } from '../src/plan/columns/index.ts';
import { dayOfOrders } from '../src/plan/day-of-orders.ts';
import { readFleet } from '../src/plan/fleet/read.ts';
import { keptVehicles } from '../src/plan/kept-vehicles.ts';
import { describeColumns } from '../src/plan/summary.ts';

function fileOf(text: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'in.csv'), text);
  return join(folder, 'in.csv');
}

export const tableOf = (text: string, weigh: WeighHeading): Promise<Table> =>
  readTable(fileOf(text), { weigh });

/** A sheet whose first column is an address, with these columns after it. */
export const withAddresses = (header: string, ...rows: string[]): string =>
  [`Адрес;${header}`, ...rows.map((row, index) => `Мира, ${index + 1};${row}`)].join('\n');

/** What `plan` makes of a sheet before it spends. `fleet` is a file's text, and the tours leave on a Monday at 09:00. */
export async function dayOf(
  text: string,
  { fleet: vehicles, ...given }: Record<string, string | undefined> = {},
) {
  const named = Object.entries({ start: 'Полевая, 4', 'departure-time': '2031-03-03T09:00', ...given });
  const flags = Object.fromEntries(
    named.flatMap(([name, value]) => (value === undefined ? [] : [[name, [value]]])),
  );
  const fleet = vehicles ? await readFleet(fileOf(vehicles), undefined) : undefined;
  const args = tripArguments(flags, fleet);
  const trip = checkTrip({ ...args, stops: ['Мира, 1'] }, new Date());
  const input = await readInput({ operands: [fileOf(text)], flags });
  const columns = orderColumns(input, flags, fleet);
  const vehicleOf = keptVehicles(input, columns, { file: 'out.csv' }, given['vehicle-column']);
  const day = dayOfOrders({ input, columns, fleet, flags, trip, vehicleOf }, 180);
  const stops = day.orders.map((order) => stopOf(order, day.sheet.schedule));
  // The planner must take whatever the sheet gives it.
  checkTrip({ ...args, ...day.overrides, stops }, new Date());
  return {
    ...day,
    stops,
    taken: Object.fromEntries(
      [...columns.taken].map(([role, all]) => [role, all.map((each) => input.table.nameOf(each)).join('+')]),
    ),
    said: [...describeColumns(input.table, columns), ...(fleet?.summary ?? []), ...day.summary].join('\n'),
    /** For each row, what `pick` gives of its stop, or else why it has none. */
    byRow: (pick) =>
      day.placed.map(({ row }) => {
        const index = day.orders.findIndex(({ rows }) => rows.includes(row));
        return index < 0 ? day.leftOut.get(row)?.kind : pick(stops[index]);
      }),
  };
}
