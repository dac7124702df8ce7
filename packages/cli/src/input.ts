import type { Finding } from '@mcp-2gis/client/tables';
import { readTable, sheetsWithHeader, type Table, type WeighHeading } from '@mcp-2gis/sheets';
import { type AddressColumn, addressColumns, headingWeigher } from './columns/address-columns.ts';
import { describeColumn, quoted } from './columns/find.ts';
import { rowAddress } from './columns/row-address.ts';
import type { CommandContext } from './command.ts';
import { count } from './terminal.ts';

/** The user's sheet, with each row's address. */
export interface Input {
  file: string;
  table: Table;
  weigh: WeighHeading;
  columns: AddressColumn[];
  /** For each row, the text to look up, or the finding of a row that needs no lookup. */
  addresses: (string | Finding)[];
}

export async function readInput({ operands: [file = ''], flags }: CommandContext): Promise<Input> {
  const named = flags.column ?? [];
  const weigh = headingWeigher(named);
  const table = await readTable(file, { weigh, sheet: flags.sheet?.[0], encoding: flags.encoding?.[0] });
  const columns = addressColumns(table, named);
  return {
    file,
    table,
    weigh,
    columns,
    addresses: table.rows.map((_, row) => rowAddress(table, row, columns)),
  };
}

/** Says how the file was understood, so that a wrong guess is seen. */
export function describeInput({ table, weigh, columns, addresses }: Input): string[] {
  const { workbook, sheet } = table;
  const names = columns.map(({ column }) => describeColumn(table, column)).join(', ');
  const source = workbook.encodingRead
    ? `Read as ${workbook.encodingRead}`
    : `Read sheet ${quoted(sheet.name)}`;
  const others = sheetsWithHeader(workbook, weigh).filter((other) => other !== sheet);
  const unread = others.map(({ name }) => quoted(name)).join(', ');
  const hidden = addresses.filter(
    (address, row) => typeof address === 'string' && sheet.hiddenRows?.has(table.numberOf(row)),
  ).length;
  return [
    `${source}, with the address in ${names}.`,
    ...(unread ? [`Other sheets may have addresses too: ${unread}. Choose one with --sheet.`] : []),
    ...(hidden > 0
      ? [`Warning: this includes ${count(hidden, 'row')} that the sheet hides or filters out.`]
      : []),
  ];
}
