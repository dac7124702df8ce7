import {
  areaKm2,
  centerOfBounds,
  containsPoint,
  distanceMeters,
  type PlaceReading,
  type Point,
  type Polygon,
  reachMeters,
  readWktPolygons,
} from '@mcp-2gis/geo';
import { coverOf, ringToWkt, singleRing } from '@mcp-2gis/geo/outlines';
import { Refusal } from '@mcp-2gis/upstream/failures';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { lonLat } from '../places/catalog.ts';
import { type Item, isArea, isStreet } from '../places/item.ts';
import type { Located } from '../places/located.ts';
import { describe, type ResolvedPlace } from '../places/place.ts';
import type { PlaceResolver } from '../places/resolver.ts';
import { resolveInPlaceOfZones } from '../places/zones.ts';
import type { Somewhere } from '../time/clock.ts';
import { type Context, list, MAX_CANDIDATES } from './candidates.ts';
import { OTHER_THAN_BUSINESSES } from './pages.ts';
import { circle, everything, MAX_POLYGON_VERTICES, MAX_RADIUS_METERS, type Scope } from './scope.ts';

/** Without a query 2GIS takes a polygon of "about 6 km²", or a circle of this radius. */
const MAX_KM2_WITHOUT_QUERY = 5.5;
const MAX_RADIUS_WITHOUT_QUERY = 2000;

/** What `inside` turned out to be. */
export interface Container {
  scope: Scope;
  /** Where its local time is taken. */
  where: Somewhere;
  place?: ResolvedPlace;
  zone?: string;
}

/** As much of an area as 2GIS searches without a query. */
function widestCircle(center: Point, holds: Scope['holds'], isWhole: boolean): Scope {
  const shortfall = `Without query, 2GIS searches only ${MAX_RADIUS_WITHOUT_QUERY} m around a point of the area, so more than total may match. Add query to search all of it.`;
  const { query } = circle(center, MAX_RADIUS_WITHOUT_QUERY);
  return { query, holds, isOursAlone: true, shortfall: isWhole ? undefined : shortfall };
}

/** The middle, or where that lies outside, the corner that is nearest to it. */
function pointOf(polygons: Polygon[]): Point {
  const corners = polygons.flat(2);
  const middle = centerOfBounds(corners);
  if (containsPoint(polygons, middle)) return middle;
  return corners.reduce((a, b) => (distanceMeters(middle, b) < distanceMeters(middle, a) ? b : a));
}

/** 2GIS counts within an outline that fits in a request as it is. Any other is covered, and we test each place. */
function polygonScope(
  polygons: Polygon[],
  { query }: SearchPlacesInput,
  contains = (point: Point): boolean => containsPoint(polygons, point),
): Scope {
  const holds = ({ point }: Item): boolean => point !== undefined && contains(point);
  // Several parts may overlap, which one ring cannot show.
  const mayFit = polygons.length === 1 && polygons.flat(2).length <= MAX_POLYGON_VERTICES;
  const own = mayFit ? singleRing(polygons, MAX_POLYGON_VERTICES) : undefined;
  const isExact = own?.errorMeters === 0;
  const ring = isExact ? own.ring : coverOf(polygons, MAX_POLYGON_VERTICES);
  if (query !== undefined || areaKm2([[ring]]) <= MAX_KM2_WITHOUT_QUERY) {
    return { query: { polygon: ringToWkt(ring) }, holds, isOursAlone: !isExact };
  }
  const center = pointOf(polygons);
  return widestCircle(center, holds, reachMeters(center, polygons) <= MAX_RADIUS_WITHOUT_QUERY);
}

/** Without an outline, the matches around an area's middle are tested by their addresses. */
function addressScope({ id, subtype = '' }: Item, center: Point, { query }: SearchPlacesInput): Scope {
  const holds = ({ areas }: Item): boolean => areas.some((holder) => holder.id === id);
  if (query === undefined) return widestCircle(center, holds, false);
  const shortfall = ['district', 'settlement', 'living_area'].includes(subtype)
    ? undefined
    : `2GIS gave no outline of the area, so only ${MAX_RADIUS_METERS} m around its middle were searched.`;
  return { query: circle(center, MAX_RADIUS_METERS).query, holds, isOursAlone: true, shortfall };
}

/** Undefined for a place that is no area. The resolver must have been asked for outlines. */
export async function areaScope(
  context: Context,
  { item, point }: Located,
  input: SearchPlacesInput,
): Promise<Scope | undefined> {
  if (!item?.id || !isArea(item)) return undefined;
  const { id, subtype } = item;
  if (subtype === 'city') return { query: { city_id: [id] }, holds: everything };
  if (subtype === 'place') return { query: { place_id: [id] }, holds: everything };
  const businesses: Scope = { query: { district_id: [id] }, holds: everything };
  if (subtype === 'district' && (input.query === undefined || input.chain || context.narrowing))
    return businesses;
  const outline = readWktPolygons(item.outline ?? '');
  const scope = outline?.length ? polygonScope(outline, input) : addressScope(item, point, input);
  if (subtype !== 'district' || !scope.isOursAlone) return scope;
  // `district_id` counts exactly, but hides all except businesses. A look for the others is free where there are none.
  const where = { ...scope.query, type: [...OTHER_THAN_BUSINESSES] };
  const { items, total } = await list(context, input, where, { count: MAX_CANDIDATES, isEnough: () => true });
  return items.length < total || items.some(scope.holds) ? scope : businesses;
}

/** A mall is a business in a building, and coordinates stand for the building that holds them. */
async function buildingIdOf(resolver: PlaceResolver, { item, point }: Located): Promise<string | undefined> {
  if (item?.type === 'building') return item.id;
  if (item && (item.buildingId || isStreet(item))) return item.buildingId;
  const { neighbours } = await resolver.surroundings(point);
  return neighbours.find(({ item, meters }) => item.type === 'building' && meters === 0)?.item.id;
}

async function buildingScope(resolver: PlaceResolver, located: Located): Promise<Scope> {
  const { item, place } = located;
  const id = await buildingIdOf(resolver, located);
  if (id) return { query: { building_id: [id], search_type: 'indoor' }, holds: everything };
  throw new Refusal(
    'invalid_argument',
    `\`inside\` must be a building, a mall, a district or a zone, and ${item ? describe(place) : 'this point'} is none of them, nor in a building.`,
    'Pass it as near, with query and radius.',
  );
}

/** 2GIS takes one bound, so beside `inside` the radius is ours to test. */
export function seenFrom(scope: Scope, { point }: Located, radius?: number): Scope {
  const query = { ...scope.query, location: lonLat(point) };
  if (radius === undefined) return { ...scope, query };
  const isClose = circle(point, radius).holds;
  return { ...scope, query, holds: (item) => scope.holds(item) && isClose(item), isOursAlone: true };
}

/** A zone's name wins over a place's. The resolver must have been asked for outlines. */
export async function containerOf(
  context: Context,
  resolver: PlaceResolver,
  inside: PlaceReading,
  input: SearchPlacesInput,
  near: Located | undefined,
): Promise<Container> {
  const bounded = (scope: Scope): Scope => (near ? seenFrom(scope, near, input.radius) : scope);
  const zone = context.zones?.named(inside.text);
  if (zone) {
    return {
      scope: bounded(polygonScope(zone.polygons(), input, (point) => zone.contains(point))),
      where: { point: zone.center() },
      zone: zone.name,
    };
  }
  const [located] = await resolveInPlaceOfZones(context, 'inside', resolver.all([inside]));
  const scope = (await areaScope(context, located, input)) ?? (await buildingScope(resolver, located));
  return { scope: bounded(scope), where: located, place: located.place };
}
