// Generated from specs/ by `pnpm codegen`. Do not edit.
import * as z from 'zod';
import { optional, text } from '../../client/lenient.ts';
import { defineJsonOperation } from '../../client/operation.ts';
import type { paths } from '../types/truck-passes.ts';

type Operation = paths['/truck_passes/1.0.0/global']['get'];

export type ListTruckPassesRequest = {
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type ListTruckPassesReply = Operation['responses'][200]['content']['application/json'];

export const listTruckPassesEnums = {} as const;

export const listTruckPasses = defineJsonOperation<ListTruckPassesRequest, ListTruckPassesReply>({
  host: 'routing',
  service: 'routing',
  method: 'get',
  path: '/truck_passes/1.0.0/global',
  repeatedParameters: [],
  reply: () => z.array(z.object({
    id: z.number(),
    names: z.array(z.object({ localization: optional(text), name: text })),
    pass_zone_ids: z.array(z.number()),
  })),
});
