import { formatPoint, type Point } from '@mcp-2gis/geo';
import { type Attempt, Fault } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { type Area, type Item, isArea, isStreet, townOf } from './item.ts';
import {
  describe,
  type MatchedItem,
  type Place,
  placeOf,
  type ResolvedPlace,
  resolvedPlace,
  shorten,
} from './place.ts';
import {
  coordinatesSwapped,
  placeAmbiguous,
  placeInexact,
  placeNotFound,
  refDenied,
  refNotFound,
} from './refusals.ts';
import { ADDRESS_RADIUS_METERS, type Surroundings } from './surroundings.ts';
import { isKeyRefusal, type Judgement, type TextLookup } from './text-lookup.ts';
import { withZones } from './zones.ts';

/** A place that a tool may act on. */
export interface Located {
  place: ResolvedPlace;
  point: Point;
  town?: Area;
  /** Absent for the caller's own coordinates. */
  item?: Item;
  /** As 2GIS states it, for the place or for the nearest address. */
  utcOffsetMinutes?: number;
}

export function warnIfClosed(context: CallContext, place: ResolvedPlace): void {
  if (place.temporarily_closed)
    context.warn('temporarily_closed', `${describe(place)} is temporarily closed.`);
}

function locateItem(
  context: CallContext,
  found: MatchedItem,
  settledBy?: TextLookup['settledBy'],
): Attempt<Located> {
  const { item } = found;
  const { point, utcOffsetMinutes } = item;
  if (!point) {
    return { ok: false, failure: new Fault('upstream_malformed', '2GIS gave a place without its position.') };
  }
  const place = withZones(context, resolvedPlace(found, settledBy));
  warnIfClosed(context, place);
  return { ok: true, value: { place, point, town: townOf(item), item, utcOffsetMinutes } };
}

/** Says what is doubtful about a match that a tool goes ahead with. */
function warnOfDoubt(context: CallContext, text: string, chosen: Judgement, lookup: TextLookup): void {
  const takenAs = (): string => `"${text}" was taken as ${describe(placeOf(chosen.item))}`;
  if (chosen.match === 'house_variant') {
    context.warn(
      'house_variant',
      `${takenAs()}: the same number, but another block or letter. ${shorten(chosen.reason)}`,
    );
  }
  if (chosen.match === 'unverified') {
    context.warn('unverified', `${takenAs()}. ${shorten(chosen.reason)} Check that it is what is meant.`);
  }
  if (lookup.settledBy === 'other_places') {
    context.warn(
      'city_assumed',
      `${takenAs()}: it names no town, so the call's other places chose the town.`,
    );
  }
}

/** As if the caller had passed the ref of what its user chose. */
function locateChoice(
  context: CallContext,
  text: string,
  { hits, contenders }: TextLookup,
): Attempt<Located> | undefined {
  if (context.choice?.input !== text) return undefined;
  const { ref, coordinates } = context.choice.candidate;
  const isChosen = (place: Place): boolean =>
    place.ref === ref &&
    place.coordinates?.lat === coordinates?.lat &&
    place.coordinates?.lon === coordinates?.lon;
  const item = [...contenders, ...hits].find((hit) => isChosen(placeOf(hit.item)))?.item;
  if (!item) return undefined;
  context.warn(
    'place_chosen',
    `For "${text}", the user chose ${describe(placeOf(item))}${ref ? ` (${ref})` : ''}.`,
  );
  return locateItem(context, { item, match: isStreet(item) ? 'street' : isArea(item) ? 'area' : 'exact' });
}

export function locateText(context: CallContext, text: string, lookup: TextLookup): Attempt<Located> {
  const choice = locateChoice(context, text, lookup);
  if (choice) return choice;
  const [best] = lookup.hits;
  const [chosen, rival] = lookup.contenders;
  if (!best) return { ok: false, failure: placeNotFound(text) };
  if (!chosen) return { ok: false, failure: placeInexact(text, best, lookup.hits) };
  if (rival) return { ok: false, failure: placeAmbiguous(text, lookup.contenders) };
  warnOfDoubt(context, text, chosen, lookup);
  return locateItem(context, chosen, lookup.settledBy);
}

export function locatePoint(
  context: CallContext,
  point: Point,
  survey?: Attempt<Surroundings>,
): Attempt<Located> {
  if (survey && !survey.ok) {
    context.warn(
      'coordinates_unchecked',
      `Coordinates were not checked for a swap of latitude and longitude (${survey.failure.code}). ${survey.failure.message}`,
    );
  }
  const found = survey?.ok ? survey.value : undefined;
  if (found?.mirror) return { ok: false, failure: coordinatesSwapped(point, found.mirror.nearest?.item) };
  if (found && !found.hasAddress) {
    context.warn(
      'no_address_nearby',
      `2GIS has no address within ${ADDRESS_RADIUS_METERS} m of ${formatPoint(point)}.`,
    );
  }
  const nearest = found?.nearest;
  const place = withZones(context, resolvedPlace({ point, nearest }));
  const town = nearest && townOf(nearest.item);
  return { ok: true, value: { place, point, town, utcOffsetMinutes: found?.utcOffsetMinutes } };
}

export function locateRef(
  context: CallContext,
  { text, point }: { text: string; point?: Point },
  found: Attempt<Item | undefined>,
): Attempt<Located> {
  if (found.ok && found.value) return locateItem(context, { item: found.value, match: 'exact' });
  if (point && (found.ok || isKeyRefusal(found.failure))) {
    context.warn(
      'ref_not_resolved',
      `The object in "${text}" could not be looked up, so its coordinates were used.`,
    );
    return locatePoint(context, point);
  }
  if (found.ok) return { ok: false, failure: refNotFound(text) };
  return { ok: false, failure: isKeyRefusal(found.failure) ? refDenied(found.failure) : found.failure };
}
