import type { RenderMapRequest } from '@mcp-2gis/api';
import { type Point, type Polygon, simplifyLine, simplifyPolygons, sketchPolygons } from '@mcp-2gis/geo';
import { singleRing } from '@mcp-2gis/geo/outlines';
import type { CallContext } from '../context.ts';
import { MARKER_COLORS } from '../inputs/marker.ts';
import type { Color } from '../scene/scene.ts';

export interface Pin {
  point: Point;
  /** The Static API draws a marker with a number or with a colour, never both. */
  look: { number: number } | { color: Color } | 'stop';
}

export interface Line {
  /** As many as the frame cuts it into. */
  pieces: Point[][];
  color: Color;
  width: number;
}

interface Shade {
  polygons: Polygon[];
  color: Color;
}

export interface Drawing {
  pins: Pin[];
  /** Each lies over those before it. */
  lines: Line[];
  /** Each lies over those after it. */
  shades: Shade[];
}

/** Our own cap: 2GIS states none, and common servers refuse a request line past 8 kB. */
const MAX_QUERY_LENGTH = 7000;
const VERTEX_LENGTH = '00.00000,000.00000,'.length;
const FILL_ALPHA = '30';
/** Several times what a query holds, and few enough that thinning them with care takes no time. */
const SKETCH_VERTICES = 2000;

const HEX: Record<Color, string> = {
  blue: '0066ff',
  green: '1a9850',
  yellow: 'e6b800',
  orange: 'f57c00',
  red: 'd73027',
  purple: '8e44ad',
  teal: '0b8290',
  pink: 'e0519f',
  brown: '8d5a3b',
  olive: '6b7d0e',
  grey: '667085',
};

const hexOf = (color: Color): string => HEX[color] ?? color.slice(1);

/** The Static API takes latitude first, unlike search. */
export const latLon = ({ lat, lon }: Point): string => `${Number(lat.toFixed(5))},${Number(lon.toFixed(5))}`;

const path = (points: Point[]): string => points.map(latLon).join(',');

/** The Static API takes no holes, so a thin slit joins each to the outline, where one can be cut. */
function withHolesSlit(rings: Polygon): Polygon {
  const slit = rings.length > 1 ? singleRing([rings], Infinity) : undefined;
  return slit ? [slit.ring] : rings;
}

function pinOption({ look }: Pin): string {
  if (look === 'stop') return `k:c~c:${MARKER_COLORS.black}`;
  return 'number' in look ? `n:${look.number}` : `c:${MARKER_COLORS[look.color]}`;
}

async function shapesWithin(context: CallContext, { lines, shades }: Drawing, vertices: number) {
  const lineVertices = lines.flatMap(({ pieces }) => pieces.flat()).length;
  const lineShare = shades.length === 0 ? vertices : Math.min(lineVertices, Math.floor(vertices / 2));
  const ls = lines.flatMap(({ pieces, color, width }) => {
    const thinned = pieces.map((piece) =>
      path(simplifyLine(piece, Math.floor((lineShare * piece.length) / lineVertices))),
    );
    return thinned.length > 0 ? `${thinned.join('~')}~w:${width}~c:${hexOf(color)}` : [];
  });
  const pn: string[] = [];
  let shadesHoles = false;
  for (const { polygons, color } of shades) {
    await context.giveWay();
    const hex = hexOf(color);
    const sketch = sketchPolygons(polygons, SKETCH_VERTICES);
    const simple = simplifyPolygons(sketch, Math.floor((vertices - lineShare) / shades.length)).map(
      withHolesSlit,
    );
    const outlines = simple.flatMap((rings) => rings.slice(0, 1)).map((ring) => path(ring.slice(0, -1)));
    const holes = simple.flatMap((rings) => rings.slice(1)).map(path);
    if (outlines.length > 0) pn.unshift(`${outlines.join('~')}~w:2~c:${hex}~f:${hex}${FILL_ALPHA}`);
    if (holes.length > 0) ls.unshift(`${holes.join('~')}~w:1~c:${hex}`);
    shadesHoles ||= holes.length > 0;
  }
  return { ls, pn, shadesHoles };
}

/** Thins the lines until the query fits. */
export async function drawingQuery(
  context: CallContext,
  drawing: Drawing,
): Promise<Pick<RenderMapRequest['query'], 'pt' | 'ls' | 'pn'>> {
  const pt = drawing.pins.map((pin) => `${latLon(pin.point)}~${pinOption(pin)}`);
  const room = MAX_QUERY_LENGTH - pt.join('&pt=').length;
  for (let vertices = Math.floor(room / VERTEX_LENGTH); ; vertices = Math.floor(vertices * 0.85)) {
    const { ls, pn, shadesHoles } = await shapesWithin(context, drawing, vertices);
    if ([...ls, ...pn].join('&ls=').length > room && vertices > 0) continue;
    if (shadesHoles)
      context.warn('zone_holes', 'A zone has holes that the picture outlines, but shades too.');
    return { pt, ls, pn };
  }
}

export const pointsOf = ({ pins, lines, shades }: Drawing): Point[] => [
  ...pins.map(({ point }) => point),
  ...lines.flatMap(({ pieces }) => pieces.flat()),
  ...shades.flatMap(({ polygons }) => sketchPolygons(polygons, SKETCH_VERTICES).flat(2)),
];
