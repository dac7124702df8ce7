import { orient2d } from 'robust-predicates';
import type { Point } from '../geometry/point.ts';
import { Bands } from './bands.ts';

export type Position = [lon: number, lat: number];
/** One polygon as GeoJSON has it: closed rings, the outer one first. */
export type Rings = Position[][];

/** Edge by edge, each from its southern end to its northern one. */
interface Edges {
  souths: Float64Array;
  norths: Float64Array;
  southLons: Float64Array;
  northLons: Float64Array;
  bands: Bands;
}

function edgesOf(rings: Rings): Edges {
  const count = rings.reduce((sum, ring) => sum + ring.length - 1, 0);
  const column = (): Float64Array => new Float64Array(count);
  const edges = { souths: column(), norths: column(), southLons: column(), northLons: column() };
  let edge = 0;
  for (const ring of rings) {
    ring.reduce((from, to) => {
      const south = from[1] < to[1] ? from : to;
      const north = south === from ? to : from;
      edges.southLons[edge] = south[0];
      edges.souths[edge] = south[1];
      edges.northLons[edge] = north[0];
      edges.norths[edge++] = north[1];
      return to;
    });
  }
  return { ...edges, bands: new Bands(edges.souths, edges.norths) };
}

/** One polygon of a zone. A point is tested against the edges at its own latitude alone. */
export class Part {
  readonly south: number = Number.POSITIVE_INFINITY;
  readonly north: number = Number.NEGATIVE_INFINITY;
  private readonly west: number = Number.POSITIVE_INFINITY;
  private readonly east: number = Number.NEGATIVE_INFINITY;
  private edges: Edges | undefined;

  constructor(readonly rings: Rings) {
    for (const ring of rings) {
      for (const [lon, lat] of ring) {
        this.west = Math.min(this.west, lon);
        this.east = Math.max(this.east, lon);
        this.south = Math.min(this.south, lat);
        this.north = Math.max(this.north, lat);
      }
    }
  }

  /** Inside, a ray to the east crosses an odd number of edges. A point on an edge counts as inside. */
  contains({ lat, lon }: Point): boolean {
    if (lon < this.west || lon > this.east || lat < this.south || lat > this.north) return false;
    this.edges ??= edgesOf(this.rings);
    const { souths, norths, southLons, northLons, bands } = this.edges;
    let isInside = false;
    for (const edge of bands.at(lat)) {
      const south = souths[edge] ?? 0;
      const north = norths[edge] ?? 0;
      if (lat < south || lat > north) continue;
      const southLon = southLons[edge] ?? 0;
      const northLon = northLons[edge] ?? 0;
      if (lon > southLon && lon > northLon) continue;
      const side =
        lon < southLon && lon < northLon ? -1 : orient2d(southLon, south, northLon, north, lon, lat);
      if (side === 0) return true;
      if (side < 0 && lat < north) isInside = !isInside;
    }
    return isInside;
  }
}
