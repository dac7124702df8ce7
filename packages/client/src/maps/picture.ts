import type { Frame, Size } from '@mcp-2gis/geo';
import { attempt } from '@mcp-2gis/upstream/failures';
import type { ApiContext, CallContext } from '../context.ts';
import type { Course, Place, Scene } from '../scene/scene.ts';
import { type Drawing, drawingQuery, type Line, latLon, type Pin, pointsOf } from './drawing.ts';
import type { View } from './view.ts';

/** The least that the Static API draws. */
const SMALLEST: Size = { width: 120, height: 90 };

const ROUTE_WIDTH = 5;

/** The rides lie over a thin line of the whole journey, which is left showing where it is walked. */
function linesOf({ line, rides }: Course, color: string): Line[] {
  const whole = rides?.length ? { color: 'grey', width: 3 } : { color, width: ROUTE_WIDTH };
  const ridden = (rides ?? []).map((ride) => ({ ...ride, width: ROUTE_WIDTH + 1 }));
  return [{ line, ...whole }, ...ridden].map(({ line, color, width }) => ({
    pieces: line.length > 1 ? [line] : [],
    color,
    width,
  }));
}

/** What the Static API can draw of a scene. The pins are those of `markers`, in their order, and then the rides' stops. */
export function drawingOf({ groups }: Scene, markers: Place[]): Drawing {
  const entries = groups.flatMap((group) => group.entries);
  const pins = markers.flatMap((marker): Pin[] => {
    const entry = entries.find(({ place }) => place === marker);
    const number = Number(entry?.badge);
    return entry && marker.coordinates
      ? [{ point: marker.coordinates, look: number ? { number } : { color: entry.color } }]
      : [];
  });
  const courses = groups.flatMap(({ paths = [], color }) =>
    paths.flatMap(({ course }) => (course ? { course, color } : [])),
  );
  const stops = courses
    .flatMap(({ course }) => course.rides ?? [])
    .flatMap(({ line }) => [...line.slice(0, 1), ...line.slice(-1)]);
  return {
    pins: [...pins, ...stops.map((point): Pin => ({ point, look: 'stop' }))],
    lines: courses.flatMap(({ course, color }) => linesOf(course, color)),
    shades: entries.flatMap(({ area, color }) => (area?.polygons ? { polygons: area.polygons, color } : [])),
  };
}

/** 2GIS crops nothing: it refuses a map with an object outside the frame. */
const drawingWithin = ({ pins, lines, shades }: Drawing, frame: Frame): Drawing => ({
  pins: pins.filter(({ point }) => frame.shows(point)),
  lines: lines.map((line) => ({ ...line, pieces: line.pieces.flatMap((piece) => frame.clipLine(piece)) })),
  shades: shades.map(({ polygons, color }) => ({ polygons: frame.clipPolygons(polygons), color })),
});

function warnOfCropping(context: CallContext, whole: Drawing, { frame, zoom }: View): void {
  if (pointsOf(whole).every((point) => frame.shows(point))) return;
  const missing = whole.pins.flatMap(({ point, look }, index) =>
    look === 'stop' || frame.shows(point) ? [] : [index],
  );
  const markers = missing.length > 0 ? ` markers[${missing.join(', ')}] are not drawn.` : '';
  context.warn(
    'cropped',
    `At zoom ${zoom}, part of the legend lies outside the picture.${markers} Leave zoom out to see it all.`,
  );
}

/** A PNG from the Static API. Undefined where it cannot be made to fit in `maxBytes`. */
export async function drawPicture(
  context: ApiContext<'renderMap'>,
  whole: Drawing,
  view: View | undefined,
  { width, height }: Size,
  maxBytes: number,
): Promise<Uint8Array | undefined> {
  if (view) warnOfCropping(context, whole, view);
  const drawing = {
    c: view && latLon(view.center),
    ...(await drawingQuery(context, view ? drawingWithin(whole, view.frame) : whole)),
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
