import { type BoundingBox, clipPolygon, clipPolyline } from 'lineclip';
import { type Point, RADIANS_PER_DEGREE } from './point.ts';
import { closeRing, type Polygon, withoutCollapsed } from './polygon.ts';

const TILE_PIXELS = 256;

export interface Size {
  width: number;
  height: number;
}

const toPosition = ({ lat, lon }: Point): [number, number] => [lon, lat];
const toPoint = ([lon, lat]: [number, number]): Point => ({ lat, lon });

/** Web Mercator's northing, in the degrees of longitude that take as many pixels. */
const northingOf = (lat: number): number =>
  Math.asinh(Math.tan(lat * RADIANS_PER_DEGREE)) / RADIANS_PER_DEGREE;
const latitudeAt = (northing: number): number =>
  Math.atan(Math.sinh(northing * RADIANS_PER_DEGREE)) / RADIANS_PER_DEGREE;

/** The ground that a Web Mercator picture shows. */
export class Frame {
  private readonly box: BoundingBox;

  constructor({ lat, lon }: Point, zoom: number, { width, height }: Size) {
    const degreesPerPixel = 360 / (TILE_PIXELS * 2 ** zoom);
    const [across, up] = [(width / 2) * degreesPerPixel, (height / 2) * degreesPerPixel];
    const northing = northingOf(lat);
    this.box = [lon - across, latitudeAt(northing - up), lon + across, latitudeAt(northing + up)];
  }

  shows({ lat, lon }: Point): boolean {
    const [west, south, east, north] = this.box;
    return lon >= west && lon <= east && lat >= south && lat <= north;
  }

  /** A line that leaves the frame and comes back is several. */
  clipLine(line: Point[]): Point[][] {
    return line.length < 2
      ? []
      : clipPolyline(line.map(toPosition), this.box).map((piece) => piece.map(toPoint));
  }

  clipPolygons(polygons: Polygon[]): Polygon[] {
    const clipRing = (ring: Point[]): Point[] =>
      closeRing(clipPolygon(ring.map(toPosition), this.box).map(toPoint));
    return withoutCollapsed(polygons.map((rings) => rings.map(clipRing)));
  }
}

/** The middle of the smallest upright rectangle around the points. */
export function centerOfBounds(points: readonly Point[]): Point {
  const middle = (values: number[]): number =>
    (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
  return {
    lat: latitudeAt(middle(points.map(({ lat }) => northingOf(lat)))),
    lon: middle(points.map(({ lon }) => lon)),
  };
}
