import { mapLink } from '@mcp-2gis/geo';
import { WithExtras } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import { defineRenderStaticMap } from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { mapConflicts } from '../maps/conflicts.ts';
import { drawPicture } from '../maps/picture.ts';
import { buildScene, legendSchema, pointsOf, sceneNeeds } from '../maps/scene.ts';
import { viewOf } from '../maps/view.ts';
import { middleOf } from '../places/surroundings.ts';
import { fitRows } from '../results/size.ts';
import { need } from '../spending/needs.ts';

const LEGEND_BYTES = 24_000;

export default defineRenderStaticMap({
  output: legendSchema.extend({ link: z.string().describe('Opens the route, or else this map, in 2GIS.') }),

  async handler(input, context) {
    refuseConflicts(mapConflicts(input));
    await context.reserve([need('static', 1), ...sceneNeeds(input)]);
    const scene = await buildScene(context, input);
    const view = viewOf(scene, input.zoom, input);
    const png = await drawPicture(context, scene, view, input);
    return new WithExtras(
      {
        ...scene.legend,
        markers: fitRows(context, scene.legend.markers, LEGEND_BYTES),
        link: scene.routeLink ?? mapLink(view?.center ?? middleOf(pointsOf(scene)), view?.zoom),
      },
      { attachments: png ? [{ name: 'map.png', mimeType: 'image/png', bytes: png }] : [] },
    );
  },
});
