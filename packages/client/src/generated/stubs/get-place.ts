// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = { place: { names: ['ref'] } };

export const rulesFor = (_audience: Audience) => ({
  schema: {
    type: 'object',
    properties: {
      place: { type: 'string' },
      open_at: { type: 'string' },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['place'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    place: shared.place,
    open_at: shared.time.optional(),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type GetPlaceInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'getPlacesById' | 'geocode' | 'searchPlaces';

export const defineGetPlace = methodDefiner<GetPlaceInput, Operations>(rulesFor);
