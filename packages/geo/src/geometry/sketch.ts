import type { Point } from './point.ts';
import { closeRing, type Polygon, TRIANGLE_POSITIONS, withoutCollapsed } from './polygon.ts';

/** Of each run of vertices, the westmost, eastmost, southmost and northmost are kept. */
const KEPT_OF_A_RUN = 4;

/** The positions of the run's outermost vertices, in order. */
function extremesOf(ring: Point[], from: number, to: number): number[] {
  let [west, east, south, north] = [from, from, from, from];
  const at = (index: number): Point => ring[index] as Point;
  for (let index = from + 1; index < to; index++) {
    const { lat, lon } = at(index);
    if (lon < at(west).lon) west = index;
    if (lon > at(east).lon) east = index;
    if (lat < at(south).lat) south = index;
    if (lat > at(north).lat) north = index;
  }
  return [...new Set([west, east, south, north])].sort((a, b) => a - b);
}

function sketchRing(ring: Point[], run: number): Point[] {
  const kept: Point[] = [];
  for (let from = 0; from < ring.length; from += run) {
    for (const index of extremesOf(ring, from, Math.min(ring.length, from + run)))
      kept.push(ring[index] as Point);
  }
  return kept.length < TRIANGLE_POSITIONS && run > 1
    ? sketchRing(ring, Math.floor(run / 2))
    : closeRing(kept);
}

function extentOf(ring: Point[]): number {
  const outermost = extremesOf(ring, 0, ring.length).map((index) => ring[index] as Point);
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return span(outermost.map(({ lat }) => lat)) + span(outermost.map(({ lon }) => lon));
}

/**
 * Thins polygons to about `maxVertices` in one pass, however jagged they are. Corners and bounds are kept, and of
 * too many rings the smallest go. Unlike `simplifyPolygons`, it may let rings touch, so it is only for drawing.
 */
export function sketchPolygons(polygons: Polygon[], maxVertices: number): Polygon[] {
  const countOf = (rings: Point[][]): number => rings.reduce((sum, ring) => sum + ring.length, 0);
  const rings = polygons.flat();
  if (countOf(rings) <= maxVertices) return polygons;
  const largest = rings
    .map((ring) => ({ ring, extent: extentOf(ring) }))
    .sort((a, b) => b.extent - a.extent)
    .slice(0, Math.ceil(maxVertices / 2 / (KEPT_OF_A_RUN + 1)))
    .map(({ ring }) => ring);
  const count = countOf(largest);
  const run = count > maxVertices ? Math.ceil((count * KEPT_OF_A_RUN) / maxVertices) : 1;
  const kept = new Set(largest);
  return withoutCollapsed(
    polygons.map((each) => each.map((ring) => (kept.has(ring) ? sketchRing(ring, run) : []))),
  );
}
