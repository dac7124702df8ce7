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
      origin: { type: 'string' },
      minutes: {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 60 },
        minItems: 1,
        maxItems: 5,
      },
      transport: { type: 'string', enum: ['driving', 'walking', 'bicycle', 'public_transport'] },
      reverse: { type: 'boolean' },
      departure_time: { type: 'string' },
      contains: { type: 'array', items: { type: 'string' }, maxItems: 100 },
      include_geometry: { type: 'boolean' },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['origin', 'minutes'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    origin: shared.place,
    minutes: z.array(z.int().min(1).max(60)).min(1).max(5),
    transport: z.enum(['driving', 'walking', 'bicycle', 'public_transport']).default('driving'),
    reverse: z.boolean().optional(),
    departure_time: shared.time.optional(),
    contains: z.array(shared.rowPlace).max(100).optional(),
    include_geometry: z.boolean().optional(),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
} : {
  schema: {
    type: 'object',
    properties: {
      origin: { type: 'string' },
      minutes: {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 60 },
        minItems: 1,
        maxItems: 5,
      },
      transport: { type: 'string', enum: ['driving', 'walking', 'bicycle', 'public_transport'] },
      reverse: { type: 'boolean' },
      departure_time: { type: 'string' },
      contains: { type: 'array', items: { type: 'string' }, maxItems: 10000 },
      include_geometry: { type: 'boolean' },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['origin', 'minutes'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    origin: shared.place,
    minutes: z.array(z.int().min(1).max(60)).min(1).max(5),
    transport: z.enum(['driving', 'walking', 'bicycle', 'public_transport']).default('driving'),
    reverse: z.boolean().optional(),
    departure_time: shared.time.optional(),
    contains: z.array(shared.rowPlace).max(10000).optional(),
    include_geometry: z.boolean().optional(),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type CalculateIsochroneInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'buildIsochrone' | 'getDistanceMatrix' | 'geocode' | 'searchPlaces' | 'getPlacesById';

export const defineCalculateIsochrone = methodDefiner<CalculateIsochroneInput, Operations>(rulesFor);
