// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = {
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
      transit: 'public_transport',
    },
  },
};

export const rulesFor = (audience: Audience) => (audience === 'model' ? {
  schema: {
    type: 'object',
    properties: {
      places: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 10 },
      categories: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 8 },
      within_minutes: { type: 'integer', minimum: 1, maximum: 60 },
      transport: { type: 'string', enum: ['driving', 'walking', 'bicycle', 'public_transport'] },
      departure_time: { type: 'string' },
      radius: { type: 'integer', minimum: 1, maximum: 40000 },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['places', 'categories'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    places: z.array(shared.rowPlace).min(1).max(10),
    categories: z.array(z.string().min(1).max(100)).min(1).max(8),
    within_minutes: z.int().min(1).max(60).optional(),
    transport: z.enum(['driving', 'walking', 'bicycle', 'public_transport']).optional(),
    departure_time: shared.time.optional(),
    radius: z.int().min(1).max(40000).optional(),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
} : {
  schema: {
    type: 'object',
    properties: {
      places: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 1000 },
      categories: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 8 },
      within_minutes: { type: 'integer', minimum: 1, maximum: 60 },
      transport: { type: 'string', enum: ['driving', 'walking', 'bicycle', 'public_transport'] },
      departure_time: { type: 'string' },
      radius: { type: 'integer', minimum: 1, maximum: 40000 },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['places', 'categories'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    places: z.array(shared.rowPlace).min(1).max(1000),
    categories: z.array(z.string().min(1).max(100)).min(1).max(8),
    within_minutes: z.int().min(1).max(60).optional(),
    transport: z.enum(['driving', 'walking', 'bicycle', 'public_transport']).optional(),
    departure_time: shared.time.optional(),
    radius: z.int().min(1).max(40000).optional(),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type CompareAreasInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'searchPlaces' | 'buildIsochrone' | 'getDistanceMatrix' | 'geocode' | 'getPlacesById';

export const defineCompareAreas = methodDefiner<CompareAreasInput, Operations>(rulesFor);
