export interface Point {
  lat: number;
  lon: number;
}

const METRES_PER_DEGREE = 111_195;
const RADIANS = Math.PI / 180;

/** Metres east and north from `origin` to `point`. Flat, which is exact enough at a town's scale. */
export function offsetOf(origin: Point, point: Point): [east: number, north: number] {
  const shrink = Math.cos(((origin.lat + point.lat) / 2) * RADIANS);
  return [
    (point.lon - origin.lon) * METRES_PER_DEGREE * shrink,
    (point.lat - origin.lat) * METRES_PER_DEGREE,
  ];
}

export function moved(origin: Point, east: number, north: number): Point {
  const lat = origin.lat + north / METRES_PER_DEGREE;
  const shrink = Math.cos(((origin.lat + lat) / 2) * RADIANS);
  return rounded({ lat, lon: origin.lon + east / METRES_PER_DEGREE / shrink });
}

export function rounded({ lat, lon }: Point): Point {
  return { lat: Math.round(lat * 1e6) / 1e6, lon: Math.round(lon * 1e6) / 1e6 };
}

export function metresBetween(a: Point, b: Point): number {
  const [east, north] = offsetOf(a, b);
  return Math.sqrt(east * east + north * north);
}

/** Degrees clockwise from north. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(...offsetOf(from, to)) / RADIANS;
}

export function between(a: Point, b: Point, share: number): Point {
  return { lat: a.lat + (b.lat - a.lat) * share, lon: a.lon + (b.lon - a.lon) * share };
}

/** How far along the segment, from 0 to 1, its nearest point to `point` lies. */
export function shareAlong(point: Point, a: Point, b: Point): number {
  const [x, y] = offsetOf(a, point);
  const [dx, dy] = offsetOf(a, b);
  return Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
}

export function consecutive<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((item, index) => [items[index] as T, item]);
}

export function metresToLine(point: Point, line: readonly Point[]): number {
  return Math.min(
    ...consecutive(line).map(([a, b]) => metresBetween(point, between(a, b, shareAlong(point, a, b)))),
  );
}

export function encloses(ring: readonly Point[], { lat, lon }: Point): boolean {
  let inside = false;
  let a = ring.at(-1) as Point;
  for (const b of ring) {
    if (a.lat > lat !== b.lat > lat && lon < a.lon + ((lat - a.lat) / (b.lat - a.lat)) * (b.lon - a.lon)) {
      inside = !inside;
    }
    a = b;
  }
  return inside;
}

export function wktPositions(points: readonly Point[]): string {
  return points.map(({ lat, lon }) => `${lon.toFixed(6)} ${lat.toFixed(6)}`).join(', ');
}

export function isOnEarth({ lat, lon }: Point): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
}

/** The numbers in a separated list; NaN for a part that is blank or no number. */
export function numbersIn(text: string, separator: string | RegExp = ','): number[] {
  return text.split(separator).map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
}
