// Nested records as columns that a person can read, sort and filter.
import { type Cell, numberCell } from '@mcp-2gis/sheets';
import { isRecord } from './records.ts';

/** Their fields stand in the row as its own: `address` and `lat`, not `place_address` and `place_coordinates_lat`. */
const UNPREFIXED = new Set(['place', 'coordinates']);

const HEADER_OF_NO_ROWS = ['name', 'address', 'lat', 'lon'];

type Row = Map<string, Cell>;

/** For a list within a row. A place is named with its ref, which can be pasted in place of an address. */
function describe(value: unknown): string {
  if (Array.isArray(value)) return value.map(describe).join(value.some(isRecord) ? ' | ' : '; ');
  if (!isRecord(value)) return String(value ?? '');
  if (Object.keys(value).join() === 'lat,lon') return `${value.lat}, ${value.lon}`;
  if ('match' in value && value.ref) {
    const name = String(value.address).includes(String(value.name)) ? undefined : value.name;
    return `${[name, value.address].filter(Boolean).join(', ')} [${value.ref}]`;
  }
  return Object.entries(value)
    .flatMap(([key, field]) => (describe(field) ? `${key}: ${describe(field)}` : []))
    .join(', ');
}

/** A column for each type, such as `phone` and `website`. */
function byType(contacts: unknown[]): Record<string, unknown[]> {
  const values: Record<string, unknown[]> = Object.create(null);
  for (const { type, value } of contacts.filter(isRecord))
    values[String(type)] = [...(values[String(type)] ?? []), value];
  return values;
}

function addFields(row: Row, record: object, prefix: string): void {
  const fields = Object.entries(record).filter(
    ([key, value]) => value !== undefined && !(key === 'geometry' && isRecord(value)),
  );
  for (const [key, value] of fields) {
    const name = prefix + key;
    if (isRecord(value)) {
      const clashes = (own: string): boolean =>
        fields.some(([other, field]) => other === own && field !== value[own]);
      for (const [own, field] of Object.entries(value))
        addFields(row, { [own]: field }, UNPREFIXED.has(key) && !clashes(own) ? prefix : `${name}_`);
    } else if (key === 'contacts' && Array.isArray(value) && value.every((each) => each?.type))
      addFields(row, byType(value), prefix);
    else if (typeof value === 'number') row.set(name, numberCell(value));
    else row.set(name, typeof value === 'boolean' ? value : describe(value));
  }
}

/** A column that only later rows have stands after its neighbour there. Refs, which nobody reads, come last. */
function headerOf(rows: readonly Row[]): string[] {
  const names: string[] = [];
  for (const row of rows) {
    const keys = [...row.keys()].filter((key) => !isRef(key));
    for (const [index, key] of keys.entries()) {
      if (names.includes(key)) continue;
      const [before, after] = [keys[index - 1], keys.slice(index).find((each) => names.includes(each))];
      const isLast = after === undefined;
      names.splice(isLast ? names.length : before ? names.indexOf(before) + 1 : names.indexOf(after), 0, key);
    }
  }
  return [...names, ...new Set(rows.flatMap((row) => [...row.keys()].filter(isRef)))];
}

const isRef = (name: string): boolean => /(^|_)ref$/.test(name);

/** The header, then a row for each record. A field that is absent is an empty cell, and text stays text. */
export function flatten(records: readonly object[]): Cell[][] {
  const rows = records.map((record) => {
    const row: Row = new Map();
    addFields(row, record, '');
    return row;
  });
  const header = rows.length > 0 ? headerOf(rows) : HEADER_OF_NO_ROWS;
  return [header, ...rows.map((row) => header.map((name) => row.get(name) ?? ''))];
}
