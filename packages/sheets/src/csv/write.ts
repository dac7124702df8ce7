import { type Cell, textOf } from '../cell.ts';
import type { Dialect } from '../workbook.ts';
import { defused } from './formulas.ts';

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
