// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import { optional, text } from '../../client/lenient.ts';
import { defineJsonOperation } from '../../client/operation.ts';
import type { paths } from '../types/distance-matrix.ts';

type Operation = paths['/get_dist_matrix']['post'];

export type GetDistanceMatrixRequest = {
  query: NonNullable<Operation['parameters']['query']>;
  body: Operation['requestBody']['content']['application/json'];
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type GetDistanceMatrixReply = Operation['responses'][200]['content']['application/json'];

export const getDistanceMatrixEnums = {
  transport: [
    'driving',
    'walking',
    'bicycle',
    'public_transport',
    'taxi',
    'scooter',
    'motorcycle',
    'truck',
  ],
  type: ['jam', 'statistics', 'shortest'],
  filters: ['dirt_road', 'toll_road', 'ferry', 'highway', 'ban_car_road', 'ban_stairway'],
} as const;

export const getDistanceMatrix = defineJsonOperation<GetDistanceMatrixRequest, GetDistanceMatrixReply>({
  host: 'routing',
  service: 'matrix',
  method: 'post',
  path: '/get_dist_matrix',
  repeatedParameters: [],
  reply: () => z.object({
    routes: optional(z.array(z.object({
      source_id: z.number(),
      target_id: z.number(),
      status: text,
      distance: optional(z.number()),
      duration: optional(z.number()),
    }))),
  }),
});
