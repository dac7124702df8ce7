import pointInPolygon from 'point-in-polygon-hao';
import { distanceMeters, EARTH_RADIUS_METERS, isSamePoint, type Point, RADIANS_PER_DEGREE } from './point.ts';

/** The outer ring, then the holes. */
export type Polygon = Point[][];

export function closeRing(ring: Point[]): Point[] {
  const [first, last] = [ring[0], ring.at(-1)];
  return first && last && !isSamePoint(first, last) ? [...ring, first] : ring;
}

/** The ring closed, with no position repeated in a row. */
export function tidyRing(ring: Point[]): Point[] {
  return closeRing(ring.filter((point, i) => i === 0 || !isSamePoint(point, ring[i - 1] as Point)));
}

/** The fewest positions of a closed ring. */
export const TRIANGLE_POSITIONS = 4;

/** Without the rings that enclose nothing, and without the polygons whose outer ring is one of them. */
export function withoutCollapsed(polygons: Polygon[]): Polygon[] {
  const isRing = (ring: Point[] = []) => ring.length >= TRIANGLE_POSITIONS;
  return polygons.filter(([outer]) => isRing(outer)).map((rings) => rings.filter(isRing));
}

/** Area on the sphere; positive for a counterclockwise ring. */
export function signedAreaKm2(ring: Point[]): number {
  const height = (point: Point) => Math.sin(point.lat * RADIANS_PER_DEGREE);
  let sum = 0;
  ring.forEach((point, i) => {
    const next = ring[(i + 1) % ring.length] as Point;
    sum += (point.lon - next.lon) * (height(point) + height(next));
  });
  return (sum / 2) * RADIANS_PER_DEGREE * (EARTH_RADIUS_METERS / 1000) ** 2;
}

export function areaKm2(polygons: Polygon[]): number {
  return polygons
    .flatMap((rings) => rings.map((ring, i) => Math.abs(signedAreaKm2(ring)) * (i === 0 ? 1 : -1)))
    .reduce((sum, area) => sum + area, 0);
}

/** Distance to the farthest vertex. */
export function reachMeters(origin: Point, polygons: Polygon[]): number {
  return polygons.flat(2).reduce((reach, point) => Math.max(reach, distanceMeters(origin, point)), 0);
}

/** A point on an edge, a hole's included, counts as inside. */
export function containsPoint(polygons: Polygon[], point: Point): boolean {
  return polygons.some((polygon) => {
    const rings = polygon.map((ring) => closeRing(ring).map(({ lat, lon }) => [lon, lat]));
    return pointInPolygon([point.lon, point.lat], rings) !== false;
  });
}

const CIRCLE_SIDES = 72;

/** A closed ring at that distance from the centre, which is small beside the Earth. */
export function circleAround({ lat, lon }: Point, radiusMeters: number): Point[] {
  const degrees = radiusMeters / EARTH_RADIUS_METERS / RADIANS_PER_DEGREE;
  const ring = Array.from({ length: CIRCLE_SIDES }, (_, side) => {
    const angle = (2 * Math.PI * side) / CIRCLE_SIDES;
    return {
      lat: lat + degrees * Math.sin(angle),
      lon: lon + (degrees * Math.cos(angle)) / Math.cos(lat * RADIANS_PER_DEGREE),
    };
  });
  return closeRing(ring);
}
