import { mapLink } from '@mcp-2gis/geo';
import { WithExtras } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import { defineRenderStaticMap } from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { mapConflicts } from '../maps/conflicts.ts';
import { legendSchema } from '../maps/legend.ts';
import { drawPicture } from '../maps/picture.ts';
import { buildScene, pointsOf, sceneNeeds } from '../maps/scene.ts';
import { viewOf } from '../maps/view.ts';
import { middleOf } from '../places/surroundings.ts';
import { requireZone } from '../places/zones.ts';
import { fitRows } from '../results/size.ts';
import { need } from '../spending/needs.ts';

const LEGEND_BYTES = 24_000;

export default defineRenderStaticMap({
  output: legendSchema.extend({ link: z.string().describe('Opens the route, or else this map, in 2GIS.') }),

  async handler(input, context) {
    refuseConflicts(mapConflicts(input));
    const zones = new Set(input.zones?.map((name, index) => requireZone(context, `zones[${index}]`, name)));
    await context.reserve([need('static', 1), ...sceneNeeds(input)]);
    const scene = await buildScene(context, input, [...zones]);
    const view = viewOf(scene, input.zoom, input);
    const png = await drawPicture(context, scene, view, input);
    const { markers, not_drawn } = scene.legend;
    return new WithExtras(
      {
        ...scene.legend,
        ...fitRows(context, { markers, not_drawn }, LEGEND_BYTES),
        link: scene.routeLink ?? mapLink(view?.center ?? middleOf(pointsOf(scene)), view?.zoom),
      },
      { attachments: png ? [{ name: 'map.png', mimeType: 'image/png', bytes: png }] : [] },
    );
  },
});
