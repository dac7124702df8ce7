import { isOnEarth } from '../geometry/point.ts';

import { excerpt, membersOf, numberOf, ZoneFileError } from './json.ts';
import type { Position, Rings } from './part.ts';

const MAX_COLLECTION_DEPTH = 8;

/** What one feature has drawn. Only a polygon has been checked: a faulty line or point must not stop the start. */
export type Figure =
  | { kind: 'polygon'; rings: Rings }
  | { kind: 'line'; positions: unknown }
  | { kind: 'point'; position: unknown; members: object };

/** Undefined for anything but two numbers. A height may follow them. */
export function positionOf(value: unknown): Position | undefined {
  // A large file has a million positions, so one that is already right is not copied.
  if (isPosition(value)) return value;
  const [lon, lat] = Array.isArray(value) ? value.map(numberOf) : [];
  return lon === undefined || lat === undefined ? undefined : [lon, lat];
}

/** Closes the ring in place. Undefined where it has fewer than three corners. */
export function closed(ring: Position[]): Position[] | undefined {
  const [first] = ring;
  const second = first && ring.find((position) => differ(position, first));
  if (!second || !ring.some((position) => differ(position, first) && differ(position, second)))
    return undefined;
  if (differ(first, ring.at(-1) ?? first)) ring.push(first);
  return ring;
}

/** `feature` names it in messages. */
export function figuresOf(geometry: unknown, feature: string, depth = 0): Figure[] {
  const refuse = (problem: string): never => {
    throw new ZoneFileError(`${feature} ${problem}`);
  };
  const listOf = (value: unknown, what: string): unknown[] =>
    Array.isArray(value) ? value : refuse(`has ${excerpt(value)} where a list of ${what} belongs.`);

  function readPosition(value: unknown): Position {
    const position = positionOf(value);
    if (!position)
      return refuse(
        `has ${excerpt(value)} where a position belongs. That is two numbers: [longitude, latitude].`,
      );
    const [lon, lat] = position;
    if (isOnEarth({ lat, lon })) return position;
    const advice = isOnEarth({ lat: lon, lon: lat })
      ? 'GeoJSON and KML put longitude first, so the two may be swapped.'
      : 'Positions are degrees of longitude and latitude. If these are metres, export the file in WGS 84 (EPSG:4326).';
    return refuse(`has the position [${lon}, ${lat}], which is out of range. ${advice}`);
  }

  const readRing = (value: unknown): Position[] =>
    closed(listOf(value, 'positions').map(readPosition)) ??
    refuse('has a ring with fewer than three corners, which encloses nothing.');

  const readPolygons = (values: unknown[]): Figure[] =>
    values
      .map((value) => listOf(value, 'rings').map(readRing))
      .flatMap((rings) => (rings.length > 0 ? { kind: 'polygon', rings } : []));

  if (geometry === null) return [];
  const members = membersOf(geometry);
  const { type, coordinates, geometries } = members;
  const several = Array.isArray(coordinates) ? coordinates : [];
  if (type === 'Point' || type === 'Circle') return [{ kind: 'point', position: coordinates, members }];
  if (type === 'MultiPoint') return several.map((position) => ({ kind: 'point', position, members }));
  if (type === 'LineString') return [{ kind: 'line', positions: coordinates }];
  if (type === 'MultiLineString') return several.map((positions) => ({ kind: 'line', positions }));
  if (type === 'Polygon') return readPolygons([coordinates]);
  if (type === 'MultiPolygon') return readPolygons(listOf(coordinates, 'polygons'));
  if (type === undefined) return refuse('has no geometry with a "type".');
  if (type !== 'GeometryCollection')
    return refuse(`has the geometry type ${excerpt(type)}, which GeoJSON lacks.`);
  if (depth === MAX_COLLECTION_DEPTH) return refuse(`nests collections more than ${depth} deep.`);
  return listOf(geometries, 'geometries').flatMap((member) => figuresOf(member, feature, depth + 1));
}

const differ = (a: Position, b: Position): boolean => a[0] !== b[0] || a[1] !== b[1];

const isPosition = (value: unknown): value is Position =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
