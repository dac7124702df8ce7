import { format, getFormatDateInfo, isDateFormat } from 'numfmt';

/** A number of a workbook. Dates and times are numbers too: days since 1900, in a date format. */
export interface NumberCell {
  /** As stored, because a long id would not survive as a JavaScript number. */
  digits: string;
  /** An Excel number format, such as `000000` or `dd.mm.yyyy`. */
  format?: string;
}

/** An empty cell is an empty string. Every cell of a CSV file is a string. */
export type Cell = string | boolean | NumberCell;

export type DecimalMark = '.' | ',';

export const EXCEL_PRECISION = 15;
const SECONDS_A_DAY = 86_400;
/** Formats that pad a whole number, as for a postcode or a phone number. */
const PADDING_FORMAT = /^[^.,%E/]*00[^.,%E/]*$/;

export const numberCell = (value: number): NumberCell => ({ digits: String(value) });

export const isBlank = (cell: Cell | undefined): boolean =>
  cell === undefined || (typeof cell === 'string' && cell.trim() === '');

export const isDate = (cell: Cell | undefined): boolean =>
  typeof cell === 'object' && cell.format !== undefined && isDateFormat(cell.format);

export function hasCalendarDate(pattern: string): boolean {
  const { year, month, day, seconds } = getFormatDateInfo(pattern);
  // The library takes the `mm` of `mm:ss` for a month.
  return year || day || (month && !seconds);
}

/** A cell as text. Numbers keep all their digits and leading zeros; dates and times are ISO 8601. */
export function textOf(cell: Cell | undefined, decimalMark: DecimalMark = '.'): string {
  if (typeof cell !== 'object') return typeof cell === 'boolean' ? String(cell).toUpperCase() : (cell ?? '');
  const value = Number(cell.digits);
  if (cell.format !== undefined && isDate(cell)) return format(isoPattern(cell.format, value), value);
  if (cell.format !== undefined && Number.isSafeInteger(value) && PADDING_FORMAT.test(cell.format))
    return format(cell.format, value, { throws: false, nbsp: false }).trim();
  if (/^-?\d+$/.test(cell.digits)) return cell.digits;
  return Number(value.toPrecision(EXCEL_PRECISION)).toString().replace('.', decimalMark);
}

function isoPattern(pattern: string, days: number): string {
  const seconds = Math.round(days * SECONDS_A_DAY) % 60 === 0 ? '' : ':ss';
  if (!hasCalendarDate(pattern) && days < 2) return `[hh]:mm${seconds}`;
  if (pattern.includes('[h')) return `[hh]:mm${seconds}`;
  return Number.isInteger(days) ? 'yyyy-mm-dd' : `yyyy-mm-dd hh:mm${seconds}`;
}
