import FlatQueue from 'flatqueue';
import type { Point } from './point.ts';
import {
  closeRing,
  type Polygon,
  signedAreaKm2,
  TRIANGLE_POSITIONS,
  tidyRing,
  withoutCollapsed,
} from './polygon.ts';
import { linkRing, remainingPoints, type Vertex } from './vertex.ts';
import { VertexGrid } from './vertex-grid.ts';

// Visvalingam's method: remove the vertex that matters least until few enough are left. Unlike
// Douglas-Peucker it meets a vertex budget exactly, needs no recursion and has no quadratic case on a line.

function queueOf(vertices: Vertex[]): { add(vertex: Vertex): void; takeCheapest(): Vertex | undefined } {
  const queue = new FlatQueue<Vertex>();
  const add = (vertex: Vertex) => queue.push(vertex, vertex.removalCost());
  vertices.forEach(add);
  return {
    add,
    takeCheapest() {
      while (queue.length > 0) {
        const cost = queue.peekValue();
        const vertex = queue.pop() as Vertex;
        // An entry is stale once a neighbour has gone; the vertex was queued again then.
        if (!vertex.isRemoved && Object.is(cost, vertex.removalCost())) return vertex;
      }
      return undefined;
    },
  };
}

/** Keeps both ends, whatever the budget. */
export function simplifyLine(points: Point[], maxVertices: number): Point[] {
  const budget = Math.max(2, maxVertices);
  if (points.length <= budget) return points;
  const vertices = linkRing(points, (points[0] as Point).lat);
  const queue = queueOf(vertices.slice(1, -1));
  for (let count = points.length; count > budget; count--) {
    const vertex = queue.takeCheapest() as Vertex;
    vertex.remove();
    if (vertex.previous !== vertices[0]) queue.add(vertex.previous);
    if (vertex.next !== vertices.at(-1)) queue.add(vertex.next);
  }
  return remainingPoints(vertices);
}

/** Removes vertices until the rings, closed, have at most `budget` positions. */
function thinRings(rings: Vertex[][], budget: number): void {
  const vertices = rings.flat();
  const queue = queueOf(vertices);
  const blockedBy = new Map<Vertex, Vertex[]>();
  let grid = new VertexGrid(vertices);
  let count = vertices.length + rings.length;

  const remove = (vertex: Vertex) => {
    vertex.remove();
    count--;
    blockedBy.get(vertex)?.forEach(queue.add);
  };
  const dropRing = (ring: Vertex[]) => {
    ring.forEach(remove);
    count--;
  };
  const areaOf = (ring: Vertex[]) => Math.abs(signedAreaKm2(remainingPoints(ring)));
  const largestFirst = (some: Vertex[][]) =>
    some.map((ring) => ({ ring, area: areaOf(ring) })).sort((a, b) => b.area - a.area);

  // Specks may not use up the budget and leave the main outline a triangle: only as many rings as
  // fit in half of it are held to the last.
  const heldCount = Math.ceil(budget / 2 / TRIANGLE_POSITIONS);
  const held = new Set(
    largestFirst(rings)
      .slice(0, heldCount)
      .flatMap(({ ring }) => ring),
  );

  while (count > budget) {
    if (count < grid.size / 4) grid = new VertexGrid(vertices.filter((vertex) => !vertex.isRemoved));
    const vertex = queue.takeCheapest();
    if (!vertex) {
      // The smallest ring has no other inside it, so it can always go.
      const left = rings.map((ring) => ring.filter((v) => !v.isRemoved)).filter((ring) => ring.length > 0);
      dropRing(largestFirst(left).at(-1)?.ring ?? []);
      continue;
    }
    const isTriangle = vertex.next.next === vertex.previous;
    if (isTriangle && held.has(vertex)) continue;
    const blocker = grid.findInCorner(vertex);
    if (blocker) {
      if (!blockedBy.get(blocker)?.push(vertex)) blockedBy.set(blocker, [vertex]);
    } else if (isTriangle) {
      dropRing([vertex.previous, vertex, vertex.next]);
    } else {
      remove(vertex);
      queue.add(vertex.previous);
      queue.add(vertex.next);
    }
  }
}

/**
 * Valid polygons stay valid: no corner is cut while another vertex lies in it, so rings never cross and
 * holes stay inside. `maxVertices` counts closing positions, and one triangle is always kept.
 */
export function simplifyPolygons(polygons: Polygon[], maxVertices: number): Polygon[] {
  const budget = Math.max(TRIANGLE_POSITIONS, maxVertices);
  const tidy = withoutCollapsed(polygons.map((rings) => rings.map(tidyRing)));
  const points = tidy.flat(2);
  if (points.length <= budget) return tidy;
  const linked = tidy.map((rings) =>
    rings.map((ring) => linkRing(ring.slice(0, -1), (points[0] as Point).lat)),
  );
  thinRings(linked.flat(), budget);
  return withoutCollapsed(linked.map((rings) => rings.map((ring) => closeRing(remainingPoints(ring)))));
}
