// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  query: z.string().min(1).max(500),
  near: shared.place.optional(),
  radius: z.int().min(1).max(40000).optional(),
  within_minutes: z.number().min(1).max(120).optional(),
  transport: z.enum([
    'driving',
    'walking',
    'bicycle',
    'public_transport',
    'taxi',
    'scooter',
    'motorcycle',
    'truck',
  ]).optional(),
  departure_time: shared.time.optional(),
  open_at: shared.openAt.optional(),
  sort: z.enum(['relevance', 'distance', 'rating', 'name']).optional(),
  limit: z.int().min(1).max(50).default(10),
  page: z.int().min(1).max(100).default(1),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type SearchPlacesInput = z.output<typeof input>;

export const defineSearchPlaces = toolDefiner<SearchPlacesInput, Pick<api.Api, 'searchPlaces' | 'getDistanceMatrix' | 'geocode' | 'getPlacesById'>, WarningCode>({
  input,
  aliases: {
    near: { gathers: ['latitude', 'longitude', 'lat', 'lon', 'lng'] },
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
        transit: 'public_transport',
      },
    },
    limit: { names: ['page_size'] },
  },
  bind: (upstream) => ({
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getDistanceMatrix: (request) => api.getDistanceMatrix(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
