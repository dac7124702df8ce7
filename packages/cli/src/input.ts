import type { Finding } from '@mcp-2gis/client/tables';
import { readTable, sheetsWithHeader, type Table, type WeighHeading } from '@mcp-2gis/sheets';
import { type AddressColumn, addressColumns, headingWeigher } from './columns/address-columns.ts';
import { describeColumn, quoted } from './columns/find.ts';
import { rowAddress } from './columns/row-address.ts';
import type { CommandContext } from './command.ts';

/** The user's sheet, with each row's address. */
export interface Input {
  file: string;
  table: Table;
  weigh: WeighHeading;
  /** None where the sheet has no address. */
  columns: AddressColumn[];
  /** For each row, the text to look up, or the finding of a row that needs no lookup. */
  addresses: (string | Finding)[];
}

export async function readInput({
  operands: [file = ''],
  flags,
}: Pick<CommandContext, 'operands' | 'flags'>): Promise<Input> {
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
export function describeInput({ table, weigh, columns }: Input): string[] {
  const { workbook, sheet } = table;
  const where = columns.length > 0 ? ', with the address in ' : '';
  const names = columns.map(({ column }) => describeColumn(table, column)).join(', ');
  const source = workbook.encodingRead
    ? `Read as ${workbook.encodingRead}`
    : `Read ${sheet.isHidden ? 'the hidden ' : ''}sheet ${quoted(sheet.name)}`;
  const others = sheetsWithHeader(workbook, weigh).filter((other) => other !== sheet);
  const unread = others.map(({ name }) => quoted(name)).join(', ');
  return [
    `${source}${where}${names}.`,
    ...(unread ? [`Other sheets may have addresses too: ${unread}. Choose one with --sheet.`] : []),
  ];
}
