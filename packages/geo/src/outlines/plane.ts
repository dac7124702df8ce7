import { EARTH_RADIUS_METERS, type Point, RADIANS_PER_DEGREE } from '../geometry/point.ts';

/** Metres east and north. */
export type Position = [x: number, y: number];

const METERS_PER_DEGREE = EARTH_RADIUS_METERS * RADIANS_PER_DEGREE;

/** A flat map whose scale is true at one latitude. */
export class Plane {
  private readonly metersPerLon: number;

  constructor(latitude: number) {
    this.metersPerLon = METERS_PER_DEGREE * Math.cos(latitude * RADIANS_PER_DEGREE);
  }

  readonly toPosition = ({ lat, lon }: Point): Position => [lon * this.metersPerLon, lat * METERS_PER_DEGREE];

  readonly toPoint = ([x, y]: Position): Point => ({
    lat: y / METERS_PER_DEGREE,
    lon: x / this.metersPerLon,
  });
}

export const lengthOf = ([ax, ay]: Position, [bx, by]: Position): number =>
  Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);

export const between = ([ax, ay]: Position, [bx, by]: Position, share: number): Position => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

/** How far the nearest spot of a line is from the position, and how far along the line that spot lies. */
export function nearestOnLine(
  position: Position,
  line: readonly Position[],
): { meters: number; along: number } {
  let nearest = { meters: Number.POSITIVE_INFINITY, along: 0 };
  let travelled = 0;
  for (const [index, to] of line.entries()) {
    const from = line[index - 1] ?? to;
    const length = lengthOf(from, to);
    const dot = (position[0] - from[0]) * (to[0] - from[0]) + (position[1] - from[1]) * (to[1] - from[1]);
    const share = length === 0 ? 0 : Math.max(0, Math.min(1, dot / length ** 2));
    const meters = lengthOf(position, between(from, to, share));
    if (meters < nearest.meters) nearest = { meters, along: travelled + share * length };
    travelled += length;
  }
  return nearest;
}

export function metersToLine(point: Point, line: readonly Point[]): number {
  const { toPosition } = new Plane(point.lat);
  return nearestOnLine(toPosition(point), line.map(toPosition)).meters;
}
