// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  markers: z.array(shared.marker).max(50).optional(),
  route_points: z.array(shared.place).min(2).max(10).optional(),
  isochrone_origin: shared.place.optional(),
  isochrone_minutes: z.array(z.int().min(1).max(60)).min(1).max(5).optional(),
  zones: z.array(z.string().min(1)).min(1).max(10).optional(),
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
  center: shared.place.optional(),
  zoom: z.int().min(1).max(18).optional(),
  width: z.int().min(120).max(1280).default(640),
  height: z.int().min(90).max(1280).default(480),
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type RenderStaticMapInput = z.output<typeof input>;

export const defineRenderStaticMap = toolDefiner<RenderStaticMapInput, Pick<api.Api, 'renderMap' | 'buildRoute' | 'buildTransitRoute' | 'buildIsochrone' | 'geocode' | 'searchPlaces' | 'getPlacesById'>, WarningCode>({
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
  },
  bind: (upstream) => ({
    renderMap: (request) => api.renderMap(upstream, request),
    buildRoute: (request) => api.buildRoute(upstream, request),
    buildTransitRoute: (request) => api.buildTransitRoute(upstream, request),
    buildIsochrone: (request) => api.buildIsochrone(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
