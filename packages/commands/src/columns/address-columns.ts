import { StartupError } from '@mcp-2gis/runtime/command';
import type { Table, WeighHeading } from '@mcp-2gis/sheets';
import { describeColumn, hasValues, listColumns, namedColumn } from './find.ts';
import { PARTS, type Part, partOf, wordsOf } from './headings.ts';

export interface AddressColumn {
  column: number;
  part: Part;
}

const MAX_HEADING_LENGTH = 200;
const BARE_NUMBER = /^(номер|no|nr|number)$/;

/** Tells the header from a title or a row of data. `named` are the values of `--column`. */
export function headingWeigher(named: readonly string[]): WeighHeading {
  // A letter names no heading.
  const wanted = named.filter((name) => !/^[a-z]$/i.test(name)).map(wordsOf);
  return (text) => {
    if (text === '' || text.length > MAX_HEADING_LENGTH) return 0;
    if (text === 'dgis_status' || wanted.includes(wordsOf(text) || text)) return 4;
    const found = partOf(text);
    return found ? 1 + Number(found.isSure) : 0;
  };
}

/** The columns that make up a row's address, in the order in which they are joined. */
export function addressColumns(table: Table, named: readonly string[]): AddressColumn[] {
  if (named.length > 0) {
    return named.map((name) => {
      const column = namedColumn(table, '--column', name);
      return { column, part: partOf(table.header[column] ?? '')?.part ?? 'address' };
    });
  }
  const own = [...table.header.keys()].filter((column) => !table.nameOf(column).startsWith('dgis_'));
  const known = own.flatMap((column) => {
    const part = partOf(table.header[column] ?? '')?.part;
    return part ? [{ column, part }] : [];
  });
  if (!known.some(({ part }) => part === 'house')) known.push(...numberAfterStreet(table, known));
  const chosen = PARTS.flatMap((part) =>
    onlyOne(
      table,
      known.filter((each) => each.part === part),
    ),
  );
  const has = (wanted: Part): boolean => chosen.some(({ part }) => part === wanted);
  // With no town beside it, `Region` or `State` is as likely a sales region or the state of an order.
  if (has('address') || has('street')) return chosen.filter(({ part }) => part !== 'region' || has('town'));

  const [single, ...others] = own.filter((column) => hasValues(table, column));
  if (single !== undefined && others.length === 0) return [{ column: single, part: 'address' }];
  const encoding = table.workbook.encodingRead;
  const hint =
    encoding && !encoding.startsWith('utf')
      ? ` If they look garbled, the file is not in ${encoding}: add --encoding.`
      : '';
  throw new StartupError(
    `No column has a usual name for an address. Name it with --column. ${listColumns(table)}${hint}`,
  );
}

/** Anywhere else, a column called `Номер` or `No.` numbers the rows or the orders. */
function numberAfterStreet({ header }: Table, known: AddressColumn[]): AddressColumn[] {
  return known
    .filter(({ column, part }) => part === 'street' && BARE_NUMBER.test(wordsOf(header[column + 1] ?? '')))
    .map(({ column }) => ({ column: column + 1, part: 'house' }));
}

function onlyOne(table: Table, rivals: AddressColumn[]): AddressColumn[] {
  const filled = rivals.length > 1 ? rivals.filter(({ column }) => hasValues(table, column)) : rivals;
  if (filled.length <= 1) return filled.length > 0 ? filled : rivals.slice(0, 1);
  const names = filled.map(({ column }) => describeColumn(table, column)).join(' or ');
  throw new StartupError(
    `The address could be in ${names}. Name it with --column, once for each of its parts. ${listColumns(table)}`,
  );
}
