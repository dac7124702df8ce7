import { CsvError } from 'csv-parse/sync';
import type { DecimalMark } from '../cell.ts';
import { SheetError } from '../error.ts';
import type { WeighHeading } from '../header.ts';
import type { Gauge } from '../limits.ts';
import type { Dialect, Workbook } from '../workbook.ts';
import { decode } from './decode.ts';
import { findLayout, type Layout, NO_SEPARATOR, parseRecords } from './separator.ts';
import { strayQuoteFinder } from './stray-quotes.ts';

const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\n|\r)/i;
const CYRILLIC = /\p{Script=Cyrillic}/u;
const ROWS_OF_EVIDENCE = 1000;
const MAX_EMPTY_END = 100_000;

export function readCsv(bytes: Buffer, gauge: Gauge, weigh: WeighHeading, chosenEncoding?: string): Workbook {
  const { text: whole, encoding } = decode(gauge.file, bytes, chosenEncoding);
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(whole))
    throw new SheetError(
      `${gauge.file} is a web page or XML. Open it in Excel and save it as .xlsx or .csv.`,
    );

  const [separatorLine = '', announced] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = withoutLongEmptyEnd(whole.slice(separatorLine.length));
  const layout = findLayout(text, weigh, announced);
  const rows = readRows(text, layout, gauge);

  const isRussian = CYRILLIC.test(text);
  // An Excel that separates with commas would have quoted the addresses of a single column.
  const listSeparator = isRussian && !/^"/m.test(text) ? ';' : ',';
  const separator = layout.separator === NO_SEPARATOR ? listSeparator : layout.separator;
  const isFromRussianExcel = separator === ';' || (isRussian && encoding !== 'utf-8');
  const dialect: Dialect = {
    separator,
    decimalMark: separator === ',' ? '.' : (decimalMarkIn(rows) ?? (isFromRussianExcel ? ',' : '.')),
    lineEnd: /\r\n|\n/.exec(text)?.[0] ?? '\r\n',
    hasSeparatorLine: announced !== undefined,
    ...outputEncoding(encoding, Buffer.byteLength(text) === text.length, bytes, announced !== undefined),
  };
  return { sheets: [{ name: 'Sheet1', rows }], dialect, encodingRead: encoding };
}

/** Excel saves a million rows of bare separators where a style reaches the bottom of the sheet. */
function withoutLongEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && '\r\n;,\t '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return text.length - end > MAX_EMPTY_END && lineEnd >= 0 ? text.slice(0, lineEnd + 1) : text;
}

function readRows(text: string, layout: Layout, gauge: Gauge): string[][] {
  const { separator, isSpaced, width } = layout;
  // Counted first, so that a huge file is refused at once.
  const unquoted = text.replace(/"[^"]*"/g, '');
  const lines = occurrences(unquoted, unquoted.includes('\n') ? '\n' : '\r');
  gauge.check('rows', lines);
  gauge.check('cells', lines + occurrences(unquoted, separator));
  let number = 0;
  const hasStrayQuote = strayQuoteFinder(text, layout);
  const strayQuote = (): SheetError =>
    new SheetError(
      `${gauge.file}: a quote in row ${number + 1} is not closed in its cell, and takes in the cells after it. Close or remove it.`,
    );
  const onRecord = (record: string[]): string[] => {
    if (hasStrayQuote(record)) throw strayQuote();
    gauge.addRow(++number, record);
    return separator === ',' && width !== undefined && record.length > width
      ? rejoined(record, width)
      : record;
  };
  try {
    return parseRecords(text, separator, { ltrim: isSpaced, on_record: onRecord });
  } catch (error) {
    throw error instanceof CsvError ? strayQuote() : error;
  }
}

function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** Mends `1,Moscow, Tverskaya 7,paid`, typed without quotes, where that gives the row the header's width. */
function rejoined(record: string[], width: number): string[] {
  const cells: string[] = [];
  for (const cell of record)
    cells.push(cell.startsWith(' ') && cells.length > 0 ? `${cells.pop()},${cell}` : cell);
  return cells.length === width ? cells : record;
}

function decimalMarkIn(rows: string[][]): DecimalMark | undefined {
  const marks = rows
    .slice(0, ROWS_OF_EVIDENCE)
    .flatMap((row) => row.map((cell) => /^-?\d+([.,])\d+$/.exec(cell)?.[1]));
  if (marks.includes(',')) return ',';
  return marks.includes('.') ? '.' : undefined;
}

/** The output is always Unicode, since a code page may lack letters that the added columns hold. */
function outputEncoding(
  read: string,
  isAscii: boolean,
  bytes: Buffer,
  hasSeparatorLine: boolean,
): Pick<Dialect, 'encoding' | 'hasBom'> {
  const isUtf8 = read === 'utf-8';
  // After a `sep=` line Excel ignores the mark of UTF-8, but not that of UTF-16.
  if (read.startsWith('utf-16') || (hasSeparatorLine && !isUtf8 && !isAscii))
    return { encoding: 'utf16le', hasBom: true };
  // Excel needs the mark. UTF-8 that lacks it comes from a program, which may not expect one.
  return { encoding: 'utf8', hasBom: !isUtf8 || isAscii || bytes.indexOf('\ufeff') === 0 };
}
