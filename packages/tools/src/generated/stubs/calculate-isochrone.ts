// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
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

export const defineCalculateIsochrone = toolDefiner<CalculateIsochroneInput, Pick<api.Api, 'buildIsochrone' | 'geocode' | 'searchPlaces' | 'getPlacesById'>, WarningCode>({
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
