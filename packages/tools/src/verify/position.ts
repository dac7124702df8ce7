import { formatPoint, metersBetween, mirrorOf, type Point, readAddress } from '@mcp-2gis/geo';
import type { Catalog } from '../places/catalog.ts';
import { SAME_PLACE_METERS } from '../places/evidence/rivals.ts';
import { hasFormOf } from '../places/evidence/words.ts';
import { areasOf, type Item, isArea, isSameArea, isStreet, townOf } from '../places/item.ts';
import { ADDRESS_RADIUS_METERS } from '../places/surroundings.ts';
import type { Contradiction } from './verdict.ts';

const isClose = (a: Point | undefined, b: Point | undefined): boolean =>
  (metersBetween(a, b) ?? Number.POSITIVE_INFINITY) <= SAME_PLACE_METERS;

/** Whether `item` lies in the area, on the street or at the house that `where` is. */
export function liesAt(item: Item, where: Item): boolean {
  if (isArea(where)) return areasOf(item).some((area) => isSameArea(area, areasOf(where).at(-1)));
  const own = item.address_name?.split(' / ') ?? [];
  if (isStreet(where)) {
    const street = readAddress(where.name ?? '').words;
    const isOnStreet = own
      .map((address) => readAddress(address))
      .some(({ words }) => street.every((word) => hasFormOf(words, word)));
    return isOnStreet && isSameArea(townOf(item), townOf(where));
  }
  const addresses = where.address_name?.split(' / ') ?? [];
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

export async function checkCoordinates(
  catalog: Catalog,
  item: Item,
  claimed: Point | undefined,
): Promise<Contradiction | undefined> {
  if (!claimed || isClose(item.point, claimed)) return undefined;
  // A street or an area stretches far from its own point.
  if (isArea(item) || isStreet(item)) {
    const around = await catalog.at(claimed, isArea(item) ? ADDRESS_RADIUS_METERS : SAME_PLACE_METERS);
    if (around.some((other) => liesAt(other, item))) return undefined;
  }
  return {
    field: 'coordinates',
    true_value: item.point && formatPoint(item.point),
    distance_meters: metersBetween(item.point, claimed),
  };
}
