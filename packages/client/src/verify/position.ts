import { formatPoint, metersBetween, mirrorOf, type Point } from '@mcp-2gis/geo';
import { judge, readText, SAME_PLACE_METERS } from '@mcp-2gis/match';
import { outlineHolds } from '../places/details/outline.ts';
import { type Item, isArea, isSameArea, isStreet, townOf } from '../places/item.ts';
import type { PlaceResolver } from '../places/resolver.ts';
import { ADDRESS_RADIUS_METERS } from '../places/surroundings.ts';
import type { Contradiction } from './verdict.ts';

/** A mall or a terminal reaches this far from its own point, and a park farther. */
const LARGEST_BUILDING_METERS = 1500;
const LARGEST_PARK_METERS = 15_000;
const PARK = /парк|лес|сад|заповедник|заказник|park|forest|garden|reserve/i;

const isClose = (a: Point | undefined, b: Point | undefined): boolean =>
  (metersBetween(a, b) ?? Number.POSITIVE_INFINITY) <= SAME_PLACE_METERS;

/** Whether `item` lies in the area, on the street or at the house that `where` is. */
export function liesAt(item: Item, where: Item): boolean {
  if (isArea(where)) return item.areas.some((area) => isSameArea(area, where.areas.at(-1)));
  const own = item.address?.split(' / ') ?? [];
  if (isStreet(where)) {
    const isOnStreet = own.some((address) => judge(readText(address), where).match === 'street');
    return isOnStreet && isSameArea(townOf(item), townOf(where));
  }
  const addresses = where.address?.split(' / ') ?? [];
  if (own.length === 0 || addresses.length === 0) return isClose(item.point, where.point);
  const isSameTown = isClose(item.point, where.point) || isSameArea(townOf(item), townOf(where));
  return isSameTown && own.some((address) => addresses.includes(address));
}

/** The hit nearest to the claimed point, or to its mirror in case the claim is swapped. */
export function nearestTo<Hit extends { item: Item }>(
  point: Point,
  hits: Hit[],
): { hit: Hit; meters: number } | undefined {
  const readings = [point, mirrorOf(point) ?? point];
  return hits
    .map((hit) => ({
      hit,
      meters: Math.min(
        ...readings.map((at) => metersBetween(at, hit.item.point) ?? Number.POSITIVE_INFINITY),
      ),
    }))
    .sort((a, b) => a.meters - b.meters)[0];
}

/** Whether the point lies on the item, though far from the item's own point. */
async function stretchesTo(resolver: PlaceResolver, item: Item, point: Point): Promise<boolean> {
  const holds = outlineHolds(item, point);
  if (holds !== undefined) return holds;
  if (isArea(item) || isStreet(item)) {
    const radius = isArea(item) ? ADDRESS_RADIUS_METERS : SAME_PLACE_METERS;
    const { neighbours, areas } = await resolver.around(point, radius);
    return [...neighbours.map((neighbour) => neighbour.item), ...areas].some((other) => liesAt(other, item));
  }
  const reach = PARK.test(item.name ?? '') ? LARGEST_PARK_METERS : LARGEST_BUILDING_METERS;
  if ((metersBetween(item.point, point) ?? Number.POSITIVE_INFINITY) > reach) return false;
  // A business has no outline of its own: that of its mall, or of the park that it runs, stands for it.
  const { neighbours, areas } = await resolver.around(point, 0);
  const isItsBuilding = (building: Item): boolean =>
    outlineHolds(building, point) === true && liesAt(item, building);
  const isItsPark = ({ subtype, name }: Item): boolean =>
    subtype === 'place' && name !== undefined && name === item.name?.split(', ')[0];
  return neighbours.some((neighbour) => isItsBuilding(neighbour.item)) || areas.some(isItsPark);
}

export async function checkCoordinates(
  resolver: PlaceResolver,
  item: Item,
  claimed: Point | undefined,
): Promise<Contradiction | undefined> {
  if (!claimed || isClose(item.point, claimed) || (await stretchesTo(resolver, item, claimed)))
    return undefined;
  return {
    field: 'coordinates',
    true_value: item.point && formatPoint(item.point),
    distance_meters: metersBetween(item.point, claimed),
  };
}
