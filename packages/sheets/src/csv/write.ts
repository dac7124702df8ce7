import { type Cell, textOf } from '../cell.ts';
import type { Dialect } from '../workbook.ts';

const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;
const NUMBER = /^\s*[+-]\d[\d\s]*(?:[.,]\d+)*(?:e[+-]?\d+)?%?$/i;
/** With a space or a bracket between its digits it is no valid formula. `+7-900-555-01-01` is one, and gives -1450. */
const PHONE_NUMBER = /^\s*\+(?=(?:\D*\d){7})(?=.*\d[ ()]+\d)[\d\s()-]+$/;
const DASHES = /^\s*-+\s*$/;

/** Puts an apostrophe before text that a spreadsheet program would run as a formula. */
export function defused(text: string): string {
  if (!FORMULA_START.test(text)) return text;
  return NUMBER.test(text) || PHONE_NUMBER.test(text) || DASHES.test(text) ? text : `'${text}`;
}

/** The text as it was before `defused`. */
export function undefused(text: string): string {
  return text.startsWith("'") && defused(text.slice(1)) === text ? text.slice(1) : text;
}

export function* csvLines(rows: readonly Cell[][], dialect: Dialect): Generator<string> {
  const { separator, decimalMark, lineEnd } = dialect;
  const field = (cell: Cell): string => {
    const text = defused(textOf(cell, decimalMark));
    // A program that splits at another separator must not find a formula after it either.
    const needsQuotes = text.includes(separator) || /["\r\n]|[,;\t]\s*[=+\-@]/.test(text);
    return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
  };
  if (dialect.hasBom) yield '\ufeff';
  if (dialect.hasSeparatorLine) yield `sep=${separator}${lineEnd}`;
  for (const row of rows) yield row.map(field).join(separator) + lineEnd;
}
