// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import { methodDefiner } from '../../method.ts';

const aliases = {};

export const rulesFor = (_audience: Audience) => ({
  schema: { type: 'object', properties: {}, additionalProperties: false } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({}),
});

export type AuthProbeInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'searchPlaces' | 'geocode' | 'buildRoute' | 'buildIsochrone' | 'getDistanceMatrix' | 'renderMap';

export const defineAuthProbe = methodDefiner<AuthProbeInput, Operations>(rulesFor);
