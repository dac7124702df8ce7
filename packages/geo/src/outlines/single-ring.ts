import { type Point, roundPoint } from '../geometry/point.ts';
import { closeRing, type Polygon, signedAreaKm2, tidyRing } from '../geometry/polygon.ts';
import { simplifyPolygons } from '../geometry/simplify.ts';
import { between, lengthOf, nearestOnLine, Plane, type Position } from './plane.ts';

/** It ends where it starts. */
type Ring = Position[];
type Edge = [from: Point, to: Point];

/** Wide enough that a bridge's two sides stay apart when coordinates are rounded. */
const HALF_BRIDGE_METERS = 1;
/** Smaller rings have no room for a bridge, nor for a building. */
const SPECK_KM2 = 50 / 1e6;
/** A bridge adds four positions, and saves the one that closed its ring. */
const BRIDGE_POSITIONS = 3;

/** The shortest way between two rings, with how far along each of them it ends. */
function shortestLink(from: Ring, to: Ring): { meters: number; alongFrom: number; alongTo: number } {
  const ends = (ring: Ring, other: Ring) => {
    let own = 0;
    return ring.map((vertex, index) => {
      own += lengthOf(ring[index - 1] ?? vertex, vertex);
      return { own, ...nearestOnLine(vertex, other) };
    });
  };
  return [
    ...ends(from, to).map(({ meters, own, along }) => ({ meters, alongFrom: own, alongTo: along })),
    ...ends(to, from).map(({ meters, own, along }) => ({ meters, alongFrom: along, alongTo: own })),
  ].reduce((best, link) => (link.meters < best.meters ? link : best));
}

/** The way round the ring from one side of a bridge to the other. */
function openedAt(ring: Ring, along: number): Position[] {
  const perimeter = ring.reduce((sum, vertex, index) => sum + lengthOf(ring[index - 1] ?? vertex, vertex), 0);
  const start = (along + HALF_BRIDGE_METERS) % perimeter;
  const end = start + perimeter - 2 * HALF_BRIDGE_METERS;
  const twice = [...ring, ...ring.slice(1)];
  const way: Position[] = [];
  let travelled = 0;
  for (const [index, to] of twice.entries()) {
    const from = twice[index - 1] ?? to;
    const [entered, left] = [travelled, travelled + lengthOf(from, to)];
    const at = (meters: number): Position => between(from, to, (meters - entered) / (left - entered));
    if (entered <= start && start < left) way.push(at(start));
    if (entered < end && end <= left) way.push(at(end));
    if (start < left && left < end) way.push(to);
    travelled = left;
  }
  return way;
}

/** Always the nearest ring next: a shortest link can cross no other ring. */
function bridged([first = [], ...others]: Ring[]): Ring {
  let joined = first;
  const waiting = new Set(others);
  while (waiting.size > 0) {
    const { ring, alongFrom, alongTo } = [...waiting]
      .map((ring) => ({ ring, ...shortestLink(joined, ring) }))
      .reduce((best, link) => (link.meters < best.meters ? link : best));
    waiting.delete(ring);
    const way = [...openedAt(joined, alongFrom), ...openedAt(ring, alongTo)];
    joined = [...way, ...way.slice(0, 1)];
  }
  return joined;
}

function withinBudget(polygons: Polygon[], maxVertices: number): Polygon[] {
  for (let budget = maxVertices; ; budget = Math.floor(budget * 0.9)) {
    const thinned = simplifyPolygons(polygons, budget);
    const bridges = thinned.flat().length - 1;
    if (bridges < 1 || thinned.flat(2).length + bridges * BRIDGE_POSITIONS <= maxVertices) return thinned;
  }
}

function crossesItself(ring: Point[]): boolean {
  const edges = ring.flatMap((to, index): Edge[] => (index > 0 ? [[ring[index - 1] ?? to, to]] : []));
  const side = ([a, b]: Edge, { lat, lon }: Point): number =>
    (b.lon - a.lon) * (lat - a.lat) - (b.lat - a.lat) * (lon - a.lon);
  const straddles = (line: Edge, [a, b]: Edge): boolean => side(line, a) * side(line, b) < 0;
  return edges.some((one, index) =>
    edges.some((other, later) => later > index + 1 && straddles(one, other) && straddles(other, one)),
  );
}

interface SingleRing {
  /** Closed, and rounded as it will be written. */
  ring: Point[];
  /** How far the farthest of the vertices that had to go lies from it. */
  errorMeters: number;
}

/**
 * Polygons that do not overlap as one ring that does not cross itself, which is all that 2GIS's search takes. A
 * thin strip joins each part to the next, and a thin slit opens each hole. Undefined where the ring would
 * cross itself after all: the polygons may do so, or have a spike too thin for a bridge.
 */
export function singleRing(polygons: Polygon[], maxVertices: number): SingleRing | undefined {
  const { toPosition, toPoint } = new Plane(polygons[0]?.[0]?.[0]?.lat ?? 0);
  const thinned = withinBudget(polygons, maxVertices);
  const rings = thinned.flatMap((polygon, part) =>
    polygon.flatMap((ring, index) => {
      const area = signedAreaKm2(ring);
      if (Math.abs(area) < SPECK_KM2 && part + index > 0) return [];
      // Outlines run one way and holes the other, so that a bridge's sides do not cross.
      return [(area > 0 === (index === 0) ? ring : ring.toReversed()).map(toPosition)];
    }),
  );
  const joined = bridged(rings);
  const ring = tidyRing(joined.map((position) => roundPoint(toPoint(position))));
  if (crossesItself(ring)) return undefined;
  const kept = new Set(thinned.flat(2));
  const errorMeters = polygons
    .flat(2)
    .filter((point) => !kept.has(point))
    .reduce((most, point) => Math.max(most, nearestOnLine(toPosition(point), joined).meters), 0);
  return { ring, errorMeters };
}

export const ringToWkt = (ring: Point[]): string =>
  `POLYGON((${closeRing(ring).map(({ lat, lon }) => `${lon} ${lat}`)}))`;
