import { type Options, parse } from 'csv-parse/sync';

/** A separator that no text holds, which leaves each line whole. */
export const NO_SEPARATOR = '\u001f';

/** Reads records as Excel does: any line end, rows of any length, and stray quotes as text. */
export function parseRecords(text: string, separator: string, options: Options = {}): string[][] {
  return parse(text, {
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ...options,
  });
}
