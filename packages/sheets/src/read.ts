import { readFile, stat } from 'node:fs/promises';
import { readCsv } from './csv/read.ts';
import { fileError, SheetError } from './error.ts';
import { readGeoJson } from './geojson.ts';
import {
  continuesHeader,
  filledCount,
  findNamedHeader,
  firstFullRow,
  looksLikeData,
  type WeighHeading,
} from './header.ts';
import { Gauge, LIMITS, type Limits, type Thinner } from './limits.ts';
import { Table } from './table.ts';
import type { Sheet, Workbook } from './workbook.ts';
import { readXlsx } from './xlsx/read.ts';

export interface ReadOptions {
  weigh: WeighHeading;
  /** By default, the first visible sheet that has a wanted column. */
  sheet?: string;
  encoding?: string;
  limits?: Limits;
  /** For a large workbook or GeoJSON file of which little is needed. */
  thinner?: Thinner;
}

const ZIP_START = '504b0304';
const OLD_OFFICE_START = 'd0cf11e0';

/** Reads CSV, TSV, XLSX or GeoJSON. The content tells a workbook, whatever the file is called. */
export async function readTable(file: string, options: ReadOptions): Promise<Table> {
  const gauge = new Gauge(file, options.limits ?? LIMITS, options.thinner);
  const workbook = await readWorkbook(gauge, options);
  const sheet = chooseSheet(file, workbook, options);
  if (!sheet.rows.some(filledCount)) throw new SheetError(`${file} is empty.`);

  const named = findNamedHeader(sheet.rows, options.weigh);
  const top = named?.index ?? firstFullRow(sheet.rows);
  const [upper = [], lower = []] = sheet.rows.slice(top, top + 2);
  const start = named && continuesHeader(upper, lower, options.weigh) ? top + 1 : top;
  const table = new Table(
    workbook,
    sheet,
    start,
    named !== undefined || !looksLikeData(sheet.rows[start] ?? []),
  );
  // One long row widens all the others when they are written.
  gauge.check('cells', table.rows.length * table.header.length);
  return table;
}

async function readWorkbook(gauge: Gauge, { weigh, encoding }: ReadOptions): Promise<Workbook> {
  const { file } = gauge;
  const bytes = await readBytes(gauge).catch((error) => Promise.reject(fileError('read', file, error)));
  const start = bytes.toString('hex', 0, 4);
  if (start === ZIP_START) return readXlsx(bytes, gauge);
  if (start === OLD_OFFICE_START) {
    throw new SheetError(
      `${file} is an old .xls workbook, or has a password. Open it in Excel and save it as .xlsx, with no password.`,
    );
  }
  return /\.(geo)?json$/i.test(file) ? readGeoJson(bytes, gauge) : readCsv(bytes, gauge, weigh, encoding);
}

async function readBytes(gauge: Gauge): Promise<Buffer> {
  const stats = await stat(gauge.file);
  if (!stats.isFile()) throw new SheetError(`${gauge.file} is not an ordinary file.`);
  gauge.check('fileBytes', stats.size);
  return readFile(gauge.file);
}

const headerScore = ({ rows, isHidden }: Sheet, weigh: WeighHeading): number =>
  isHidden ? 0 : (findNamedHeader(rows, weigh)?.score ?? 0);

/** The visible sheets that have a wanted column. A sheet of notes, which mentions one in passing, is not among them. */
export function sheetsWithHeader({ sheets }: Workbook, weigh: WeighHeading): Sheet[] {
  return sheets.filter((sheet) => headerScore(sheet, weigh) > 1);
}

function chooseSheet(file: string, workbook: Workbook, { sheet: wanted, weigh }: ReadOptions): Sheet {
  const { sheets, dialect } = workbook;
  if (wanted === undefined) {
    const shown = sheets.filter(({ rows, isHidden }) => !isHidden && rows.length > 0);
    const [sure] = sheetsWithHeader(workbook, weigh);
    const chosen = sure ?? shown.find((sheet) => headerScore(sheet, weigh) > 0) ?? shown[0];
    // A hidden sheet is read only where no other holds anything.
    return chosen ?? sheets.find(({ rows }) => rows.length > 0) ?? { name: '', rows: [] };
  }
  if (dialect) throw new SheetError(`--sheet is for a workbook, and ${file} is a text file.`);
  const fold = (name: string): string => name.normalize().trim().toLowerCase();
  const sheet = sheets.find(({ name }) => fold(name) === fold(wanted));
  if (sheet) return sheet;
  const names = sheets.map(({ name }) => JSON.stringify(name)).join(', ');
  throw new SheetError(`--sheet: ${file} has no sheet "${wanted}". Its sheets are ${names}.`);
}
