// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  claims: z.array(z.strictObject({
    id: z.string().max(64).optional(),
    name: z.string().min(1).max(500).optional(),
    address: shared.rowPlace.optional(),
    coordinates: shared.rowPlace.optional(),
  })).min(1).max(50),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type VerifyPlacesInput = z.output<typeof input>;

export const defineVerifyPlaces = toolDefiner<VerifyPlacesInput, Pick<api.Api, 'geocode' | 'searchPlaces' | 'getPlacesById'>, WarningCode>({
  input,
  aliases: {
    claims: {
      shorthand: 'address',
      fields: { coordinates: { gathers: ['latitude', 'longitude', 'lat', 'lon', 'lng'] } },
    },
  },
  bind: (upstream) => ({
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
