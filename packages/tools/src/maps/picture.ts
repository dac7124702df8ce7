import type { Frame, Size } from '@mcp-2gis/geo';
import type { CallContext, ToolContext } from '../context.ts';
import { type Drawing, drawingQuery, latLon } from './drawing.ts';
import { pointsOf, type Scene } from './scene.ts';
import type { View } from './view.ts';

/** 2GIS crops nothing: it refuses a map with an object outside the frame. */
function drawingWithin({ pins, line, zones }: Scene, frame: Frame | undefined): Drawing {
  if (!frame) return { pins, lines: line.length > 1 ? [line] : [], zones };
  return {
    pins: pins.filter(({ point }) => frame.shows(point)),
    lines: frame.clipLine(line),
    zones: zones.map(({ polygons }) => ({ polygons: frame.clipPolygons(polygons) })),
  };
}

function warnOfCropping(context: CallContext, scene: Scene, { frame, zoom }: View): void {
  if (pointsOf(scene).every((point) => frame.shows(point))) return;
  const missing = scene.pins.flatMap(({ point }, index) => (frame.shows(point) ? [] : [index]));
  const markers = missing.length > 0 ? ` markers[${missing.join(', ')}] are not drawn.` : '';
  context.warn(
    'cropped',
    `At zoom ${zoom}, part of the legend lies outside the picture.${markers} Leave zoom out to see it all.`,
  );
}

/** The scene as a PNG from the Static API. */
export function drawPicture(
  context: ToolContext<'renderMap'>,
  scene: Scene,
  view: View | undefined,
  { width, height }: Size,
): Promise<Uint8Array> {
  if (scene.zones.some(({ polygons }) => polygons.some((rings) => rings.length > 1))) {
    context.warn(
      'zone_holes',
      'A zone has unreachable holes, which the picture shades too. The larger ones are outlined.',
    );
  }
  if (view) warnOfCropping(context, scene, view);
  return context.api.renderMap({
    query: {
      s: `${width}x${height}`,
      c: view && latLon(view.center),
      z: view?.zoom,
      ...drawingQuery(drawingWithin(scene, view?.frame)),
    },
  });
}
