// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import { optional, text } from '../../client/lenient.ts';
import { defineJsonOperation } from '../../client/operation.ts';
import type { paths } from '../types/routing.ts';

type Operation = paths['/routing/7.0.0/global']['post'];

export type BuildRouteRequest = {
  body: Operation['requestBody']['content']['application/json'];
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type BuildRouteReply = Operation['responses'][200]['content']['application/json'];

export const buildRouteEnums = {
  transport: ['driving', 'walking', 'bicycle', 'taxi', 'scooter', 'motorcycle', 'truck', 'emergency'],
  route_mode: ['fastest', 'shortest'],
  traffic_mode: ['jam', 'statistics'],
  output: ['detailed', 'summary'],
  locale: ['ru', 'en', 'uk', 'es', 'it', 'cs', 'ar', 'az', 'uz', 'kk', 'hy', 'ka', 'tg', 'ky'],
  filters: ['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'],
} as const;

export const buildRoute = defineJsonOperation<BuildRouteRequest, BuildRouteReply>({
  host: 'routing',
  service: 'routing',
  method: 'post',
  path: '/routing/7.0.0/global',
  repeatedParameters: [],
  reply: () => z.object({
    type: optional(text),
    status: text,
    message: optional(text),
    result: optional(z.array(z.object({
      total_distance: z.number(),
      total_duration: z.number(),
      begin_pedestrian_path: optional(z.object({ geometry: optional(z.object({ selection: text })) })),
      end_pedestrian_path: optional(z.object({ geometry: optional(z.object({ selection: text })) })),
      maneuvers: optional(z.array(z.object({
        type: optional(text),
        comment: optional(text),
        outcoming_path: optional(z.object({
          distance: optional(z.number()),
          duration: optional(z.number()),
          names: optional(z.array(text)),
          geometry: optional(z.array(z.object({ selection: text }))),
        })),
      }))),
      waypoints: optional(z.array(z.object({
        original_point: optional(z.object({ lat: z.number(), lon: z.number() })),
        projected_point: optional(z.object({ lat: z.number(), lon: z.number() })),
        transit: optional(z.boolean()),
      }))),
      filter_road_types: optional(z.array(text)),
      requested_filters: optional(z.array(text)),
      result_filters: optional(z.array(text)),
      total_payments: optional(z.array(z.object({ cost: z.number(), currency: optional(text) }))),
      route_points: optional(z.array(z.object({ type: optional(text), distance: optional(z.number()) }))),
      features: optional(z.object({ truck: optional(text) })),
      are_truck_pass_zones_ignored: optional(z.boolean()),
      visited_pass_zone_ids: optional(z.array(z.number())),
      are_locked_roads_ignored: optional(z.boolean()),
    }))),
  }),
});
