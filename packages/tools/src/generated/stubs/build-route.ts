// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { dataTool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import * as shared from '../../inputs/shared.ts';

const input = z.strictObject({
  points: z.array(shared.place).min(2).max(10),
  transport: z.enum(['driving', 'walking', 'bicycle', 'taxi', 'scooter', 'motorcycle', 'truck', 'emergency']).default('driving'),
  alternatives: z.int().min(0).max(5).default(0),
  include_steps: z.boolean().optional(),
  include_geometry: z.boolean().optional(),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type BuildRouteInput = z.output<typeof input>;

export type BuildRouteApi = {
  buildRoute(request: api.BuildRouteRequest): ReturnType<typeof api.buildRoute>;
  geocode(request: api.GeocodeRequest): ReturnType<typeof api.geocode>;
  searchPlaces(request: api.SearchPlacesRequest): ReturnType<typeof api.searchPlaces>;
  getPlacesById(request: api.GetPlacesByIdRequest): ReturnType<typeof api.getPlacesById>;
};

export const defineBuildRoute = dataTool<BuildRouteInput, BuildRouteApi>({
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
        lorry: 'truck',
      },
    },
    alternatives: { names: ['alternative'] },
  },
  bind: (upstream) => ({
    buildRoute: (request) => api.buildRoute(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
