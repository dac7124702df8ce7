import { looksLikeAddress, type Table, textOf, type WeighHeading } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import { describeColumn, hasValues, listColumns, namedColumn } from './find.ts';
import { isOtherParty, PARTS, type Part, partOf, wordsOf } from './headings.ts';

export interface AddressColumn {
  column: number;
  part: Part;
}

const MAX_HEADING_LENGTH = 200;
const ROWS_OF_EVIDENCE = 1000;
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
  const all = own.flatMap((column) => {
    const part = partOf(table.header[column] ?? '')?.part;
    return part ? [{ column, part }] : [];
  });
  const ours = all.filter(({ column }) => !isOtherParty(table.nameOf(column)));
  const known = ours.some(({ part }) => part === 'address' || part === 'street') ? ours : all;
  if (!known.some(({ part }) => part === 'house')) known.push(...numberAfterStreet(table, known));
  const chosen = PARTS.flatMap((part) =>
    onlyOne(
      table,
      known.filter((each) => each.part === part),
    ),
  );
  const has = (wanted: Part): boolean => chosen.some(({ part }) => part === wanted);
  // With no town beside it, `Region` or `State` is as likely a sales region or the state of an order.
  if (has('address') || has('street')) {
    const unnamed = own.filter((column) => !all.some((each) => each.column === column));
    requireNoRival(table, chosen, unnamed);
    return chosen.filter(({ part }) => part !== 'region' || has('town'));
  }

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
  throw whichOf(
    table,
    filled.map(({ column }) => column),
  );
}

/** An address that is another party's, or the same in every row, yields to any column that holds more addresses. */
function requireNoRival(table: Table, chosen: AddressColumn[], others: number[]): void {
  const whole = chosen.find(({ part }) => part === 'address')?.column;
  if (whole === undefined) return;
  const textsIn = (column: number): string[] =>
    table.rows.slice(0, ROWS_OF_EVIDENCE).flatMap((row) => textOf(row[column]).trim() || []);
  const distinct = (column: number): number => new Set(textsIn(column)).size;
  const holdsAddresses = (column: number): boolean =>
    textsIn(column).filter(looksLikeAddress).length * 2 > textsIn(column).length;
  const isOthers = isOtherParty(table.nameOf(whole));
  const isDoubtful = isOthers || !partOf(table.nameOf(whole))?.isSure;
  const parts = chosen.filter(({ part }) => part === 'street').map(({ column }) => column);
  const rivals = [...others.filter(holdsAddresses), ...parts].filter(
    (column) => isOthers || (distinct(column) > distinct(whole) && (isDoubtful || distinct(whole) === 1)),
  );
  if (rivals.length > 0) throw whichOf(table, [whole, ...rivals]);
}

function whichOf(table: Table, columns: number[]): StartupError {
  const names = columns.map((column) => describeColumn(table, column)).join(' or ');
  return new StartupError(
    `The address could be in ${names}. Name it with --column, once for each of its parts. ${listColumns(table)}`,
  );
}
