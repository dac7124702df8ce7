// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = {
  chain: { names: ['brand'] },
  near: { gathers: ['latitude', 'longitude', 'lat', 'lon', 'lng'] },
  transport: {
    values: {
      car: 'driving',
      drive: 'driving',
      auto: 'driving',
      pedestrian: 'walking',
      walk: 'walking',
      foot: 'walking',
      bike: 'bicycle',
      cycling: 'bicycle',
      bicycling: 'bicycle',
      lorry: 'truck',
      transit: 'public_transport',
    },
  },
  include: {
    values: {
      links: 'link',
      url: 'link',
      rubrics: 'categories',
      schedule: 'hours',
      opening_hours: 'hours',
      phone: 'contacts',
      website: 'contacts',
    },
  },
  limit: { names: ['page_size'] },
};

export const rulesFor = (_audience: Audience) => ({
  schema: {
    type: 'object',
    properties: {
      query: { type: 'string' },
      chain: { type: 'string' },
      near: { type: 'string' },
      radius: { type: 'integer', minimum: 1, maximum: 40000 },
      within_minutes: { type: 'number', minimum: 1, maximum: 120 },
      along: { type: 'array', items: { type: 'string' }, minItems: 2, maxItems: 10 },
      max_detour_minutes: { type: 'number', minimum: 0, maximum: 60 },
      inside: { type: 'string' },
      transport: {
        type: 'string',
        enum: [
          'driving',
          'walking',
          'bicycle',
          'public_transport',
          'taxi',
          'scooter',
          'motorcycle',
          'truck',
        ],
      },
      departure_time: { type: 'string' },
      open_at: { type: 'string' },
      min_rating: { type: 'number', minimum: 0, maximum: 5 },
      features: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 10 },
      max_price: { type: 'number', minimum: 1, maximum: 1000000000 },
      include: {
        type: 'array',
        items: { type: 'string', enum: ['link', 'categories', 'hours', 'contacts', 'features'] },
      },
      sort: { type: 'string', enum: ['relevance', 'distance', 'rating', 'name'] },
      limit: { type: 'integer', minimum: 1, maximum: 50 },
      page: { type: 'integer', minimum: 1, maximum: 100 },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    query: z.string().min(1).max(500).optional(),
    chain: shared.place.optional(),
    near: shared.place.optional(),
    radius: z.int().min(1).max(40000).optional(),
    within_minutes: z.number().min(1).max(120).optional(),
    along: z.array(shared.place).min(2).max(10).optional(),
    max_detour_minutes: z.number().min(0).max(60).optional(),
    inside: shared.rowPlace.optional(),
    transport: z.enum([
      'driving',
      'walking',
      'bicycle',
      'public_transport',
      'taxi',
      'scooter',
      'motorcycle',
      'truck',
    ]).optional(),
    departure_time: shared.time.optional(),
    open_at: shared.openAt.optional(),
    min_rating: z.number().min(0).max(5).optional(),
    features: z.array(z.string().min(1).max(100)).min(1).max(10).optional(),
    max_price: z.number().min(1).max(1000000000).optional(),
    include: z.array(z.enum(['link', 'categories', 'hours', 'contacts', 'features'])).optional(),
    sort: z.enum(['relevance', 'distance', 'rating', 'name']).optional(),
    limit: z.int().min(1).max(50).default(10),
    page: z.int().min(1).max(100).default(1),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type SearchPlacesInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'searchPlaces' | 'getDistanceMatrix' | 'buildRoute' | 'geocode' | 'getPlacesById';

export const defineSearchPlaces = methodDefiner<SearchPlacesInput, Operations>(rulesFor);
