import { type Point, roundTo } from './point.ts';
import { type Polygon, signedAreaKm2, tidyRing, withoutCollapsed } from './polygon.ts';

type Position = [lon: number, lat: number];

const toMeterPrecision = (point: Point): Point => roundTo(point, 5);
const toPosition = ({ lat, lon }: Point): Position => [lon, lat];

export function lineToGeoJson(points: Point[]): { type: 'LineString'; coordinates: Position[] } {
  return { type: 'LineString', coordinates: points.map(toMeterPrecision).map(toPosition) };
}

/** Follows the right-hand rule. A ring that rounding collapses is left out. */
export function polygonsToGeoJson(polygons: Polygon[]): {
  type: 'MultiPolygon';
  coordinates: Position[][][];
} {
  const wind = (ring: Point[], isOuter: boolean) =>
    signedAreaKm2(ring) > 0 === isOuter ? ring : ring.toReversed();
  const rounded = polygons.map((rings) => rings.map((ring) => tidyRing(ring.map(toMeterPrecision))));
  const coordinates = withoutCollapsed(rounded).map((rings) =>
    rings.map((ring, i) => wind(ring, i === 0).map(toPosition)),
  );
  return { type: 'MultiPolygon', coordinates };
}
