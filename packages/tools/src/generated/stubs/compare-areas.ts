// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  places: z.array(shared.rowPlace).min(1).max(10),
  categories: z.array(z.string().min(1).max(100)).min(1).max(8),
  within_minutes: z.int().min(1).max(60).optional(),
  transport: z.enum(['driving', 'walking', 'bicycle', 'public_transport']).optional(),
  departure_time: shared.time.optional(),
  radius: z.int().min(1).max(40000).optional(),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type CompareAreasInput = z.output<typeof input>;

export const defineCompareAreas = toolDefiner<CompareAreasInput, Pick<api.Api, 'searchPlaces' | 'buildIsochrone' | 'getDistanceMatrix' | 'geocode' | 'getPlacesById'>, WarningCode>({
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
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    buildIsochrone: (request) => api.buildIsochrone(upstream, request),
    getDistanceMatrix: (request) => api.getDistanceMatrix(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
