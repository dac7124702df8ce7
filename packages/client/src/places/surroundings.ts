import { distanceMeters, metersBetween, mirrorOf, type Point } from '@mcp-2gis/geo';
import type { Catalog, Page } from './catalog.ts';
import { outlineHolds } from './details/outline.ts';
import { type Item, isArea } from './item.ts';

/** The widest reverse lookup that 2GIS allows. */
export const ADDRESS_RADIUS_METERS = 2000;

interface Neighbour {
  item: Item;
  /** To its own point, or 0 where its outline holds the point. */
  meters?: number;
}

/** What lies around a point, and whether that points to swapped coordinates. */
export interface Surroundings {
  hasAddress: boolean;
  nearest?: Neighbour;
  /** Everything but the areas, nearest first. */
  neighbours: Neighbour[];
  areas: Item[];
  /** How many more objects 2GIS has there than it listed. */
  unlisted: number;
  utcOffsetMinutes?: number;
  /** Set where the point has no address and its mirror has. */
  mirror?: { nearest?: Neighbour };
}

const NOTHING_LISTED = { neighbours: [], areas: [], unlisted: 0 };

function surroundingsIn(point: Point, { items, total }: Page): Surroundings {
  const neighbours = items
    .filter((item) => !isArea(item) && item.type !== 'coordinates')
    .map((item) => ({ item, meters: outlineHolds(item, point) ? 0 : metersBetween(point, item.point) }))
    .sort((a, b) => (a.meters ?? Number.MAX_VALUE) - (b.meters ?? Number.MAX_VALUE));
  // A highway through a desert is no address. The nearest building may have none either, such as an underpass.
  const built = neighbours.filter(({ item }) => item.type !== 'road' && item.type !== 'kilometer_road_sign');
  const nearest = built.find(({ item }) => item.address) ?? built[0];
  return {
    hasAddress: built.length > 0,
    nearest,
    neighbours,
    areas: items.filter(isArea),
    unlisted: Math.max(0, total - items.length),
    utcOffsetMinutes:
      nearest?.item.utcOffsetMinutes ??
      items.find((item) => item.utcOffsetMinutes !== undefined)?.utcOffsetMinutes,
  };
}

export async function addressesAround(
  catalog: Catalog,
  point: Point,
  radius: number = ADDRESS_RADIUS_METERS,
): Promise<Surroundings> {
  return surroundingsIn(point, await catalog.at(point, radius));
}

export async function surroundingsOf(catalog: Catalog, point: Point): Promise<Surroundings> {
  const own = await addressesAround(catalog, point);
  const mirror = mirrorOf(point);
  if (own.hasAddress || !mirror) return own;
  const { hasAddress, nearest } = await addressesAround(catalog, mirror);
  return hasAddress ? { ...own, mirror: { nearest } } : own;
}

const CLUSTER_METERS = 25_000;
const ALWAYS_LOOKED_UP = 2;

/**
 * Looks up one point of each cluster: a swap throws a point far from its neighbours, into a cluster of its own.
 * The other points of a cluster pass on that evidence, and share its time zone.
 */
export function pointSurveyor(catalog: Catalog, count: number): (point: Point) => Promise<Surroundings> {
  const probes: { point: Point; found: Promise<Surroundings> }[] = [];

  return async (point) => {
    const probe = probes.find((other) => distanceMeters(other.point, point) < CLUSTER_METERS);
    if (!probe || count <= ALWAYS_LOOKED_UP) {
      const found = surroundingsOf(catalog, point);
      probes.push({ point, found });
      return found;
    }
    const { mirror: swapped, utcOffsetMinutes } = await probe.found;
    if (!swapped) return { ...NOTHING_LISTED, hasAddress: true, utcOffsetMinutes };
    // Where latitude is close to longitude, as in Nalchik, right and swapped points share a cluster.
    const mirror = mirrorOf(point);
    const isMirrorFar = mirror && distanceMeters(point, mirror) > 4 * CLUSTER_METERS;
    return isMirrorFar
      ? { ...NOTHING_LISTED, hasAddress: false, mirror: {} }
      : surroundingsOf(catalog, point);
  };
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** Not the mean, which one outlying point would drag along. */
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
