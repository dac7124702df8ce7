// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import { optional, text } from '../../client/lenient.ts';
import { defineJsonOperation } from '../../client/operation.ts';
import type { paths } from '../types/public-transport.ts';

type Operation = paths['/public_transport/2.0']['post'];

export type BuildTransitRouteRequest = {
  body: Operation['requestBody']['content']['application/json'];
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type BuildTransitRouteReply = Operation['responses'][200]['content']['application/json'];

export const buildTransitRouteEnums = {
  transport: [
    'pedestrian',
    'metro',
    'light_metro',
    'suburban_train',
    'aeroexpress',
    'tram',
    'bus',
    'trolleybus',
    'shuttle_bus',
    'monorail',
    'funicular_railway',
    'river_transport',
    'cable_car',
    'light_rail',
    'premetro',
    'mcc',
    'mcd',
  ],
  locale: ['ru', 'en'],
} as const;

export const buildTransitRoute = defineJsonOperation<BuildTransitRouteRequest, BuildTransitRouteReply>({
  host: 'routing',
  service: 'routing',
  method: 'post',
  path: '/public_transport/2.0',
  repeatedParameters: [],
  reply: () => z.array(z.object({
    total_distance: z.number(),
    total_duration: z.number(),
    pedestrian: optional(z.boolean()),
    waypoints: optional(z.array(z.object({ subtype: optional(text), routes_names: optional(z.array(text)) }))),
    movements: z.array(z.object({
      type: text,
      distance: optional(z.number()),
      moving_duration: z.number(),
      waiting_duration: optional(z.number()),
      waypoint: optional(z.object({ subtype: optional(text), name: optional(text) })),
      routes: optional(z.array(z.object({ subtype: optional(text), color: optional(text), names: optional(z.array(text)) }))),
      platforms: optional(z.object({ names: optional(z.array(text)) })),
      metro: optional(z.object({
        line_name: optional(text),
        color: optional(text),
        ui_direction_suggest: optional(text),
        exit_comment: optional(text),
      })),
      alternatives: optional(z.array(z.object({ geometry: optional(z.array(z.object({ selection: text }))) }))),
    })),
  })),
});
