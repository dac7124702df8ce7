import {
  consecutive,
  encloses,
  isOnEarth,
  metresBetween,
  metresToLine,
  numbersIn,
  offsetOf,
  type Point,
} from '../geometry.ts';
import type { MapObject } from '../world/types.ts';
import { world } from '../world/world.ts';
import { CatalogRejection } from './envelope.ts';

export interface Where {
  q?: string;
  type?: string[];
  point?: string;
  lon?: number;
  lat?: number;
  radius?: number;
  polygon?: string;
  city_id?: string[];
  district_id?: string[];
  place_id?: string[];
  building_id?: string[];
  search_type?: string;
}

const STREET_HALF_WIDTH_METRES = 10;
const POLYGON_KM2_WITHOUT_TEXT = 6;

export function lonLatIn(text: string, separator: string | RegExp = ','): Point | undefined {
  const [lon = Number.NaN, lat = Number.NaN, ...rest] = numbersIn(text, separator);
  return rest.length === 0 && isOnEarth({ lat, lon }) ? { lat, lon } : undefined;
}

function malformed(name: string): never {
  throw new CatalogRejection(400, 'paramIsOutsideSet', `Param '${name}' is invalid`);
}

export function pointParameter(name: string, text: string | undefined): Point | undefined {
  return text === undefined ? undefined : (lonLatIn(text) ?? malformed(name));
}

/** 2GIS documents one closed ring, so holes, several parts and a ring that crosses itself are refused. */
function polygonParameter(text: string, hasText: boolean): Point[] {
  const pairs = /^POLYGON ?\(\(([^()]+)\)\)$/i.exec(text)?.[1] ?? malformed('polygon');
  const ring = pairs.split(',').map((pair) => lonLatIn(pair.trim(), /\s+/) ?? malformed('polygon'));
  if (!isSimpleRing(ring) || (!hasText && areaKm2(ring) > POLYGON_KM2_WITHOUT_TEXT)) malformed('polygon');
  return ring;
}

export interface Circle {
  centre: Point;
  radius: number;
}

export function circleOf({ point, lon, lat, radius }: Where): Circle | undefined {
  const centre = pointParameter('point', point);
  if (centre) return { centre, radius: radius ?? 250 };
  if (lon !== undefined && lat !== undefined) return { centre: { lat, lon }, radius: radius ?? 0 };
  if (lon === undefined && lat === undefined) return undefined;
  throw new CatalogRejection(
    400,
    'paramIsEmpty',
    `Param '${lon === undefined ? 'lon' : 'lat'}' mustn\`t be empty`,
  );
}

/** The distance to an object's shape: 0 inside a building or an area, or on a street. */
export function metresTo(object: MapObject, point: Point): number {
  if (object.type === 'street')
    return Math.max(0, metresToLine(point, object.line) - STREET_HALF_WIDTH_METRES);
  if (!('outline' in object)) return metresBetween(point, object.point);
  const { outline } = object;
  return encloses(outline, point) ? 0 : metresToLine(point, [...outline, ...outline.slice(0, 1)]);
}

function hasType(object: MapObject, types: string[]): boolean {
  const subtype = 'subtype' in object ? object.subtype : undefined;
  return types.includes(object.type) || types.includes(`${object.type}.${subtype}`);
}

/** The hard filters of a request, as one test. */
export function boundsOf(where: Where, circle: Circle | undefined): (object: MapObject) => boolean {
  const { type, city_id, district_id, place_id, building_id } = where;
  if (where.polygon !== undefined && where.point !== undefined) malformed('polygon');
  const polygon =
    where.polygon === undefined ? undefined : polygonParameter(where.polygon, where.q !== undefined);
  const inAreas = (ids: string[], { point }: MapObject) =>
    world.areas.some((area) => ids.includes(area.id) && encloses(area.outline, point));
  const inBuildings = (ids: string[], object: MapObject) =>
    where.search_type === 'indoor' && object.type === 'branch' && ids.includes(object.building.id);
  return (object) =>
    (!type || hasType(object, type)) &&
    (!city_id || city_id.includes(object.town.id)) &&
    (!district_id || (object.type === 'branch' && inAreas(district_id, object))) &&
    (!place_id || inAreas(place_id, object)) &&
    (!building_id || inBuildings(building_id, object)) &&
    (!polygon || encloses(polygon, object.point)) &&
    (!circle || metresTo(object, circle.centre) <= circle.radius);
}

type Segment = [Point, Point];

const side = ([a, b]: Segment, { lat, lon }: Point): number =>
  Math.sign((b.lon - a.lon) * (lat - a.lat) - (b.lat - a.lat) * (lon - a.lon));

const straddles = (line: Segment, [a, b]: Segment): boolean => side(line, a) * side(line, b) < 0;

/** Whether it has three corners or more, ends where it starts, and nowhere crosses itself. */
function isSimpleRing(ring: Point[]): boolean {
  const [first, last] = [ring[0], ring.at(-1)];
  if (ring.length < 4 || first?.lat !== last?.lat || first?.lon !== last?.lon) return false;
  const edges = consecutive(ring);
  return edges.every((a, index) => edges.slice(index + 2).every((b) => !straddles(a, b) || !straddles(b, a)));
}

function areaKm2(ring: Point[]): number {
  const flat = ring.map((point) => offsetOf(ring[0] as Point, point));
  return Math.abs(consecutive(flat).reduce((sum, [[x0, y0], [x1, y1]]) => sum + x0 * y1 - x1 * y0, 0)) / 2e6;
}
