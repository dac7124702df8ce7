import { centerOfBounds, distanceMeters, Frame, type Point, type Size } from '@mcp-2gis/geo';
import { middleOf } from '../places/surroundings.ts';
import { type Drawing, pointsOf } from './drawing.ts';

const STREET_ZOOM = 16;
/** Keeps what is drawn clear of the edge, whatever the rounding of its coordinates. */
const MARGIN_PIXELS = 8;

export interface View {
  center: Point;
  zoom: number;
  frame: Frame;
}

function viewAt(center: Point, zoom: number, { width, height }: Size): View {
  const inner = { width: width - 2 * MARGIN_PIXELS, height: height - 2 * MARGIN_PIXELS };
  return { center, zoom, frame: new Frame(center, zoom, inner) };
}

const showsAll = ({ frame }: View, points: Point[]): boolean => points.every((point) => frame.shows(point));

/** The closest view, down to street level, with all the points well inside it. */
function fittedView(center: Point, points: Point[], size: Size): View {
  const roomForPins = { width: size.width * 0.9, height: size.height * 0.9 };
  let zoom = STREET_ZOOM;
  while (zoom > 1 && !showsAll(viewAt(center, zoom, roomForPins), points)) zoom--;
  return viewAt(center, zoom, size);
}

/** Undefined leaves the view to 2GIS, which fits a map to its objects but has no scale for a lone pin. */
export function viewOf(
  drawing: Drawing,
  chosen: Point | undefined,
  zoom: number | undefined,
  size: Size,
): View | undefined {
  const points = pointsOf(drawing);
  const center = chosen ?? (points.length === 1 ? points[0] : undefined);
  if (center) return zoom === undefined ? fittedView(center, points, size) : viewAt(center, zoom, size);
  if (zoom === undefined) return undefined;

  const whole = viewAt(centerOfBounds(points), zoom, size);
  if (showsAll(whole, points)) return whole;
  // The middle of places that lie far apart is empty ground.
  const middle = middleOf(points);
  const [central = middle] = drawing.pins
    .map(({ point }) => point)
    .sort((a, b) => distanceMeters(a, middle) - distanceMeters(b, middle));
  return viewAt(central, zoom, size);
}
