import { MAX_ZOOM } from '@mcp-2gis/map-view/requests';
import { WithExtras } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import { defineRequest } from './define.ts';

const input = z
  .strictObject({ z: z.int().min(0).max(MAX_ZOOM), x: z.int().min(0), y: z.int().min(0) })
  .refine(
    (tile) => Math.max(tile.x, tile.y) < 2 ** tile.z,
    'must name a tile: x and y are below 2 to the power of z.',
  );

export default defineRequest(input)({
  output: z.object({}),

  async handler(tile, { api }) {
    // 2GIS prices a tile of 256 pixels at one unit, and does not say what a sharper one costs.
    const bytes = await api.getTile({ path: { tileset: 'online_sd', ...tile } });
    return new WithExtras({}, { attachments: [{ name: 'tile.png', mimeType: 'image/png', bytes }] });
  },
});
