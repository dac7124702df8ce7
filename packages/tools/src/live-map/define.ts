import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import type * as z from 'zod';
import type { WarningCode } from '../results/warning-codes.ts';

type MapApi = Pick<
  api.Api,
  | 'getTile'
  | 'buildRoute'
  | 'buildTransitRoute'
  | 'buildIsochrone'
  | 'geocode'
  | 'searchPlaces'
  | 'getPlacesById'
>;

/** What a generated stub is to a listed tool: it joins one request's input to its handler. */
export const defineRequest = <Input>(input: z.ZodType<Input>) =>
  toolDefiner<Input, MapApi, WarningCode>({
    input,
    aliases: {},
    bind: (upstream) => ({
      getTile: (request) => api.getTile(upstream, request),
      buildRoute: (request) => api.buildRoute(upstream, request),
      buildTransitRoute: (request) => api.buildTransitRoute(upstream, request),
      buildIsochrone: (request) => api.buildIsochrone(upstream, request),
      geocode: (request) => api.geocode(upstream, request),
      searchPlaces: (request) => api.searchPlaces(upstream, request),
      getPlacesById: (request) => api.getPlacesById(upstream, request),
    }),
  });
