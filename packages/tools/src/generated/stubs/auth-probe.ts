// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';

export const input = z.strictObject({});

export type AuthProbeInput = z.output<typeof input>;

export const defineAuthProbe = toolDefiner<AuthProbeInput, Pick<api.Api, 'searchPlaces' | 'geocode' | 'buildRoute' | 'buildIsochrone' | 'getDistanceMatrix' | 'renderMap'>, WarningCode>({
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
