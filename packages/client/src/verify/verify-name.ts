import { metersBetween, type Point } from '@mcp-2gis/geo';
import { contenders, distinctPlaces, judge, readText } from '@mcp-2gis/match';
import { type Item, isArea, isStreet, townOf } from '../places/item.ts';
import { addressOf, resolvedPlace } from '../places/place.ts';
import type { PlaceResolver } from '../places/resolver.ts';
import type { Judgement, TextLookup } from '../places/text-lookup.ts';
import { checkCoordinates, liesAt, nearestTo } from './position.ts';
import { decided, undecided, type Verdict } from './verdict.ts';

export interface NamedClaim {
  name: string;
  address?: { text: string; lookup: TextLookup };
  point?: Point;
  city?: string;
}

const AROUND_METERS = 500;
/** More namesakes of an address than this are not searched one by one. */
const MAX_ADDRESS_POINTS = 3;

const isPointLike = (item: Item): boolean => !isArea(item) && !isStreet(item);

/** The town to look in when the name is not where the claim puts it. */
async function claimedTown(
  resolver: PlaceResolver,
  { address, point, city }: NamedClaim,
): Promise<string | undefined> {
  const [best] = address?.lookup.hits ?? [];
  if (best && (best.isTownNamed || address?.lookup.contenders.length === 1)) return townOf(best.item)?.name;
  if (city || !point) return city;
  const found = await resolver.surroundings(point);
  const nearest = found.mirror?.nearest ?? found.nearest;
  return nearest && townOf(nearest.item)?.name;
}

/** "Daisy" may be short for Daisy Plus, unless the town has a Daisy too. */
async function isWholeNameElsewhere(resolver: PlaceResolver, name: string, item: Item): Promise<boolean> {
  const { hits } = await resolver.matches(name, { city: townOf(item)?.name, source: 'places' });
  return hits.some(({ match }) => match === 'exact');
}

export async function verifyName(resolver: PlaceResolver, claim: NamedClaim): Promise<Verdict> {
  const { name, address, point } = claim;
  const stated =
    address?.lookup.contenders.filter(({ match }) => match !== 'house_variant').map(({ item }) => item) ?? [];
  const asked = address && readText(address.text);
  const isAtAddress = ({ item }: Judgement): boolean =>
    !asked || stated.some((where) => liesAt(item, where)) || judge(asked, item).match === 'exact';
  const addressPoints = stated
    .filter(isPointLike)
    .flatMap((item) => item.point ?? [])
    .slice(0, MAX_ADDRESS_POINTS);
  const centers = addressPoints.length > 0 ? addressPoints : point ? [point] : [];

  const around = await Promise.all(
    centers.map((center) => resolver.matchesAround(name, center, AROUND_METERS)),
  );
  let found = contenders(around.flat().filter(isAtAddress));
  const isWhereClaimed = found.length > 0;
  if (!isWhereClaimed) {
    const lookup = await resolver.matches(name, {
      city: await claimedTown(resolver, claim),
      source: 'places',
    });
    const atAddress = lookup.contenders.filter(isAtAddress);
    const elsewhere = distinctPlaces(
      lookup.hits.filter(({ match, leftover }) => match === 'other_city' && leftover.length === 0),
    );
    found = atAddress.length > 0 ? atAddress : lookup.contenders;
    // One place of that name in another town refutes an address; several are just a common name.
    if (found.length === 0 && address && elsewhere.length === 1) found = elsewhere;
    if (found.length === 0) return undecided('not_found', lookup.hits);
  }

  const reference = point ?? addressPoints[0];
  const chosen = found.length === 1 ? found[0] : reference && nearestTo(reference, found)?.hit;
  if (!chosen) return undecided('ambiguous', found);

  const { item } = chosen;
  // Part of a name is doubtful alone, but not where the claim's own address or point leads to it.
  const isPartOfName = isWhereClaimed && chosen.match !== 'exact' && chosen.leftover.length === 0;
  const match = isPartOfName && !(await isWholeNameElsewhere(resolver, name, item)) ? 'exact' : chosen.match;
  return decided(resolvedPlace(match === chosen.match ? chosen : { item, match }), [
    isAtAddress(chosen)
      ? undefined
      : {
          field: 'address',
          true_value: addressOf(item),
          distance_meters: metersBetween(item.point, addressPoints[0]),
        },
    await checkCoordinates(resolver, item, point),
  ]);
}
