import { distanceMeters, type Point } from '@mcp-2gis/geo';
import type { Catalog } from './catalog.ts';
import { type Area, isSameArea, townOf } from './item.ts';
import { type Judgement, lookUpText, type TextLookup } from './text-lookup.ts';

/** A place of the call whose position is not in doubt. */
export interface Anchor {
  point: Point;
  town?: Area;
}

const NEARBY_METERS = 20_000;

/** The hits that lie in an anchor's town or, failing that, close to an anchor. */
export function besideAnchors(hits: Judgement[], anchors: Anchor[]): Judgement[] {
  const inTown = hits.filter(({ item }) => anchors.some(({ town }) => isSameArea(town, townOf(item))));
  if (inTown.length > 0) return inTown;
  return hits.filter(({ item: { point } }) =>
    anchors.some((anchor) => point && distanceMeters(anchor.point, point) < NEARBY_METERS),
  );
}

function onlyTownOf(anchors: Anchor[]): Area | undefined {
  const [town, ...others] = anchors.flatMap((anchor) => anchor.town ?? []);
  return others.every((other) => isSameArea(other, town)) ? town : undefined;
}

/** Lets the call's other places choose the town for a place that names none. */
export async function settleNamesakes(
  catalog: Catalog,
  text: string,
  lookup: TextLookup,
  anchors: Anchor[],
): Promise<TextLookup> {
  const [best] = lookup.hits;
  if (lookup.settledBy || best?.isTownNamed || best?.match === 'other_city') return lookup;
  // The geocoder has looked where it matters, and the place is not there.
  if (best?.item.source === 'geocoder' && !best.isAcceptable && besideAnchors([best], anchors).length > 0)
    return lookup;

  const beside = besideAnchors(lookup.contenders, anchors);
  if (beside.length > 0) {
    return beside.length < lookup.contenders.length
      ? { ...lookup, contenders: beside, settledBy: 'other_places' }
      : lookup;
  }
  // One page of namesakes from a whole country may leave out the town that matters, or 2GIS may find nothing.
  const near = anchors[0]?.point;
  const town = onlyTownOf(anchors);
  for (const hints of town ? [{ city: town.name }, { near }] : [{ near }]) {
    const again = await lookUpText(catalog, text, hints);
    const local = besideAnchors(again.contenders, anchors);
    if (local.length > 0) return { ...again, contenders: local, settledBy: 'other_places' };
    if (!best && !hints.city) return again;
  }
  return lookup;
}
