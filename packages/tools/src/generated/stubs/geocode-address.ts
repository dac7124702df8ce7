// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  address: shared.place,
  limit: z.int().min(1).max(10).default(5),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type GeocodeAddressInput = z.output<typeof input>;

export const defineGeocodeAddress = toolDefiner<GeocodeAddressInput, Pick<api.Api, 'geocode' | 'searchPlaces' | 'getPlacesById'>, WarningCode>({
  input,
  aliases: { limit: { names: ['page_size'] } },
  bind: (upstream) => ({
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
