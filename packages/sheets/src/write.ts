import { createWriteStream } from 'node:fs';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import writeFileAtomic from 'write-file-atomic';
import { chunks } from './chunks.ts';
import { csvLines } from './csv/write.ts';
import { fileError, SheetError } from './error.ts';
import { geoJsonLines, type PointColumns } from './geojson.ts';
import type { Table } from './table.ts';
import { cellTyper } from './typing.ts';
import { type Dialect, lettersOf } from './workbook.ts';
import { xlsxBytes } from './xlsx/write.ts';

export const OUTPUT_EXTENSIONS = ['.csv', '.tsv', '.txt', '.xlsx', '.geojson', '.json'];

const EXCEL_CELL_CHARACTERS = 32_767;

const STANDARD_DIALECT: Dialect = {
  separator: ',',
  decimalMark: '.',
  lineEnd: '\r\n',
  encoding: 'utf8',
  hasBom: true,
  hasSeparatorLine: false,
};

export interface WriteOptions {
  /** One of `OUTPUT_EXTENSIONS`. */
  extension: string;
  point: PointColumns;
  /** By row, a GeoJSON geometry that stands in place of the row's point. */
  shapes?: readonly unknown[];
  /** The columns in which text stays text, even where it reads as a number. */
  textColumns: readonly string[];
  /** The file's permissions. By default those of the file that it replaces. */
  mode?: number;
}

/** Replaces `file` in one step, so that it is always a whole file: the old one or the new. */
export async function writeTable(file: string, table: Table, options: WriteOptions): Promise<void> {
  requireWritable(table, options.extension);
  // The table is streamed into the library's draft, so that a large one is never held as bytes.
  const tmpfileCreated = (draft: string): Promise<void> =>
    pipeline(bytesOf(table, options), createWriteStream(draft));
  await writeFileAtomic(file, '', { mode: options.mode, tmpfileCreated }).catch((error) => {
    throw fileError('write', file, error);
  });
}

/** Refuses a table that a file with this extension cannot hold whole. */
export function requireWritable({ workbook }: Table, extension: string): void {
  if (extension !== '.xlsx') return;
  for (const { rows } of workbook.sheets) {
    for (const [index, row] of rows.entries()) {
      const column = row.findIndex((cell) => typeof cell === 'string' && cell.length > EXCEL_CELL_CHARACTERS);
      if (column < 0) continue;
      throw new SheetError(
        `Cell ${lettersOf(column)}${index + 1} has more than the ${EXCEL_CELL_CHARACTERS.toLocaleString('en')} characters that Excel holds in a cell. Choose an --output that ends in .csv, or shorten the cell.`,
      );
    }
  }
}

function bytesOf(
  table: Table,
  { extension, point, shapes, textColumns }: WriteOptions,
): Iterable<Buffer> | NodeJS.ReadableStream {
  if (extension === '.xlsx') return xlsxBytes(table.workbook, cellTyper(table, textColumns));
  if (extension.endsWith('json'))
    return chunks(geoJsonLines(table, point, cellTyper(table, textColumns), shapes));
  const dialect = dialectFor(extension, table.workbook.dialect ?? STANDARD_DIALECT);
  return chunks(csvLines(table.sheet.rows, dialect), dialect.encoding);
}

function dialectFor(extension: string, read: Dialect): Dialect {
  if (extension === '.tsv') return { ...read, separator: '\t' };
  // Excel opens a .csv with tabs only where it is in UTF-16.
  const needsOther = extension === '.csv' && read.separator === '\t' && read.encoding !== 'utf16le';
  return needsOther ? { ...read, separator: read.decimalMark === ',' ? ';' : ',' } : read;
}

export const extensionOf = (file: string): string => extname(file).toLowerCase();
