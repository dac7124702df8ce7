import { distanceMeters } from '@mcp-2gis/geo';
import * as z from 'zod';
import { defineSearchPlaces } from '../generated/stubs/search-places.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { PAGE_SIZE, PLACE_FIELDS } from '../places/catalog.ts';
import { placeOf, placeSchema, resolvedPlaceSchema } from '../places/place.ts';
import { ratingOf } from '../places/rating.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { RESULT_BYTES, takeWithin } from '../results/size.ts';
import { fetchListing } from '../search/pages.ts';
import { scopeAround } from '../search/scope.ts';

export default defineSearchPlaces({
  output: z.object({
    center: resolvedPlaceSchema.optional(),
    total: z.number(),
    complete: z.boolean(),
    items: z.array(
      placeSchema.extend({ distance_meters: z.number().optional(), rating: z.number().optional() }),
    ),
  }),

  async handler(input, context) {
    const { near, city, radius, sort, limit, page } = input;
    refuseConflicts([
      { when: !near && radius !== undefined, message: '`radius` needs `near`.', nextStep: 'Add `near`.' },
      {
        when: !near && sort === 'distance',
        message: '`sort: distance` needs `near`.',
        nextStep: 'Add `near`.',
      },
    ]);
    context.requireUnits(
      'places',
      Math.ceil(limit / PAGE_SIZE),
      (max) => `Set limit to ${max * PAGE_SIZE} or less.`,
    );

    const resolver = new PlaceResolver(context, input);
    const center = near ? await resolver.one(near) : city ? await resolver.town(city) : undefined;
    const listing = await fetchListing(
      context,
      {
        q: input.query,
        ...(center && scopeAround(center, radius)),
        sort,
        locale: input.locale?.search,
        fields: [...PLACE_FIELDS, 'items.reviews'],
      },
      (page - 1) * limit,
      limit,
    );
    const items = takeWithin(
      listing.items.map((item) => ({
        ...placeOf(item),
        distance_meters: near && center && item.point && Math.round(distanceMeters(center.point, item.point)),
        rating: ratingOf(item),
      })),
      RESULT_BYTES,
    );
    if (listing.total === 0) {
      context.warn(
        'nothing_found',
        'Nothing matched. Try a broader word, the local language or a wider radius.',
      );
    }
    return { center: center?.place, total: listing.total, complete: items.length >= listing.total, items };
  },
});
