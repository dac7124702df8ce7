import { type Cell, numberCell, textOf } from './cell.ts';
import { SheetError } from './error.ts';
import type { Gauge } from './limits.ts';
import type { Table } from './table.ts';
import type { TypeCell } from './typing.ts';
import type { Workbook } from './workbook.ts';

/** The names of the columns that place a row. */
export interface PointColumns {
  lat: string;
  lon: string;
}

const OPENING = '{"type":"FeatureCollection","features":[';
const CLOSING = '\n]}\n';
const FEATURE_LINE = '\n{"type":"Feature",';

/** One feature for each row, with every column as a property. A row with no point has a null geometry. */
export function* geoJsonLines(
  table: Table,
  { lat, lon }: PointColumns,
  typeCell: TypeCell,
  shapes: readonly unknown[] = [],
): Generator<string> {
  const names = distinctNames(table);
  yield OPENING;
  for (const [index, row] of table.rows.entries()) {
    const properties = Object.fromEntries(
      names.map((name, column) => [name, jsonValue(typeCell(row[column] ?? '', column))]),
    );
    const coordinates = [properties[lon], properties[lat]];
    const geometry =
      shapes[index] ?? (coordinates.every(Number.isFinite) ? { type: 'Point', coordinates } : null);
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify({ type: 'Feature', geometry, properties })}`;
  }
  yield CLOSING;
}

function distinctNames(table: Table): string[] {
  const names = new Set<string>();
  for (const column of table.header.keys()) {
    let name = table.nameOf(column);
    for (let copy = 2; names.has(name); copy++) name = `${table.nameOf(column)}_${copy}`;
    names.add(name);
  }
  return [...names];
}

function jsonValue(cell: Cell): string | number | boolean | null {
  if (typeof cell !== 'object') return cell === '' ? null : cell;
  const text = textOf(cell);
  // A date, a padded number or a long id stays text.
  return String(Number(text)) === text && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER
    ? Number(text)
    : text;
}

/** The features' properties as a table, which is how an earlier output is read back. */
export function readGeoJson(bytes: Buffer, gauge: Gauge): Workbook {
  const columns = new Map<string, number>();
  const header: Cell[] = [];
  const rows: Cell[][] = [];
  const thin = gauge.thinner?.() ?? ((row) => row);
  for (const feature of featuresIn(bytes, gauge.file)) {
    const row: Cell[] = header.map(() => '');
    for (const [name, value] of Object.entries(feature?.properties ?? {})) {
      if (!columns.has(name)) columns.set(name, header.push(name) - 1);
      row[columns.get(name) ?? 0] = cellOf(value);
    }
    if (rows.length === 0) thin(header);
    gauge.addRow(rows.length + 1, row);
    rows.push(thin(row));
  }
  return { sheets: [{ name: 'Sheet1', rows: [header].concat(rows) }] };
}

/** Of a file that has a feature on each line, as ours do, only one is held at a time. */
function* featuresIn(bytes: Buffer, file: string): Generator<{ properties?: object } | null> {
  const parse = (start: number, end: number) => {
    try {
      return JSON.parse(bytes.toString('utf8', start, end).replace(/,\s*$/, ''));
    } catch {
      throw new SheetError(`${file} is not a GeoJSON FeatureCollection.`);
    }
  };
  const last = bytes.length - CLOSING.length;
  if (bytes.indexOf(OPENING + FEATURE_LINE) !== 0 || bytes.toString('utf8', last) !== CLOSING) {
    const features: unknown = parse(0, bytes.length)?.features;
    if (!Array.isArray(features)) throw new SheetError(`${file} is not a GeoJSON FeatureCollection.`);
    return yield* features;
  }
  for (let start = OPENING.length; start < last; ) {
    const next = bytes.indexOf(FEATURE_LINE, start + 1);
    const end = next < 0 ? last : next;
    yield parse(start, end);
    start = end;
  }
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return numberCell(value);
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  return value === null || value === undefined ? '' : JSON.stringify(value);
}
