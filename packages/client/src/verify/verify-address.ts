import { formatPoint, metersBetween, mirrorOf, type Point } from '@mcp-2gis/geo';
import { addressOf, resolvedPlace } from '../places/place.ts';
import type { PlaceResolver } from '../places/resolver.ts';
import type { TextLookup } from '../places/text-lookup.ts';
import { checkCoordinates, nearestTo } from './position.ts';
import { decided, undecided, type Verdict } from './verdict.ts';

/** Claimed coordinates this close to one namesake show which of them is meant. */
const SAME_TOWN_METERS = 10_000;

/** A claim with an address and no name. */
export async function verifyAddress(
  resolver: PlaceResolver,
  lookup: TextLookup,
  point: Point | undefined,
): Promise<Verdict> {
  const { contenders, hits } = lookup;
  const nearest = point && nearestTo(point, contenders);
  const chosen =
    contenders.length === 1 ? contenders[0] : nearest && nearest.meters < SAME_TOWN_METERS && nearest.hit;
  if (!chosen)
    return contenders.length > 0 ? undecided('ambiguous', contenders) : undecided('not_found', hits);

  const { item, match } = chosen;
  return decided(resolvedPlace(chosen), [
    match === 'house_variant' ? { field: 'address', true_value: addressOf(item) } : undefined,
    await checkCoordinates(resolver, item, point),
  ]);
}

/** A claim of coordinates alone holds where there is an address nearby. */
export async function verifyPoint(resolver: PlaceResolver, point: Point): Promise<Verdict> {
  const found = await resolver.surroundings(point);
  const mirror = found.mirror && mirrorOf(point);
  if (!found.hasAddress && !mirror) return { verdict: 'not_found' };

  const nearest = found.mirror?.nearest ?? found.nearest;
  return decided(resolvedPlace({ point: mirror ?? point, nearest }), [
    mirror && {
      field: 'coordinates',
      true_value: formatPoint(mirror),
      distance_meters: metersBetween(point, mirror),
    },
  ]);
}
