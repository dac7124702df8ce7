import { mapLink } from '@mcp-2gis/geo';
import * as z from 'zod';
import {
  defineRenderStaticMap,
  type Operations,
  type RenderStaticMapInput,
} from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { mapConflicts } from '../maps/conflicts.ts';
import { legendSchema } from '../maps/legend.ts';
import { drawPicture } from '../maps/picture.ts';
import { buildScene, pointsOf, sceneNeeds } from '../maps/scene.ts';
import { viewOf } from '../maps/view.ts';
import type { Run } from '../method.ts';
import { middleOf } from '../places/surroundings.ts';
import { requireZone } from '../places/zones.ts';
import { need } from '../spending/needs.ts';

const output = legendSchema.extend({
  link: z.string().describe('Opens the route, or else this map, in 2GIS.'),
});

/** A picture over `maxPngBytes` is drawn again at half the size. */
export const renderWithin =
  (maxPngBytes: number): Run<RenderStaticMapInput, z.infer<typeof output>, Operations> =>
  async (input, context) => {
    refuseConflicts(mapConflicts(input));
    const zones = new Set(input.zones?.map((name, index) => requireZone(context, ['zones', index], name)));
    await context.reserve([need('static', 1), ...sceneNeeds(context, input)]);
    const scene = await buildScene(context, input, [...zones]);
    const view = viewOf(scene, input.zoom, input);
    const png = await drawPicture(context, scene, view, input, maxPngBytes);
    if (png) context.attach({ name: 'map.png', mimeType: 'image/png', bytes: png });
    return {
      ...scene.legend,
      link: scene.routeLink ?? mapLink(view?.center ?? middleOf(pointsOf(scene)), view?.zoom),
    };
  };

export default defineRenderStaticMap({ output, run: renderWithin(Number.POSITIVE_INFINITY) });
