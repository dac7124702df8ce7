// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { dataTool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import * as shared from '../../inputs/shared.ts';

const input = z.strictObject({
  origin: shared.place,
  minutes: z.array(z.int().min(1).max(60)).min(1).max(5),
  transport: z.enum(['driving', 'walking', 'bicycle', 'public_transport']).default('driving'),
  reverse: z.boolean().optional(),
  departure_time: shared.time.optional(),
  contains: z.array(shared.rowPlace).max(100).optional(),
  include_geometry: z.boolean().optional(),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type CalculateIsochroneInput = z.output<typeof input>;

export type CalculateIsochroneApi = {
  buildIsochrone(request: api.BuildIsochroneRequest): ReturnType<typeof api.buildIsochrone>;
  geocode(request: api.GeocodeRequest): ReturnType<typeof api.geocode>;
  searchPlaces(request: api.SearchPlacesRequest): ReturnType<typeof api.searchPlaces>;
  getPlacesById(request: api.GetPlacesByIdRequest): ReturnType<typeof api.getPlacesById>;
};

export const defineCalculateIsochrone = dataTool<CalculateIsochroneInput, CalculateIsochroneApi>({
  input,
  aliases: {
    transport: {
      values: {
        car: 'driving',
        drive: 'driving',
        auto: 'driving',
        pedestrian: 'walking',
        walk: 'walking',
        foot: 'walking',
        bike: 'bicycle',
        cycling: 'bicycle',
        bicycling: 'bicycle',
        transit: 'public_transport',
      },
    },
  },
  bind: (upstream) => ({
    buildIsochrone: (request) => api.buildIsochrone(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
