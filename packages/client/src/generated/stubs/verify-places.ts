// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = {
  claims: {
    shorthand: 'address',
    fields: { coordinates: { gathers: ['latitude', 'longitude', 'lat', 'lon', 'lng'] } },
  },
};

export const rulesFor = (audience: Audience) => (audience === 'model' ? {
  schema: {
    type: 'object',
    properties: {
      claims: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            id: { type: 'string' },
            name: { type: 'string' },
            address: { type: 'string' },
            coordinates: { type: 'string' },
          },
          additionalProperties: false,
        },
        minItems: 1,
        maxItems: 50,
      },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['claims'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    claims: z.array(z.strictObject({
      id: z.string().max(64).optional(),
      name: z.string().min(1).max(500).optional(),
      address: shared.rowPlace.optional(),
      coordinates: shared.rowPlace.optional(),
    })).min(1).max(50),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
} : {
  schema: {
    type: 'object',
    properties: {
      claims: {
        type: 'array',
        items: {
          type: 'object',
          properties: {
            id: { type: 'string' },
            name: { type: 'string' },
            address: { type: 'string' },
            coordinates: { type: 'string' },
          },
          additionalProperties: false,
        },
        minItems: 1,
        maxItems: 10000,
      },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['claims'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    claims: z.array(z.strictObject({
      id: z.string().max(64).optional(),
      name: z.string().min(1).max(500).optional(),
      address: shared.rowPlace.optional(),
      coordinates: shared.rowPlace.optional(),
    })).min(1).max(10000),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type VerifyPlacesInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'geocode' | 'searchPlaces' | 'getPlacesById';

export const defineVerifyPlaces = methodDefiner<VerifyPlacesInput, Operations>(rulesFor);
