// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = { limit: { names: ['page_size'] } };

export const rulesFor = (_audience: Audience) => ({
  schema: {
    type: 'object',
    properties: {
      address: { type: 'string' },
      limit: { type: 'integer', minimum: 1, maximum: 10 },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['address'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    address: shared.place,
    limit: z.int().min(1).max(10).default(5),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type GeocodeAddressInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'geocode' | 'searchPlaces' | 'getPlacesById';

export const defineGeocodeAddress = methodDefiner<GeocodeAddressInput, Operations>(rulesFor);
