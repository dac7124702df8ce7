import type { Frame, Size } from '@mcp-2gis/geo';
import { attempt } from '@mcp-2gis/upstream/failures';
import type { ApiContext, CallContext } from '../context.ts';
import { type Drawing, drawingQuery, latLon } from './drawing.ts';
import { pointsOf, type Scene } from './scene.ts';
import type { View } from './view.ts';

/** The least that the Static API draws. */
const SMALLEST: Size = { width: 120, height: 90 };

/** 2GIS crops nothing: it refuses a map with an object outside the frame. */
function drawingWithin({ pins, line, areas }: Scene, frame: Frame | undefined): Drawing {
  if (!frame) return { pins, lines: line.length > 1 ? [line] : [], areas };
  return {
    pins: pins.filter(({ point }) => frame.shows(point)),
    lines: frame.clipLine(line),
    areas: areas.map(({ polygons }) => ({ polygons: frame.clipPolygons(polygons) })),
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

/** The scene as a PNG from the Static API. Undefined where it cannot be made to fit in `maxBytes`. */
export async function drawPicture(
  context: ApiContext<'renderMap'>,
  scene: Scene,
  view: View | undefined,
  { width, height }: Size,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  if (view) warnOfCropping(context, scene, view);
  const drawing = {
    c: view && latLon(view.center),
    ...drawingQuery(context, drawingWithin(scene, view?.frame)),
  };
  const draw = (size: string, zoom: number | undefined): Promise<Uint8Array> =>
    context.api.renderMap({ query: { s: size, z: zoom, ...drawing } });
  const png = await draw(`${width}x${height}`, view?.zoom);
  if (png.length <= maxBytes) return png;

  // Half the pixels each way show the same ground one zoom level further out.
  const half = `${Math.max(SMALLEST.width, Math.ceil(width / 2))}x${Math.max(SMALLEST.height, Math.ceil(height / 2))}`;
  const smaller = await attempt(draw(half, view && Math.max(1, view.zoom - 1)));
  const excess = `At ${width}x${height} the picture is over the 1 MB that clients take`;
  if (smaller.ok && smaller.value.length <= maxBytes) {
    context.warn('picture_too_large', `${excess}, so it is drawn at ${half}.`);
    return smaller.value;
  }
  const cause = smaller.ok
    ? ''
    : ` Drawing a smaller one failed (${smaller.failure.code}). ${smaller.failure.message}`;
  context.warn(
    'picture_too_large',
    `${excess}, so it is left out.${cause} Give the user the link, or lower width and height.`,
  );
  return undefined;
}
