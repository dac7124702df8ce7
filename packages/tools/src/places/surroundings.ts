import { distanceMeters, metersBetween, mirrorOf, type Point } from '@mcp-2gis/geo';
import type { Catalog } from './catalog.ts';
import { type Item, isArea } from './item.ts';

/** The widest reverse lookup that 2GIS allows. */
export const ADDRESS_RADIUS_METERS = 2000;

/** What lies around a point, and whether that points to swapped coordinates. */
export interface Surroundings {
  hasAddress: boolean;
  nearest?: Item;
  /** Set where the point has no address and its mirror has. */
  mirror?: { nearest?: Item };
}

export interface Neighbour {
  item: Item;
  meters?: number;
}

/** Everything but the enclosing areas, nearest first. */
export function neighboursOf(point: Point, items: Item[]): Neighbour[] {
  return items
    .filter((item) => !isArea(item) && item.type !== 'coordinates')
    .map((item) => ({ item, meters: metersBetween(point, item.point) }))
    .sort((a, b) => (a.meters ?? Number.MAX_VALUE) - (b.meters ?? Number.MAX_VALUE));
}

export function surroundingsIn(point: Point, reply: Item[]): Surroundings {
  const items = neighboursOf(point, reply).map(({ item }) => item);
  // A highway through a desert is no address. The nearest building may have none either, such as an underpass.
  const built = items.filter(({ type }) => type !== 'road' && type !== 'kilometer_road_sign');
  return {
    hasAddress: built.length > 0,
    nearest: built.find(({ address_name }) => address_name) ?? built[0],
  };
}

export async function addressesAround(catalog: Catalog, point: Point): Promise<Surroundings> {
  return surroundingsIn(point, await catalog.at(point, ADDRESS_RADIUS_METERS));
}

export async function surroundingsOf(catalog: Catalog, point: Point): Promise<Surroundings> {
  const own = await addressesAround(catalog, point);
  const mirror = mirrorOf(point);
  if (own.hasAddress || !mirror) return own;
  const { hasAddress, nearest } = await addressesAround(catalog, mirror);
  return hasAddress ? { hasAddress: false, mirror: { nearest } } : own;
}

const CLUSTER_METERS = 25_000;
const ALWAYS_LOOKED_UP = 2;

/**
 * Looks up one point of each cluster: a swap throws a point far from its neighbours, into a cluster of its own.
 * The result is undefined for a point that was passed on a neighbour's evidence.
 */
export function pointSurveyor(
  catalog: Catalog,
  count: number,
): (point: Point) => Promise<Surroundings | undefined> {
  const probes: { point: Point; found: Promise<Surroundings> }[] = [];

  return async (point) => {
    const probe = probes.find((other) => distanceMeters(other.point, point) < CLUSTER_METERS);
    if (!probe || count <= ALWAYS_LOOKED_UP) {
      const found = surroundingsOf(catalog, point);
      probes.push({ point, found });
      return found;
    }
    if (!(await probe.found).mirror) return undefined;
    // Where latitude is close to longitude, as in Nalchik, right and swapped points share a cluster.
    const mirror = mirrorOf(point);
    const isMirrorFar = mirror && distanceMeters(point, mirror) > 4 * CLUSTER_METERS;
    return isMirrorFar ? { hasAddress: false, mirror: {} } : surroundingsOf(catalog, point);
  };
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** Not the mean, which one stray point would drag along. */
export const middleOf = (points: Point[]): Point => ({
  lat: median(points.map(({ lat }) => lat)),
  lon: median(points.map(({ lon }) => lon)),
});

/** Whether the swapped pair would be much closer to where the rest of the call is. */
export function isMirrorCloser(point: Point, others: Point): boolean {
  const mirror = mirrorOf(point);
  const meters = distanceMeters(point, others);
  return mirror !== undefined && meters > 5000 && distanceMeters(mirror, others) * 3 < meters;
}
