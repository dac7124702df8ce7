// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  query: z.string().min(1).max(500).optional(),
  near: shared.place.optional(),
  radius: z.int().min(1).max(40000).optional(),
  within_minutes: z.number().min(1).max(120).optional(),
  along: z.array(shared.place).min(2).max(10).optional(),
  max_detour_minutes: z.number().min(0).max(60).optional(),
  inside: shared.rowPlace.optional(),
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
  min_rating: z.number().min(0).max(5).optional(),
  include: z.array(z.enum(['link', 'categories', 'hours', 'contacts', 'features'])).optional(),
  sort: z.enum(['relevance', 'distance', 'rating', 'name']).optional(),
  limit: z.int().min(1).max(50).default(10),
  page: z.int().min(1).max(100).default(1),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type SearchPlacesInput = z.output<typeof input>;

export const defineSearchPlaces = toolDefiner<SearchPlacesInput, Pick<api.Api, 'searchPlaces' | 'getDistanceMatrix' | 'buildRoute' | 'geocode' | 'getPlacesById'>, WarningCode>({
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
    include: {
      values: {
        links: 'link',
        url: 'link',
        rubrics: 'categories',
        schedule: 'hours',
        opening_hours: 'hours',
        phone: 'contacts',
        website: 'contacts',
      },
    },
    limit: { names: ['page_size'] },
  },
  bind: (upstream) => ({
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getDistanceMatrix: (request) => api.getDistanceMatrix(upstream, request),
    buildRoute: (request) => api.buildRoute(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
