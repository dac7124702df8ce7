import { mapLink } from '@mcp-2gis/geo';
import * as z from 'zod';
import {
  defineRenderStaticMap,
  type Operations,
  type RenderStaticMapInput,
} from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { buildLegend, legendNeeds, PICTURE_VERTICES } from '../maps/build-legend.ts';
import { mapConflicts } from '../maps/conflicts.ts';
import { pointsOf } from '../maps/drawing.ts';
import { fetchedOf, keepingPieces } from '../maps/fetched.ts';
import { legendSchema } from '../maps/legend.ts';
import { drawingOf, drawPicture } from '../maps/picture.ts';
import { viewOf } from '../maps/view.ts';
import type { Run } from '../method.ts';
import { middleOf } from '../places/surroundings.ts';
import { requireZone } from '../places/zones.ts';
import { Entries } from '../scene/entries.ts';
import { legendScene } from '../scene/from-legend.ts';
import { need } from '../spending/needs.ts';

const output = legendSchema.extend({
  link: z.string().describe('Opens the route, or else this map, in 2GIS.'),
});

/** A picture over `maxPngBytes` is drawn again at half the size. With 0, none is drawn. */
export const renderWithin =
  (maxPngBytes: number): Run<RenderStaticMapInput, z.infer<typeof output>, Operations> =>
  async (input, context) => {
    refuseConflicts(mapConflicts(input));
    const zones = new Set(input.zones?.map((name, index) => requireZone(context, ['zones', index], name)));
    await context.reserve([need('static', Math.sign(maxPngBytes)), ...legendNeeds(context, input)]);
    const [listening, pieces] = keepingPieces(context);
    const { legend, routeLink } = await buildLegend(listening, input, [...zones]);
    const scene = legendScene(legend, new Entries([], fetchedOf(context, pieces, PICTURE_VERTICES)));
    const drawing = drawingOf(scene, legend.markers);
    const points = pointsOf(drawing);
    // A search of a town that finds nothing still shows the town.
    const center =
      scene.center ??
      (points.length === 0 ? (legend.search?.inside ?? legend.search?.center)?.coordinates : undefined);
    const view = viewOf(drawing, center, input.zoom, input);
    const png = maxPngBytes > 0 && (await drawPicture(context, drawing, view, input, maxPngBytes));
    if (png) context.attach({ name: 'map.png', mimeType: 'image/png', bytes: png });
    return { ...legend, link: routeLink ?? mapLink(view?.center ?? middleOf(points), view?.zoom) };
  };

/** For a page, which draws the scene itself. */
export const withoutPicture = defineRenderStaticMap({ output, run: renderWithin(0) });

export default defineRenderStaticMap({ output, run: renderWithin(Number.POSITIVE_INFINITY) });
