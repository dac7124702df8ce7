// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = { point: { gathers: ['latitude', 'longitude', 'lat', 'lon', 'lng'] } };

export const rulesFor = (_audience: Audience) => ({
  schema: {
    type: 'object',
    properties: {
      point: { type: 'string' },
      radius: { type: 'integer', minimum: 0, maximum: 2000 },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['point'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    point: shared.place,
    radius: z.int().min(0).max(2000).default(300),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type ReverseGeocodeInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'geocode' | 'searchPlaces' | 'getPlacesById';

export const defineReverseGeocode = methodDefiner<ReverseGeocodeInput, Operations>(rulesFor);
