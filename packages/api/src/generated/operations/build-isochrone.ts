// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import { optional, text } from '../../client/lenient.ts';
import { defineJsonOperation } from '../../client/operation.ts';
import type { paths } from '../types/isochrone.ts';

type Operation = paths['/isochrone/2.0.0']['post'];

export type BuildIsochroneRequest = {
  body: Operation['requestBody']['content']['application/json'];
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type BuildIsochroneReply = Operation['responses'][200]['content']['application/json'];

export const buildIsochroneEnums = { transport: ['driving', 'walking', 'bicycle', 'public_transport'] } as const;

export const buildIsochrone = defineJsonOperation<BuildIsochroneRequest, BuildIsochroneReply>({
  host: 'routing',
  service: 'isochrone',
  method: 'post',
  path: '/isochrone/2.0.0',
  repeatedParameters: [],
  reply: () => z.object({
    status: optional(text),
    isochrones: optional(z.array(z.object({
      duration: z.number(),
      geometry: optional(text),
      status: optional(text),
      attract_points: optional(z.array(z.object({ lat: z.number(), lon: z.number() }))),
    }))),
  }),
});
