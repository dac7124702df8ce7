import { isOnEarth } from '../geometry/point.ts';
import { excerpt, membersOf, numberOf, ZoneFileError } from './json.ts';
import type { Position, Rings } from './zones.ts';

const SKIPPED_TYPES = new Set<unknown>(['Point', 'MultiPoint', 'LineString', 'MultiLineString']);
const MAX_COLLECTION_DEPTH = 8;

/** Reads the polygons of one feature. `feature` names it in messages. */
export function polygonsOf(geometry: unknown, feature: string, depth = 0): Rings[] {
  const refuse = (problem: string): never => {
    throw new ZoneFileError(`${feature} ${problem}`);
  };
  const listOf = (value: unknown, what: string): unknown[] =>
    Array.isArray(value) ? value : refuse(`has ${excerpt(value)} where a list of ${what} belongs.`);

  function readPosition(value: unknown): Position {
    // A height may follow.
    const [lon, lat] = Array.isArray(value) ? value.map(numberOf) : [];
    if (lon === undefined || lat === undefined)
      return refuse(
        `has ${excerpt(value)} where a position belongs. That is two numbers: [longitude, latitude].`,
      );
    // A large file has a million positions, so one that is already right is not copied.
    if (isOnEarth({ lat, lon })) return isPosition(value) ? value : [lon, lat];
    const advice = isOnEarth({ lat: lon, lon: lat })
      ? 'GeoJSON puts longitude first, so the two may be swapped.'
      : 'Positions are degrees of longitude and latitude. If these are metres, export the file in WGS 84 (EPSG:4326).';
    return refuse(`has the position [${lon}, ${lat}], which is out of range. ${advice}`);
  }

  function readRing(value: unknown): Position[] {
    const ring = listOf(value, 'positions').map(readPosition);
    const [first] = ring;
    const second = first && ring.find((position) => differ(position, first));
    if (!second || !ring.some((position) => differ(position, first) && differ(position, second)))
      return refuse('has a ring with fewer than three corners, which encloses nothing.');
    if (differ(first, ring.at(-1) ?? first)) ring.push(first);
    return ring;
  }

  const readPolygons = (values: unknown[]): Rings[] =>
    values.map((value) => listOf(value, 'rings').map(readRing)).filter((rings) => rings.length > 0);

  const { type, coordinates, geometries } = membersOf(geometry);
  if (geometry === null || SKIPPED_TYPES.has(type)) return [];
  if (type === 'Polygon') return readPolygons([coordinates]);
  if (type === 'MultiPolygon') return readPolygons(listOf(coordinates, 'polygons'));
  if (type === undefined) return refuse('has no geometry with a "type".');
  if (type !== 'GeometryCollection')
    return refuse(`has the geometry type ${excerpt(type)}, which GeoJSON lacks.`);
  if (depth === MAX_COLLECTION_DEPTH) return refuse(`nests collections more than ${depth} deep.`);
  return listOf(geometries, 'geometries').flatMap((member) => polygonsOf(member, feature, depth + 1));
}

const differ = (a: Position, b: Position): boolean => a[0] !== b[0] || a[1] !== b[1];

const isPosition = (value: unknown): value is Position =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
