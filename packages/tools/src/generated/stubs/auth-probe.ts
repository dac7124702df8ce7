// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { dataTool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';

const input = z.strictObject({});

export type AuthProbeInput = z.output<typeof input>;

export type AuthProbeApi = {
  searchPlaces(request: api.SearchPlacesRequest): ReturnType<typeof api.searchPlaces>;
  geocode(request: api.GeocodeRequest): ReturnType<typeof api.geocode>;
  buildRoute(request: api.BuildRouteRequest): ReturnType<typeof api.buildRoute>;
  buildIsochrone(request: api.BuildIsochroneRequest): ReturnType<typeof api.buildIsochrone>;
  getDistanceMatrix(request: api.GetDistanceMatrixRequest): ReturnType<typeof api.getDistanceMatrix>;
  renderMap(request: api.RenderMapRequest): ReturnType<typeof api.renderMap>;
};

export const defineAuthProbe = dataTool<AuthProbeInput, AuthProbeApi>({
  input,
  aliases: {},
  bind: (upstream) => ({
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    buildRoute: (request) => api.buildRoute(upstream, request),
    buildIsochrone: (request) => api.buildIsochrone(upstream, request),
    getDistanceMatrix: (request) => api.getDistanceMatrix(upstream, request),
    renderMap: (request) => api.renderMap(upstream, request),
  }),
});
