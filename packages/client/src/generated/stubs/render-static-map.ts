// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = {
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
};

export const rulesFor = (_audience: Audience) => ({
  schema: {
    type: 'object',
    properties: {
      markers: { type: 'array', items: { type: 'string' }, maxItems: 50 },
      route_points: { type: 'array', items: { type: 'string' }, minItems: 2, maxItems: 10 },
      isochrone_origin: { type: 'string' },
      isochrone_minutes: {
        type: 'array',
        items: { type: 'integer', minimum: 1, maximum: 60 },
        minItems: 1,
        maxItems: 5,
      },
      zones: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 10 },
      transport: {
        type: 'string',
        enum: [
          'driving',
          'walking',
          'bicycle',
          'taxi',
          'scooter',
          'motorcycle',
          'truck',
          'emergency',
          'public_transport',
        ],
      },
      departure_time: { type: 'string' },
      route_mode: { type: 'string', enum: ['fastest', 'shortest'] },
      avoid: {
        type: 'array',
        items: {
          type: 'string',
          enum: ['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'],
        },
      },
      truck: {
        type: 'object',
        properties: {
          mass: { type: 'number', minimum: 0, maximum: 200 },
          max_perm_mass: { type: 'number', minimum: 0, maximum: 200 },
          axle_load: { type: 'number', minimum: 0, maximum: 200 },
          height: { type: 'number', minimum: 0, maximum: 60 },
          width: { type: 'number', minimum: 0, maximum: 60 },
          length: { type: 'number', minimum: 0, maximum: 60 },
          dangerous_cargo: { type: 'boolean' },
          explosive_cargo: { type: 'boolean' },
        },
        additionalProperties: false,
      },
      center: { type: 'string' },
      zoom: { type: 'integer', minimum: 1, maximum: 18 },
      width: { type: 'integer', minimum: 120, maximum: 1280 },
      height: { type: 'integer', minimum: 90, maximum: 1280 },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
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
  }),
});

export type RenderStaticMapInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'renderMap' | 'buildRoute' | 'buildTransitRoute' | 'buildIsochrone' | 'geocode' | 'searchPlaces' | 'getPlacesById';

export const defineRenderStaticMap = methodDefiner<RenderStaticMapInput, Operations>(rulesFor);
