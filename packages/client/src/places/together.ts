import { type Attempt, attempt } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import type { Catalog } from './catalog.ts';
import { townOf } from './item.ts';
import { type Located, locateText } from './located.ts';
import { type Anchor, besideAnchors, settleNamesakes } from './namesakes.ts';
import { describe } from './place.ts';
import type { TextLookup } from './text-lookup.ts';

interface PendingText {
  text: string;
  lookup: TextLookup;
}

/** A place after its own lookup, before the call's other places have had their say. */
export type PendingPlace = { row: Attempt<Located> } | PendingText;

function anchorOf(place: PendingPlace): Anchor[] {
  if ('row' in place) return place.row.ok ? [place.row.value] : [];
  const [only, rival] = place.lookup.contenders;
  return only?.item.point && !rival ? [{ point: only.item.point, town: townOf(only.item) }] : [];
}

const isTownKnown = ({ contenders, settledBy }: TextLookup): boolean =>
  settledBy !== undefined || contenders[0]?.isTownNamed === true;

/** Lets the places whose town the caller chose decide for those that name none. */
export function settleTogether(
  context: CallContext,
  catalog: Catalog,
  places: PendingPlace[],
): Promise<Attempt<Located>[]> {
  const withKnownTown = places
    .filter((place) => 'row' in place || isTownKnown(place.lookup))
    .flatMap(anchorOf);
  const anchors = withKnownTown.length > 0 ? withKnownTown : places.flatMap(anchorOf);

  async function settle({ text, lookup: own }: PendingText): Promise<Attempt<Located>> {
    // A place with no namesake is checked only against places that are sure of their own town.
    const against = own.contenders.length > 1 ? anchors : withKnownTown;
    const settled =
      against.length > 0 ? await attempt(settleNamesakes(catalog, text, own, against)) : undefined;
    if (settled && !settled.ok) return settled;
    const lookup = settled?.value ?? own;
    const row = locateText(context, text, lookup);
    const isAway = withKnownTown.length > 0 && besideAnchors(lookup.contenders, withKnownTown).length === 0;
    if (row.ok && isAway && !isTownKnown(lookup)) {
      context.warn(
        'other_town',
        `"${text}" names no town and was found only away from the call's other places: ${describe(row.value.place)}.`,
        { coordinates: row.value.place.coordinates },
      );
    }
    return row;
  }

  return Promise.all(places.map((place) => ('row' in place ? place.row : settle(place))));
}
