import type { RenderMapRequest } from '@mcp-2gis/api';
import { type Point, type Polygon, simplifyLine, simplifyPolygons } from '@mcp-2gis/geo';
import { singleRing } from '@mcp-2gis/geo/outlines';
import type { CallContext } from '../context.ts';

export interface Pin {
  point: Point;
  /** The Static API draws a marker with a number or with a colour, never both. */
  look: { number: number } | { colorCode: string };
}

export interface Area {
  polygons: Polygon[];
}

export interface Drawing {
  pins: Pin[];
  /** The route, in as many pieces as the frame cuts it into. */
  lines: Point[][];
  /** Each lies over those after it. */
  areas: Area[];
}

/** Our own cap: 2GIS states none, and common servers refuse a request line past 8 kB. */
const MAX_QUERY_LENGTH = 7000;
const VERTEX_LENGTH = '00.00000,000.00000,'.length;
const ROUTE_STYLE = 'w:5~c:0066ff';
const FILL_ALPHA = '30';

const AREA_COLORS = [
  { name: 'green', hex: '1a9850' },
  { name: 'yellow', hex: 'e6b800' },
  { name: 'orange', hex: 'f57c00' },
  { name: 'red', hex: 'd73027' },
  { name: 'purple', hex: '8e44ad' },
  { name: 'teal', hex: '0b8290' },
  { name: 'pink', hex: 'e0519f' },
  { name: 'brown', hex: '8d5a3b' },
  { name: 'olive', hex: '6b7d0e' },
  { name: 'grey', hex: '667085' },
] as const;

export const areaColor = (index: number): { name: string; hex: string } =>
  AREA_COLORS[index % AREA_COLORS.length] ?? AREA_COLORS[0];

/** The Static API takes latitude first, unlike search. */
export const latLon = ({ lat, lon }: Point): string => `${Number(lat.toFixed(5))},${Number(lon.toFixed(5))}`;

const path = (points: Point[]): string => points.map(latLon).join(',');

/** The Static API takes no holes, so a thin slit joins each to the outline, where one can be cut. */
function withHolesSlit(rings: Polygon): Polygon {
  const slit = rings.length > 1 ? singleRing([rings], Infinity) : undefined;
  return slit ? [slit.ring] : rings;
}

function shapesWithin({ lines, areas }: Drawing, vertices: number) {
  const lineVertices = lines.flat().length;
  const lineShare = areas.length === 0 ? vertices : Math.min(lineVertices, Math.floor(vertices / 2));
  const pieces = lines.map((line) =>
    path(simplifyLine(line, Math.floor((lineShare * line.length) / lineVertices))),
  );
  const ls = pieces.length > 0 ? [`${pieces.join('~')}~${ROUTE_STYLE}`] : [];
  const pn: string[] = [];
  let shadesHoles = false;
  for (const [index, { polygons }] of areas.entries()) {
    const { hex } = areaColor(index);
    const simple = simplifyPolygons(polygons, Math.floor((vertices - lineShare) / areas.length)).map(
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
export function drawingQuery(
  context: CallContext,
  drawing: Drawing,
): Pick<RenderMapRequest['query'], 'pt' | 'ls' | 'pn'> {
  const pt = drawing.pins.map(({ point, look }) =>
    'number' in look ? `${latLon(point)}~n:${look.number}` : `${latLon(point)}~c:${look.colorCode}`,
  );
  const room = MAX_QUERY_LENGTH - pt.join('&pt=').length;
  for (let vertices = Math.floor(room / VERTEX_LENGTH); ; vertices = Math.floor(vertices * 0.85)) {
    const { ls, pn, shadesHoles } = shapesWithin(drawing, vertices);
    if ([...ls, ...pn].join('&ls=').length > room && vertices > 0) continue;
    if (shadesHoles)
      context.warn('zone_holes', 'A zone has holes that the picture outlines, but shades too.');
    return { pt, ls, pn };
  }
}
