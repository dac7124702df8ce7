// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  place: shared.place,
  open_at: shared.time.optional(),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type GetPlaceInput = z.output<typeof input>;

export const defineGetPlace = toolDefiner<GetPlaceInput, Pick<api.Api, 'getPlacesById' | 'geocode' | 'searchPlaces'>, WarningCode>({
  input,
  aliases: { place: { names: ['ref'] } },
  bind: (upstream) => ({
    getPlacesById: (request) => api.getPlacesById(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
  }),
});
