import { createHash } from 'node:crypto';
import {
  type Cell,
  OUTPUT_LIMITS,
  readTable,
  SheetError,
  type Table,
  type Thinner,
  textOf,
  undefused,
} from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { Input } from '../input.ts';
import { count } from '../terminal.ts';
import { type Findings, findingsIn, isOurColumn, PLAN_COLUMNS } from './columns.ts';
import { type Trips, tripsIn } from './trips.ts';

/** What an earlier run left at the output's path. */
export interface Earlier {
  findings: Findings;
  trips: Trips;
  /** Its rows that the input lacks: the input has changed, or the user has edited the output. */
  differingRows: number;
  /** The columns that we added to it. */
  columns: string[];
  /** Each row that it plans, with its place in the plan. */
  plan: string[];
  mayHoldMore: boolean;
  /** Unless it is a plan, a row that is as in the input has only its address and our cells. */
  table: Table;
  /** Whether every row is so, in its place. */
  hasSameRows: boolean;
}

/** What would be lost if `next` replaced it. */
export function lossOf(
  { differingRows, columns, plan, mayHoldMore }: Earlier,
  next: Table,
): string | undefined {
  if (differingRows > 0)
    return `The input has changed, or the earlier output was edited: it has ${count(differingRows, 'row')} that the input lacks.`;
  const dropped = columns.find((name) => !next.header.includes(name));
  if (dropped) return `The earlier output has ${dropped}, which this run does not write.`;
  const kept = new Set(planIn(next));
  if (plan.some((row) => !kept.has(row))) return 'The earlier output holds another plan.';
  return mayHoldMore
    ? 'A spreadsheet program saved the earlier output, so it may hold colours, comments or formulas.'
    : undefined;
}

function planIn({ header, rows }: Table): string[] {
  if (!PLAN_COLUMNS.some((name) => header.includes(name))) return [];
  const columns = [...PLAN_COLUMNS, 'dgis_note'].map((name) => header.indexOf(name));
  return rows.flatMap((row) => {
    const place = columns.map((column) => textOf(row[column]).trim()).join('\t');
    const own = row.filter((_, column) => !isOurColumn(header[column] ?? ''));
    return place.trim() ? `${signatureOf(own)} ${place}` : [];
  });
}

/** Refuses a file that no run made from this input. One that `isNamedAfterInput` is from an earlier state of it. */
export async function readEarlier(
  output: string,
  input: Input,
  isNamedAfterInput: boolean,
): Promise<Earlier> {
  const unrelated = (why: string): StartupError =>
    new StartupError(`${output} already exists, and ${why}. Choose another --output, or remove it.`);
  const weigh = (text: string): number => (text === 'dgis_status' ? 2 : 0);
  const sheet =
    output.toLowerCase().endsWith('.xlsx') && !input.table.workbook.dialect
      ? input.table.sheet.name
      : undefined;
  const { thinner, thinned } = thinningAgainst(input);
  const table = await readTable(output, { weigh, sheet, limits: OUTPUT_LIMITS, thinner }).catch((error) => {
    throw error instanceof SheetError
      ? unrelated(`cannot be read as an earlier result (${error.message})`)
      : error;
  });
  if (!table.header.includes('dgis_status')) throw unrelated('is not a result of this program');
  if (!isNamedAfterInput && !sharesAnAddress(table, input))
    throw unrelated(`holds none of the addresses of ${input.file}`);

  const unmatched = rowSignatures(table, thinned);
  const inInput = new Set(unmatched.length > 0 ? rowSignatures(input.table) : []);
  const differingRows = unmatched.filter((row) => !inInput.has(row)).length;
  return {
    findings: findingsIn(table),
    trips: tripsIn(table),
    differingRows,
    columns: table.header.filter(isOurColumn),
    plan: planIn(table),
    table,
    hasSameRows: thinned.size === input.table.rows.length && thinned.size === table.rows.length,
    mayHoldMore: table.workbook.mayHoldMore ?? false,
  };
}

/** Compares each row with the input's in the same place as it is read, so that a large output is never held whole. */
function thinningAgainst({ table, columns }: Input): { thinner: Thinner; thinned: Set<Cell[]> } {
  const thinned = new Set<Cell[]>();
  const mark = table.workbook.dialect?.decimalMark;
  const isSame = (ours: Cell = '', theirs: Cell = ''): boolean =>
    ours === theirs || undefused(textOf(ours, mark)) === undefused(textOf(theirs, mark));
  const thinner: Thinner = () => {
    let isOurs: boolean[] = [];
    let index = 0;
    return (row) => {
      if (isOurs.length === 0) {
        if (row.includes('dgis_status') && !row.includes('dgis_vehicle'))
          isOurs = row.map((name) => isOurColumn(textOf(name)));
        return row;
      }
      const given = table.rows[index++];
      if (
        !given ||
        row.length > isOurs.length ||
        !isOurs.every((ours, column) => ours || isSame(row[column], given[column]))
      )
        return row;
      // A piece of a string would keep all the text around it alive.
      const kept = row.map((cell, column) => (isOurs[column] && cell !== '' ? structuredClone(cell) : ''));
      for (const { column } of columns) kept[column] = given[column] ?? '';
      thinned.add(kept);
      return kept;
    };
  };
  return { thinner, thinned };
}

/** Whether `next` holds just what it does, so that it need not be written again. */
export function isSameAs({ table, hasSameRows }: Earlier, next: Table): boolean {
  const ours = [...next.header.keys()].filter((column) => isOurColumn(next.nameOf(column)));
  const textAt = ({ rows }: Table, row: number, column: number): string =>
    undefused(textOf(rows[row]?.[column]));
  return (
    hasSameRows &&
    String(table.header) === String(next.header) &&
    next.rows.every((_, row) =>
      ours.every((column) => textAt(table, row, column) === textAt(next, row, column)),
    )
  );
}

function sharesAnAddress(earlier: Table, { table, columns }: Input): boolean {
  const own = columns.map(({ column }) => column);
  const theirs = own.map((column) => {
    const name = table.nameOf(column);
    return earlier.header[column] === table.header[column] ? column : earlier.header.indexOf(name);
  });
  const addressesIn = ({ rows }: Table, wanted: number[]): string[] =>
    rows.map((row) => signatureOf(wanted.map((column) => row[column] ?? ''))).filter(Boolean);
  const known = new Set(addressesIn(table, own));
  const found = addressesIn(earlier, theirs);
  return found.some((address) => known.has(address)) || (found.length === 0 && !theirs.includes(-1));
}

/** Of the user's own cells in every sheet. The header is left out, since GeoJSON renames some columns. */
function rowSignatures(table: Table, except?: ReadonlySet<Cell[]>): string[] {
  const isOurs = table.header.map(isOurColumn);
  const own = table.rows
    .filter((row) => !except?.has(row))
    .map((row) => row.filter((_, column) => !isOurs[column]));
  const others = table.workbook.sheets.flatMap((sheet) => (sheet === table.sheet ? [] : sheet.rows));
  return own.concat(table.titleRows, others).map(signatureOf).filter(Boolean);
}

/** Equal for rows that differ only as a change of format, or a save in Excel, makes them differ. Empty for an empty row. */
export function signatureOf(cells: Cell[]): string {
  const texts = cells.flatMap((cell) => {
    const text = undefused(textOf(cell)).trim().replaceAll('\r', '');
    return /^[+-]?\d+([.,]\d+)?$/.test(text) ? String(Number(text.replace(',', '.'))) : text || [];
  });
  return texts.length > 0 ? createHash('sha1').update(texts.sort().join('\0')).digest('base64') : '';
}
