import { consecutive, offsetOf, type Point } from '../geometry.ts';

type Segment = [Point, Point];

const side = ([a, b]: Segment, { lat, lon }: Point): number =>
  Math.sign((b.lon - a.lon) * (lat - a.lat) - (b.lat - a.lat) * (lon - a.lon));

const straddles = (line: Segment, [a, b]: Segment): boolean => side(line, a) * side(line, b) < 0;

/** Whether it has three corners or more, ends where it starts, and nowhere crosses itself. */
export function isSimpleRing(ring: Point[]): boolean {
  const [first, last] = [ring[0], ring.at(-1)];
  if (ring.length < 4 || first?.lat !== last?.lat || first?.lon !== last?.lon) return false;
  const edges = consecutive(ring);
  return edges.every((a, index) => edges.slice(index + 2).every((b) => !straddles(a, b) || !straddles(b, a)));
}

export function areaKm2(ring: Point[]): number {
  const flat = ring.map((point) => offsetOf(ring[0] as Point, point));
  return Math.abs(consecutive(flat).reduce((sum, [[x0, y0], [x1, y1]]) => sum + x0 * y1 - x1 * y0, 0)) / 2e6;
}
