// Generated from specs/ by `pnpm codegen`. Do not edit.
import { defineImageOperation } from '../../client/operation.ts';
import type { paths } from '../types/static-map.ts';

type Operation = paths['/2.0']['get'];

export type RenderMapRequest = {
  query: NonNullable<Operation['parameters']['query']>;
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type RenderMapReply = Uint8Array;

export const renderMapEnums = {} as const;

export const renderMap = defineImageOperation<RenderMapRequest>({
  host: 'static',
  service: 'static',
  method: 'get',
  path: '/2.0',
  repeatedParameters: ['pt', 'ls', 'pn'],
});
