// A text file has no types, but a workbook and GeoJSON do.
import { type Cell, type DecimalMark, EXCEL_PRECISION } from './cell.ts';
import type { Table } from './table.ts';

export type TypeCell = (cell: Cell, column: number) => Cell;

/** Longer whole numbers are ids or phone numbers, which Excel would round or show with an exponent. */
const PLAIN_NUMBER = /^(?!-0$)-?(?:0|[1-9]\d{0,9})(?:([.,])\d{1,10})?$/;
const CODE = /^(?:0\d+|\d{11,})$/;

/** Makes numbers of a text file's numbers, but not in `textColumns` nor in a column of codes, such as `099`, `100`. */
export function cellTyper({ workbook, header, rows }: Table, textColumns: readonly string[]): TypeCell {
  const decimalMark = workbook.dialect?.decimalMark;
  if (!decimalMark) return (cell) => cell;
  const isCode = (cell: Cell | undefined): boolean => typeof cell === 'string' && CODE.test(cell);
  const isText = header.map(
    (name, column) => textColumns.includes(name) || rows.some((row) => isCode(row[column])),
  );
  return (cell, column) => (isText[column] ? cell : typed(cell, decimalMark));
}

/** Only where the number will be shown exactly as it was typed. */
function typed(cell: Cell, decimalMark: DecimalMark): Cell {
  const match = typeof cell === 'string' ? PLAIN_NUMBER.exec(cell) : null;
  if (!match || (match[1] ?? decimalMark) !== decimalMark) return cell;
  const [whole = '', decimals = ''] = match[0].split(decimalMark);
  if (whole.length + decimals.length > EXCEL_PRECISION) return cell;
  const digits = match[0].replace(',', '.');
  return decimals.endsWith('0') ? { digits, format: `0.${'0'.repeat(decimals.length)}` } : { digits };
}
