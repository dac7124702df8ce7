// Generated from specs/ by `pnpm codegen`. Do not edit.
import { defineImageOperation } from '../../client/operation.ts';
import type { paths } from '../types/raster-tiles.ts';

type Operation = paths['/v2/tiles/{tileset}/{z}/{x}/{y}.png']['get'];

export type GetTileRequest = {
  path: NonNullable<Operation['parameters']['path']>;
  /** What 2GIS bills for the request, where that is not 1. */
  units?: number;
};

export type GetTileReply = Uint8Array;

export const getTileEnums = { tileset: ['online_sd', 'online_hd'] } as const;

export const getTile = defineImageOperation<GetTileRequest>({
  host: 'tiles',
  service: 'tiles',
  method: 'get',
  path: '/v2/tiles/{tileset}/{z}/{x}/{y}.png',
  repeatedParameters: [],
});
