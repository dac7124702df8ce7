import { placeLink } from '@mcp-2gis/geo';
import { describeWeek } from '@mcp-2gis/time';
import { attempt } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { defineGetPlace } from '../generated/stubs/get-place.ts';
import { PAGE_SIZE, type PlacesContext } from '../places/catalog.ts';
import { CONTACTS, contactsSchema } from '../places/details/contacts.ts';
import { ENTRANCES, entrancesSchema } from '../places/details/entrances.ts';
import { FEATURES, featuresSchema } from '../places/details/features.ts';
import { HOURS } from '../places/details/hours.ts';
import { LINES, linesSchema } from '../places/details/lines.ts';
import { REVIEWS } from '../places/details/reviews.ts';
import { NEAREST_STATIONS } from '../places/details/stations.ts';
import type { Item } from '../places/item.ts';
import {
  placeSchema,
  postcodeSchema,
  refOf,
  resolvedPlaceSchema,
  shorten,
  unlessEmpty,
} from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { isKeyRefusal } from '../places/text-lookup.ts';
import { warnOfZonesAtCenter } from '../places/zones.ts';
import { fetchListing } from '../search/pages.ts';
import { circle } from '../search/scope.ts';
import { instantAt, localTime } from '../time/clock.ts';
import { openingAt, specialHoursOf } from '../time/opening.ts';

const NEIGHBOURS_METERS = 300;
const DETAILS = [HOURS, REVIEWS, CONTACTS, FEATURES, LINES, ENTRANCES, NEAREST_STATIONS];

/** The geocoder gives no details, so what it found is looked up in Places. */
async function withDetails(resolver: PlaceResolver, item: Item | undefined): Promise<Item | undefined> {
  if (item?.source !== 'geocoder') return item;
  if (item.id === undefined) return undefined;
  const row = await resolver.alone({ kind: 'ref', id: item.id, text: item.id });
  if (row.ok) return row.value.item;
  if (row.failure.code === 'place_not_found' || isKeyRefusal(row.failure)) return undefined;
  throw row.failure;
}

/** A station's own record may not name its line. The documented place for that is in its neighbours' links. */
async function lineOf(context: PlacesContext, station: Item | undefined): Promise<string | undefined> {
  if (station?.subtype !== 'metro' || !station.point) return undefined;
  const around = circle(station.point, NEIGHBOURS_METERS).query;
  const neighbours = await attempt(fetchListing(context, around, [NEAREST_STATIONS], { count: PAGE_SIZE }));
  const links = neighbours.ok ? neighbours.value.items.flatMap((item) => item.nearestStations ?? []) : [];
  return shorten(links.find(({ id }) => id === station.id)?.line);
}

export default defineGetPlace({
  output: z.object({
    place: resolvedPlaceSchema.describe('What the place resolved to.'),
    postcode: postcodeSchema,
    address_comment: z.string().optional().describe('A floor, an office or an entrance.'),
    categories: z.array(z.string()).optional().describe("2GIS's categories of the business."),
    rating: z.number().optional().describe('From 1 to 5.'),
    rating_count: z.number().optional().describe('How many people rated it, with a text or without.'),
    review_count: z.number().optional().describe('How many of them wrote a review.'),
    local_time: z.string().describe('The time at the place, with its offset.'),
    open_at: z.string().optional().describe('The `open_at` that was used, in local time with its offset.'),
    open: z
      .boolean()
      .optional()
      .describe('Whether it is open now, or at `open_at`. Absent where the hours are unknown.'),
    open_until: z.string().optional().describe('When it closes, if it is open.'),
    opens_at: z.string().optional().describe('When it opens, if it is closed.'),
    temporarily_closed: placeSchema.shape.temporarily_closed,
    hours: z.string().optional().describe('The usual week, in local time.'),
    hours_comment: z.string().optional().describe("The business's own note on its hours."),
    special_hours: z
      .array(
        z.object({
          date: z.string().describe('The day, as `YYYY-MM-DD`.'),
          hours: z.string().describe('The hours of that day, or `closed`.'),
        }),
      )
      .optional()
      .describe('Days that differ from the usual week.'),
    contacts: contactsSchema,
    features: featuresSchema,
    lines: linesSchema,
    entrances: entrancesSchema,
    nearest_stations: z
      .array(
        z.object({
          ref: placeSchema.shape.ref,
          name: z.string().optional().describe("The station's name."),
          line: placeSchema.shape.line,
          distance_meters: z.number().optional().describe('How far it is, as 2GIS gives it.'),
          served_by: z.array(z.string()).optional().describe('Kinds of transport, such as `metro` or `bus`.'),
        }),
      )
      .optional()
      .describe('The nearest metro stations, or else a stop or a railway station.'),
    link: z.string().describe('Opens the place in 2GIS.'),
  }),

  async run(input, context) {
    const resolver = new PlaceResolver(context, input, DETAILS);
    const located = await resolver.one(input.place);
    warnOfZonesAtCenter(context, located.place);
    const id = located.item?.id;
    const item = await withDetails(resolver, located.item);
    const asked = input.open_at && instantAt(context, input.open_at, located);
    const basics = {
      place: { ...located.place, line: located.place.line ?? (await lineOf(context, item)) },
      postcode: located.place.postcode ?? shorten(item?.postcode),
      local_time: localTime(context, context.now(), located),
      open_at: asked && localTime(context, asked, located),
      link: placeLink({ id, isBusiness: located.item?.type === 'branch', point: located.point }),
    };
    if (!item) {
      const why = id === undefined ? 'coordinates name no object' : 'the Places service gave none';
      context.warn('no_details', `There are no details of this place: ${why}.`);
      return basics;
    }

    const { hours } = item;
    const opening = openingAt(context, item, asked ?? context.now());
    if ((item.type === 'branch' || asked) && opening.open === undefined) {
      context.warn(
        'hours_unknown',
        `2GIS does not say whether it is open ${asked ? 'then' : 'now'}. That does not mean closed.`,
      );
    }
    if (item.type === 'branch' && !item.contacts) {
      context.warn(
        'contacts_unavailable',
        '2GIS sent no contacts. They are a paid extra that this key may lack, so the place may still have a phone.',
      );
    }
    const stations = item.nearestStations?.map((station) => ({
      ref: refOf(station.id),
      name: shorten(station.name),
      line: shorten(station.line),
      distance_meters: station.meters,
      served_by: station.routeTypes,
    }));
    return {
      ...basics,
      address_comment: shorten(item.addressComment),
      categories: unlessEmpty(item.rubrics?.flatMap((name) => shorten(name) ?? [])),
      rating: item.reviews?.rating,
      rating_count: item.reviews?.ratingCount,
      review_count: item.reviews?.writtenCount,
      ...opening,
      temporarily_closed: item.isTemporarilyClosed,
      hours: hours && describeWeek(hours),
      hours_comment: shorten(hours?.comment),
      special_hours: specialHoursOf(item),
      contacts: unlessEmpty(item.contacts),
      features: unlessEmpty(item.features),
      lines: unlessEmpty(item.lines),
      entrances: unlessEmpty(item.entrances),
      nearest_stations: unlessEmpty(stations),
    };
  },
});
