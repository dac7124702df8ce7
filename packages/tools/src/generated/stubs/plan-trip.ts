// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as api from '@mcp-2gis/api';
import { toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { WarningCode } from '../../results/warning-codes.ts';
import * as shared from '../../inputs/shared.ts';

export const input = z.strictObject({
  start: shared.place,
  end: shared.place.optional(),
  stops: z.array(z.strictObject({
    place: shared.rowPlace,
    id: z.string().max(64).optional(),
    stay_minutes: z.number().min(0).max(1440).optional(),
    earliest: shared.time.optional(),
    latest: shared.time.optional(),
    load: z.number().min(0).optional(),
  })).min(1).max(50),
  stay_minutes: z.number().min(0).max(1440).optional(),
  departure_time: shared.time.optional(),
  finish_by: shared.time.optional(),
  vehicles: z.int().min(1).max(10).default(1),
  capacity: z.number().min(0).optional(),
  balance: z.boolean().optional(),
  keep_order: z.boolean().optional(),
  transport: z.enum([
    'driving',
    'walking',
    'bicycle',
    'public_transport',
    'taxi',
    'scooter',
    'motorcycle',
    'truck',
  ]).default('driving'),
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
  city: z.string().min(1).max(200).optional(),
  trust_coordinates: z.boolean().optional(),
  locale: shared.locale.optional(),
});

export type PlanTripInput = z.output<typeof input>;

export const definePlanTrip = toolDefiner<PlanTripInput, Pick<api.Api, 'getDistanceMatrix' | 'geocode' | 'searchPlaces' | 'getPlacesById'>, WarningCode>({
  input,
  aliases: {
    start: { names: ['origin', 'depot'] },
    end: { names: ['destination'] },
    stops: {
      shorthand: 'place',
      fields: {
        place: { names: ['address'], gathers: ['latitude', 'longitude', 'lat', 'lon', 'lng'] },
        load: { names: ['weight', 'demand'] },
      },
    },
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
    getDistanceMatrix: (request) => api.getDistanceMatrix(upstream, request),
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});
