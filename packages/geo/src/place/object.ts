import { formatPoint } from '../geometry/point.ts';
import { type Axis, axisOf, plainSigns } from './coordinate-tokens.ts';
import {
  checkConventional,
  checkPoint,
  checkXy,
  HALF_A_PAIR,
  HOW_TO_WRITE,
  type Reading,
  readId,
  refAt,
  unreadable,
} from './reading.ts';

const WRAPPERS = ['coordinates', 'coordinate', 'coords', 'point', 'location', 'position', 'geometry'];
const MAX_DEPTH = 3;

export const NOT_A_PLACE: Reading = {
  kind: 'unreadable',
  reason:
    'A place is one string: an address, a name, a 2gis: reference, a map link or lat=<degrees>,lon=<degrees>.',
};

function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string' || value.length > 50) return Number.NaN;
  const text = plainSigns(value).trim().replace(',', '.');
  return /^[+-]?\d+(?:\.\d+)?(?:e-\d+)?$/.test(text) ? Number(text) : Number.NaN;
}

function readArray(items: unknown[], isGeoJson: boolean): Reading {
  const [a = Number.NaN, b = Number.NaN] = items.slice(0, 2).map(toNumber);
  if (items.length === 1 && Number.isFinite(a)) return HALF_A_PAIR;
  if (items.length > (isGeoJson ? 3 : 2) || !Number.isFinite(a + b)) return NOT_A_PLACE;
  if (isGeoJson) return checkPoint({ lat: b, lon: a });
  return checkConventional({ lat: a, lon: b }, 'latitude first', 'in GeoJSON order');
}

function readAxes(fields: Map<string, unknown>): Reading | undefined {
  const keys = [...fields.keys()].filter(axisOf);
  const named = keys.filter((key) => key !== 'x' && key !== 'y');
  const valuesOf = (axis: Axis) =>
    (named.length > 0 ? named : keys)
      .filter((key) => axisOf(key) === axis)
      .map((key) => toNumber(fields.get(key)));
  if (keys.length === 0) return undefined;
  const [lats, lons] = [valuesOf('lat'), valuesOf('lon')];
  const [lat, lon] = [lats[0], lons[0]];
  if (lat === undefined || lon === undefined) return HALF_A_PAIR;
  if (![...lats, ...lons].every(Number.isFinite)) {
    return unreadable(`Latitude and longitude must be numbers. ${HOW_TO_WRITE}`);
  }
  const other = {
    lat: lats.find((value) => value !== lat) ?? lat,
    lon: lons.find((value) => value !== lon) ?? lon,
  };
  if (other.lat !== lat || other.lon !== lon) {
    return unreadable(
      `The keys conflict: this could be ${formatPoint({ lat, lon })} or ${formatPoint(other)}.`,
    );
  }
  return named.length > 0 ? checkPoint({ lat, lon }) : checkXy({ lat, lon });
}

/** Reads an object or array. `readText` reads a string found inside it. */
export function readObject(value: object, readText: (text: string) => Reading, depth = 0): Reading {
  if (Array.isArray(value)) return readArray(value, false);
  const fields = new Map<string, unknown>();
  for (const [key, field] of Object.entries(value)) {
    if (field !== null && field !== undefined && field !== '') fields.set(key.trim().toLowerCase(), field);
  }
  const inner = WRAPPERS.map((key) => fields.get(key)).find(Boolean);
  const readInner = (): Reading | undefined => {
    if (Array.isArray(inner)) return readArray(inner, /^point$/i.test(stringOf(fields.get('type'))));
    if (typeof inner === 'object' && inner && depth < MAX_DEPTH)
      return readObject(inner, readText, depth + 1);
    const reading = typeof inner === 'string' ? readText(inner) : undefined;
    return reading?.kind === 'text' ? undefined : reading;
  };
  const position = readAxes(fields) ?? readInner();
  if (!fields.has('ref')) return position ?? NOT_A_PLACE;
  const id = readId(
    stringOf(fields.get('ref'))
      .trim()
      .replace(/^2gis:/i, ''),
  );
  return id
    ? refAt(id, position)
    : unreadable('The ref must be a string such as 2gis:<digits>, copied from a result.');
}

const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');
