import { placeLink } from '@mcp-2gis/geo';
import { describeWeek } from '@mcp-2gis/geo/time';
import { attempt } from '@mcp-2gis/runtime/failures';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import { defineGetPlace } from '../generated/stubs/get-place.ts';
import { bareId, type Item } from '../places/item.ts';
import { refOf, resolvedPlaceSchema, shorten } from '../places/place.ts';
import { ratingOf, reviewCountOf } from '../places/rating.ts';
import { refFinder } from '../places/ref-lookup.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { isKeyRefusal } from '../places/text-lookup.ts';
import { localTime } from '../time/clock.ts';
import { HOURS_FIELDS, hoursOf, isTemporarilyClosed, openingAt } from '../time/opening.ts';

const DETAIL_FIELDS = [...HOURS_FIELDS, 'items.reviews', 'items.contact_groups', 'items.links'];
const MAX_LISTED = 20;

/** An empty list is absent, and a long one is cut aloud. */
function listed<T>(context: CallContext, what: string, items: T[] = []): T[] | undefined {
  if (items.length > MAX_LISTED) {
    context.warn(
      'truncated',
      `Only ${MAX_LISTED} of ${items.length} ${what} are shown; the link has the rest.`,
    );
  }
  return items.length > 0 ? items.slice(0, MAX_LISTED) : undefined;
}

function contactsOf({ contact_groups = [] }: Item): { type?: string; value: string }[] {
  return contact_groups
    .flatMap(({ contacts = [] }) => contacts)
    .flatMap(({ type, url, value, text }) => {
      const shown = shorten(url ?? value ?? text);
      return shown ? [{ type, value: shown }] : [];
    });
}

export default defineGetPlace({
  output: z.object({
    place: resolvedPlaceSchema,
    address_comment: z.string().optional(),
    categories: z.array(z.string()).optional(),
    rating: z.number().optional(),
    review_count: z.number().optional(),
    local_time: z.string(),
    open: z.boolean().optional(),
    open_until: z.string().optional(),
    opens_at: z.string().optional(),
    temporarily_closed: z.boolean().optional(),
    hours: z.string().optional(),
    hours_comment: z.string().optional(),
    special_hours: z.array(z.object({ date: z.string(), hours: z.string().optional() })).optional(),
    contacts: z.array(z.object({ type: z.string().optional(), value: z.string() })).optional(),
    nearest_stations: z
      .array(
        z.object({
          ref: z.string().optional(),
          name: z.string().optional(),
          distance_meters: z.number().optional(),
          served_by: z.array(z.string()).optional(),
        }),
      )
      .optional(),
    link: z.string(),
  }),

  async handler(input, context) {
    const resolver = new PlaceResolver(context, input, DETAIL_FIELDS);
    const located = await resolver.one(input.place);
    const id = bareId(located.item?.id);
    // For a ref this is the request that has just resolved it.
    const details = id === undefined ? undefined : await attempt(refFinder(resolver.catalog, [id])(id));
    if (details && !details.ok && !isKeyRefusal(details.failure)) throw details.failure;
    const item = details?.ok ? details.value : undefined;
    const basics = {
      place: located.place,
      local_time: localTime(context, context.now(), located),
      link: placeLink({ id, isBusiness: located.item?.type === 'branch', point: located.point }),
    };
    if (!item) {
      const why = id === undefined ? 'coordinates name no object' : 'the Places service gave none';
      context.warn('no_details', `There are no details of this place: ${why}.`);
      return basics;
    }

    const hours = hoursOf(item);
    const opening = openingAt(context, item, context.now());
    if (item.type === 'branch' && opening.open === undefined) {
      context.warn('hours_unknown', '2GIS does not say whether it is open now. That does not mean closed.');
    }
    if (item.type === 'branch' && !item.contact_groups) {
      context.warn(
        'contacts_unavailable',
        'No contacts came. They are a paid extra that this key may lack, so the place may still have a phone.',
      );
    }
    const special = hours.special?.map(({ date, intervals }) => ({
      date,
      hours: shorten(intervals.map(({ from, to }) => `${from}-${to}`).join(', ')),
    }));
    const stations = item.links?.nearest_stations?.map((station) => ({
      ref: refOf(station.id),
      name: shorten(station.name),
      distance_meters: station.distance,
      served_by: station.route_types,
    }));
    return {
      ...basics,
      address_comment: shorten(item.address_comment),
      categories: listed(
        context,
        'categories',
        item.rubrics?.flatMap(({ name }) => shorten(name) ?? []),
      ),
      rating: ratingOf(item),
      review_count: reviewCountOf(item),
      ...opening,
      temporarily_closed: isTemporarilyClosed(item),
      hours: describeWeek(hours),
      hours_comment: shorten(item.schedule?.comment),
      special_hours: listed(context, 'special days', special),
      contacts: listed(context, 'contacts', contactsOf(item)),
      nearest_stations: listed(context, 'stations', stations),
    };
  },
});
