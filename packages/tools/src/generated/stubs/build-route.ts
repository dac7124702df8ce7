// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  points: z.array(shared.place).min(2).max(10),
  transport: z.enum([
    'driving',
    'walking',
    'bicycle',
    'taxi',
    'scooter',
    'motorcycle',
    'truck',
    'emergency',
    'public_transport',
  ]).default('driving'),
  departure_time: shared.time.optional(),
  arrive_by: shared.time.optional(),
  route_mode: z.enum(['fastest', 'shortest']).optional(),
  avoid: z.array(z.enum(['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'])).optional(),
  truck: z.strictObject({
    mass: z.number().min(0).max(200).optional(),
    max_perm_mass: z.number().min(0).max(200).optional(),
    axle_load: z.number().min(0).max(200).optional(),
    height: z.number().min(0).max(60).optional(),
    width: z.number().min(0).max(60).optional(),
    length: z.number().min(0).max(60).optional(),
    dangerous_cargo: z.boolean().optional(),
    explosive_cargo: z.boolean().optional(),
  }).optional(),
  alternatives: z.int().min(0).max(5).optional(),
  include_steps: z.boolean().optional(),
  include_geometry: z.boolean().optional(),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type BuildRouteInput = z.output<typeof input>;

export const defineBuildRoute = toolDefiner<BuildRouteInput, Pick<api.Api, 'buildRoute' | 'buildTransitRoute' | 'geocode' | 'searchPlaces' | 'getPlacesById'>, WarningCode>({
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
        transit: 'public_transport',
      },
    },
    avoid: {
      names: ['filters'],
      values: {
        toll: 'toll_road',
        tolls: 'toll_road',
        toll_roads: 'toll_road',
        ferries: 'ferry',
        highways: 'highway',
        dirt_roads: 'dirt_road',
        unpaved: 'dirt_road',
        stairs: 'ban_stairway',
      },
    },
    truck: { fields: { mass: { names: ['weight'] } } },
    alternatives: { names: ['alternative'] },
  },
  bind: (upstream) => ({
    buildRoute: (request) => api.buildRoute(upstream, request),
    buildTransitRoute: (request) => api.buildTransitRoute(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
