// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { dataTool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import * as shared from '../../inputs/shared.ts';

const input = z.strictObject({
  place: shared.place,
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type GetPlaceInput = z.output<typeof input>;

export type GetPlaceApi = {
  getPlacesById(request: api.GetPlacesByIdRequest): ReturnType<typeof api.getPlacesById>;
  searchPlaces(request: api.SearchPlacesRequest): ReturnType<typeof api.searchPlaces>;
  geocode(request: api.GeocodeRequest): ReturnType<typeof api.geocode>;
};

export const defineGetPlace = dataTool<GetPlaceInput, GetPlaceApi>({
  input,
  aliases: { place: { names: ['ref'] } },
  bind: (upstream) => ({
    getPlacesById: (request) => api.getPlacesById(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
  }),
});
