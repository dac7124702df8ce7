// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { pictureTool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import * as shared from '../../inputs/shared.ts';

const input = z.strictObject({
  markers: z.array(shared.marker).max(50).optional(),
  route_points: z.array(shared.place).min(2).max(10).optional(),
  transport: z.enum(['driving', 'walking', 'bicycle', 'taxi', 'scooter', 'motorcycle', 'truck', 'emergency']).default('driving'),
  center: shared.place.optional(),
  zoom: z.int().min(1).max(18).optional(),
  width: z.int().min(120).max(1280).default(640),
  height: z.int().min(90).max(1280).default(480),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type RenderStaticMapInput = z.output<typeof input>;

export type RenderStaticMapApi = {
  renderMap(request: api.RenderMapRequest): ReturnType<typeof api.renderMap>;
  buildRoute(request: api.BuildRouteRequest): ReturnType<typeof api.buildRoute>;
  geocode(request: api.GeocodeRequest): ReturnType<typeof api.geocode>;
  searchPlaces(request: api.SearchPlacesRequest): ReturnType<typeof api.searchPlaces>;
  getPlacesById(request: api.GetPlacesByIdRequest): ReturnType<typeof api.getPlacesById>;
};

export const defineRenderStaticMap = pictureTool<RenderStaticMapInput, RenderStaticMapApi>({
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
  },
  bind: (upstream) => ({
    renderMap: (request) => api.renderMap(upstream, request),
    buildRoute: (request) => api.buildRoute(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
