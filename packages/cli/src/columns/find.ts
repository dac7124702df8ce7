import { stripVTControlCharacters } from 'node:util';
import { type Cell, columnOf, isBlank, lettersOf, type Table, textOf, undefused } from '@mcp-2gis/sheets';
import { didYouMean } from '@mcp-2gis/spelling';
import { readWeekdays, type Weekday } from '@mcp-2gis/time';
import { StartupError } from '@mcp-2gis/upstream/env';
import { isGiven } from '../cells/words.ts';
import { oneLine } from '../terminal.ts';
import { wordsOf } from './roles.ts';

const MAX_LISTED = 40;
const MAX_ROWS_LISTED = 8;
const MAX_SHOWN_LENGTH = 40;
const ROWS_OF_EVIDENCE = 200;

const bareName = (table: Table, column: number): string => table.nameOf(column).replace(/ \(.*/s, '');

/** The column that a flag names: by its name, in any letter case, or else by its letter. */
export function namedColumn(table: Table, flag: string, name: string): number {
  const wanted = wordsOf(name);
  const calledSo = (nameOf: (column: number) => string): number[] =>
    [...table.header.keys()].filter((column) =>
      wanted ? wordsOf(nameOf(column)) === wanted : table.header[column] === name,
    );
  const whole = calledSo((column) => table.nameOf(column));
  const same = whole.length > 0 ? whole : calledSo((column) => bareName(table, column));
  const [only = /^[a-z]{1,3}$/i.test(name) ? columnOf(name) : -1, ...others] = same;
  if (others.length > 0) {
    const letters = same.map(lettersOf).join(', ');
    throw new StartupError(
      `${flag}: several columns are named "${name}". Give the letter of one: ${letters}.`,
    );
  }
  if (only >= 0 && only < table.header.length) return only;
  throw new StartupError(
    `${flag}: there is no column "${name}".${didYouMean(name, table.header)} ${listColumns(table)}`,
  );
}

export const hasValues = (table: Table, column: number): boolean =>
  table.rows.some((row) => !isBlank(row[column]));

/** The user's own columns, without those that a run has added. */
export const ownColumns = (table: Table): number[] =>
  [...table.header.keys()].filter((column) => !table.nameOf(column).startsWith('dgis_'));

/** Of a week's table, the column of each day. */
export function weekdayColumns(table: Table): Map<Weekday, number> {
  const days = ownColumns(table).flatMap((column) => {
    const [day, ...others] = readWeekdays(bareName(table, column)) ?? [];
    return day && others.length === 0 ? [[day, column] as const] : [];
  });
  return new Map(days.length > 2 ? days : []);
}

/** Without what exports leave in a text and nobody sees. */
export const plainText = (cell: Cell | undefined): string =>
  stripVTControlCharacters(undefused(textOf(cell)))
    .replace(/(?!\s)\p{Cc}/gu, '')
    .trim()
    // How an export keeps Excel from changing a value: `="7/2"`.
    .replace(/^="([^"]*)"$/, '$1');

export const textAt = (table: Table, row: number, column: number): string =>
  plainText(table.cell(row, column));

/** A column's cells that hold something. */
export const cellsOf = (table: Table, column: number): Cell[] =>
  table.rows.map((row) => row[column] ?? '').filter((cell) => isGiven(textOf(cell)));

export const textsOf = (table: Table, column: number): string[] => cellsOf(table, column).map(plainText);

/** The first rows that hold something in these columns, each as one text. */
export function sampleOf(table: Table, ...columns: number[]): string[] {
  const texts: string[] = [];
  for (let row = 0; row < table.rows.length && texts.length < ROWS_OF_EVIDENCE; row++) {
    const text = columns.map((column) => textAt(table, row, column)).join(' ');
    if (isGiven(text) && text !== table.header[columns[0] ?? 0]) texts.push(text);
  }
  return texts;
}

/** Whether at least half of a column's first cells pass, by a result that is neither undefined nor false. */
export function mostCells(table: Table, column: number, test: (text: string) => unknown): boolean {
  const results = sampleOf(table, column).map(test);
  return (
    results.length > 0 &&
    results.filter((result) => result !== undefined && result !== false).length * 2 >= results.length
  );
}

export const quoted = (text: string): string => `"${oneLine(text).slice(0, MAX_SHOWN_LENGTH)}"`;

/** By its name or, where it has none of its own, by its letter. */
export function describeColumn({ header }: Table, column: number): string {
  const name = header[column];
  return name && header.indexOf(name) === header.lastIndexOf(name)
    ? quoted(name)
    : `column ${lettersOf(column)}`;
}

/** Where there is no header, the first row's values stand for the names. */
export function listColumns(table: Table): string {
  const names = table.header.map((name, column) => (table.hasHeader ? name : textOf(table.cell(0, column))));
  const entries = names.slice(0, MAX_LISTED).map((name, column) => `${lettersOf(column)} ${quoted(name)}`);
  return `The columns are ${entries.join(', ')}${names.length > MAX_LISTED ? ' and more' : ''}.`;
}

const listed = (items: readonly string[]): string =>
  items.slice(0, MAX_ROWS_LISTED).join(', ') +
  (items.length > MAX_ROWS_LISTED ? ` and ${items.length - MAX_ROWS_LISTED} more` : '');

/** Such as `rows 3, 7 and 2 more`. */
export const describeRows = (table: Table, rows: readonly number[]): string =>
  `${rows.length === 1 ? 'row' : 'rows'} ${listed(rows.map((row) => String(table.numberOf(row))))}`;
