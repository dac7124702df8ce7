// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { dataTool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import * as shared from '../../inputs/shared.ts';

const input = z.strictObject({
  address: shared.place,
  limit: z.int().min(1).max(10).default(5),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type GeocodeAddressInput = z.output<typeof input>;

export type GeocodeAddressApi = {
  geocode(request: api.GeocodeRequest): ReturnType<typeof api.geocode>;
  searchPlaces(request: api.SearchPlacesRequest): ReturnType<typeof api.searchPlaces>;
  getPlacesById(request: api.GetPlacesByIdRequest): ReturnType<typeof api.getPlacesById>;
};

export const defineGeocodeAddress = dataTool<GeocodeAddressInput, GeocodeAddressApi>({
  input,
  aliases: { limit: { names: ['page_size'] } },
  bind: (upstream) => ({
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
