// `--vehicle-column`: the vehicle that each row already has.
import type { Table } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import { isGiven } from '../cells/words.ts';
import { namedColumn, ownColumns, textAt } from '../columns/find.ts';
import type { Input } from '../input.ts';
import { signatureOf } from '../output/earlier.ts';
import type { Output } from '../output/output.ts';
import type { OrderColumns } from './columns/index.ts';

export const EARLIER_PLAN = 'dgis_vehicle';

type VehicleOf = (row: number) => string | undefined;

const inColumn =
  (table: Table, column: number): VehicleOf =>
  (row) =>
    [textAt(table, row, column)].find(isGiven);

/** An input that lacks `dgis_vehicle` takes it from the plan at the output's path, so a late order can go into either. */
export function keptVehicles(
  input: Input,
  { taken }: OrderColumns,
  output: Pick<Output, 'file'> & Partial<Pick<Output, 'earlier'>>,
  name: string | undefined,
): VehicleOf {
  const { table } = input;
  if (!name) return () => undefined;
  if (name !== EARLIER_PLAN || table.header.includes(name))
    return inColumn(table, namedColumn(table, '--vehicle-column', name));
  const plan = output.earlier?.table;
  if (!plan?.header.includes(name))
    throw new StartupError(
      `--vehicle-column: ${input.file} has no column ${name}, and there is no earlier plan in ${output.file}.`,
    );

  const planned = inColumn(plan, plan.header.indexOf(name));
  const known = (['order', 'number', 'lat', 'lon', 'point'] as const).flatMap((role) =>
    role === 'number' && taken.has('order') ? [] : (taken.get(role) ?? []),
  );
  const place = input.columns.map(({ column }) => column);
  // A row that was edited is still known by its order's number and address, or by either alone.
  const matchers = [ownColumns(table), [...known, ...place], taken.get('order') ?? place].map(
    (columns): VehicleOf => {
      const theirs = columns.map((column) =>
        plan.header[column] === table.header[column] ? column : plan.header.indexOf(table.nameOf(column)),
      );
      const keyOf = (sheet: Table, row: number, at: number[]): string =>
        signatureOf(at.map((column) => sheet.cell(row, column)));
      const vehicles = new Map<string, Set<string | undefined>>();
      for (const row of plan.rows.keys()) {
        const key = keyOf(plan, row, theirs);
        vehicles.set(key, (vehicles.get(key) ?? new Set()).add(planned(row)));
      }
      vehicles.delete('');
      return (row) => {
        const found = [...(vehicles.get(keyOf(table, row, columns)) ?? [])];
        return found.length === 1 ? (found[0] ?? '') : undefined;
      };
    },
  );
  return (row) => matchers.map((match) => match(row)).find((vehicle) => vehicle !== undefined) || undefined;
}
