import renderStaticMap, { renderWithin } from '@mcp-2gis/client/methods/render-static-map';
import { handlerOf } from '../handler.ts';
import { fitRows } from '../size.ts';

/** Claude Desktop refuses a message over 1 MB. Base64 adds a third, and the legend needs room too. */
const MAX_PNG_BYTES = 700_000;
const LEGEND_BYTES = 24_000;

export default handlerOf(renderStaticMap, {
  run: renderWithin(MAX_PNG_BYTES),
  fit: ({ markers, not_drawn, ...legend }, context) => ({
    ...legend,
    ...fitRows(context, { markers, not_drawn }, LEGEND_BYTES),
  }),
});
