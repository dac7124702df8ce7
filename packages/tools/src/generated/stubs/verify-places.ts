// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { dataTool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import * as shared from '../../inputs/shared.ts';

const input = z.strictObject({
  claims: z.array(z.strictObject({
    name: z.string().min(1).max(500).optional(),
    address: shared.rowPlace.optional(),
    coordinates: shared.rowPlace.optional(),
  })).min(1).max(50),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type VerifyPlacesInput = z.output<typeof input>;

export type VerifyPlacesApi = {
  geocode(request: api.GeocodeRequest): ReturnType<typeof api.geocode>;
  searchPlaces(request: api.SearchPlacesRequest): ReturnType<typeof api.searchPlaces>;
  getPlacesById(request: api.GetPlacesByIdRequest): ReturnType<typeof api.getPlacesById>;
};

export const defineVerifyPlaces = dataTool<VerifyPlacesInput, VerifyPlacesApi>({
  input,
  aliases: {
    claims: { fields: { coordinates: { gathers: ['latitude', 'longitude', 'lat', 'lon', 'lng'] } } },
  },
  bind: (upstream) => ({
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
