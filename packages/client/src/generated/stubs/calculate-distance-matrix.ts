// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import type { Audience, PublishedSchema } from '../../arguments/schema.ts';
import * as shared from '../../inputs/shared.ts';
import { methodDefiner } from '../../method.ts';

const aliases = {
  transport: {
    names: ['route_type'],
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
  truck: { fields: { mass: { names: ['weight'] }, permits: { names: ['permit', 'passes'] } } },
};

export const rulesFor = (audience: Audience) => (audience === 'model' ? {
  schema: {
    type: 'object',
    properties: {
      origins: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 50 },
      destinations: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 50 },
      transport: {
        type: 'string',
        enum: [
          'driving',
          'walking',
          'bicycle',
          'public_transport',
          'taxi',
          'scooter',
          'motorcycle',
          'truck',
        ],
      },
      departure_time: { type: 'string' },
      avoid: {
        type: 'array',
        items: {
          type: 'string',
          enum: ['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'],
        },
      },
      avoid_areas: { type: 'array', items: { type: 'string' }, maxItems: 10 },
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
          permits: { type: 'array', items: { type: 'string' } },
        },
        additionalProperties: false,
      },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['origins', 'destinations', 'transport'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    origins: z.array(shared.rowPlace).min(1).max(50),
    destinations: z.array(shared.rowPlace).min(1).max(50),
    transport: z.enum([
      'driving',
      'walking',
      'bicycle',
      'public_transport',
      'taxi',
      'scooter',
      'motorcycle',
      'truck',
    ]),
    departure_time: shared.time.optional(),
    avoid: z.array(z.enum(['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'])).optional(),
    avoid_areas: z.array(shared.rowPlace).max(10).optional(),
    truck: z.strictObject({
      mass: z.number().min(0).max(200).optional(),
      max_perm_mass: z.number().min(0).max(200).optional(),
      axle_load: z.number().min(0).max(200).optional(),
      height: z.number().min(0).max(60).optional(),
      width: z.number().min(0).max(60).optional(),
      length: z.number().min(0).max(60).optional(),
      dangerous_cargo: z.boolean().optional(),
      explosive_cargo: z.boolean().optional(),
      permits: z.array(z.string().min(1).max(200)).optional(),
    }).optional(),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
} : {
  schema: {
    type: 'object',
    properties: {
      origins: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 500 },
      destinations: { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: 500 },
      transport: {
        type: 'string',
        enum: [
          'driving',
          'walking',
          'bicycle',
          'public_transport',
          'taxi',
          'scooter',
          'motorcycle',
          'truck',
        ],
      },
      departure_time: { type: 'string' },
      avoid: {
        type: 'array',
        items: {
          type: 'string',
          enum: ['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'],
        },
      },
      avoid_areas: { type: 'array', items: { type: 'string' }, maxItems: 25 },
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
          permits: { type: 'array', items: { type: 'string' } },
        },
        additionalProperties: false,
      },
      city: { type: 'string' },
      trust_coordinates: { type: 'boolean' },
      locale: { type: 'string' },
    },
    required: ['origins', 'destinations', 'transport'],
    additionalProperties: false,
  } satisfies PublishedSchema,
  aliases,
  input: z.strictObject({
    origins: z.array(shared.rowPlace).min(1).max(500),
    destinations: z.array(shared.rowPlace).min(1).max(500),
    transport: z.enum([
      'driving',
      'walking',
      'bicycle',
      'public_transport',
      'taxi',
      'scooter',
      'motorcycle',
      'truck',
    ]),
    departure_time: shared.time.optional(),
    avoid: z.array(z.enum(['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'])).optional(),
    avoid_areas: z.array(shared.rowPlace).max(25).optional(),
    truck: z.strictObject({
      mass: z.number().min(0).max(200).optional(),
      max_perm_mass: z.number().min(0).max(200).optional(),
      axle_load: z.number().min(0).max(200).optional(),
      height: z.number().min(0).max(60).optional(),
      width: z.number().min(0).max(60).optional(),
      length: z.number().min(0).max(60).optional(),
      dangerous_cargo: z.boolean().optional(),
      explosive_cargo: z.boolean().optional(),
      permits: z.array(z.string().min(1).max(200)).optional(),
    }).optional(),
    city: z.string().min(1).max(200).optional(),
    trust_coordinates: z.boolean().optional(),
    locale: shared.locale.optional(),
  }),
});

export type CalculateDistanceMatrixInput = z.output<ReturnType<typeof rulesFor>['input']>;

export type Operations = 'getDistanceMatrix' | 'geocode' | 'searchPlaces' | 'getPlacesById';

export const defineCalculateDistanceMatrix = methodDefiner<CalculateDistanceMatrixInput, Operations>(rulesFor);
