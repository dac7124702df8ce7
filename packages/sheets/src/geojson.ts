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

/** One feature for each row, with every column as a property. A row with no point has a null geometry. */
export function* geoJsonLines(
  table: Table,
  { lat, lon }: PointColumns,
  typeCell: TypeCell,
  shapes: readonly unknown[] = [],
): Generator<string> {
  const names = distinctNames(table);
  yield '{"type":"FeatureCollection","features":[';
  for (const [index, row] of table.rows.entries()) {
    const properties = Object.fromEntries(
      names.map((name, column) => [name, jsonValue(typeCell(row[column] ?? '', column))]),
    );
    const coordinates = [properties[lon], properties[lat]];
    const geometry =
      shapes[index] ?? (coordinates.every(Number.isFinite) ? { type: 'Point', coordinates } : null);
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify({ type: 'Feature', geometry, properties })}`;
  }
  yield '\n]}\n';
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
  const features = featuresIn(bytes.toString());
  if (!features) throw new SheetError(`${gauge.file} is not a GeoJSON FeatureCollection.`);
  const records = features.map((feature): Record<string, unknown> => ({ ...feature?.properties }));
  const names = new Set<string>();
  for (const record of records)
    for (const name of Object.keys(record)) gauge.check('columns', names.add(name).size);
  const header = [...names];
  const rows = records.map((record, index) => {
    const row = header.map((name) => cellOf(record[name]));
    gauge.addRow(index + 1, row);
    return row;
  });
  return { sheets: [{ name: 'Sheet1', rows: [header, ...rows] }] };
}

function featuresIn(json: string): ({ properties?: object } | null)[] | undefined {
  try {
    const { features } = JSON.parse(json);
    return Array.isArray(features) ? features : undefined;
  } catch {
    return undefined;
  }
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return numberCell(value);
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  return value === null || value === undefined ? '' : JSON.stringify(value);
}
