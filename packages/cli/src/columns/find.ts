import { columnOf, isBlank, lettersOf, type Table, textOf } from '@mcp-2gis/sheets';
import { didYouMean } from '@mcp-2gis/spelling';
import { StartupError } from '@mcp-2gis/upstream/env';
import { oneLine } from '../terminal.ts';
import { wordsOf } from './headings.ts';

const MAX_LISTED = 40;
const MAX_SHOWN_LENGTH = 40;

/** The column that a flag names: by its name, in any letter case, or else by its letter. */
export function namedColumn(table: Table, flag: string, name: string): number {
  const wanted = wordsOf(name);
  const same = [...table.header.keys()].filter((column) =>
    wanted ? wordsOf(table.nameOf(column)) === wanted : table.header[column] === name,
  );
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
