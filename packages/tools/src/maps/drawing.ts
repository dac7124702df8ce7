import type { RenderMapRequest } from '@mcp-2gis/api';
import { type Point, simplifyLine } from '@mcp-2gis/geo';

export interface Pin {
  point: Point;
  /** The Static API draws a marker with a number or with a colour, never both. */
  look: { number: number } | { colorCode: string };
}

export interface Drawing {
  pins: Pin[];
  line: Point[];
}

/** Our own cap: 2GIS states none, and common servers refuse a request line past 8 kB. */
const MAX_QUERY_LENGTH = 7000;
const VERTEX_LENGTH = '-00.00000,-000.00000,'.length;
const ROUTE_STYLE = 'w:5~c:0066ff';

/** The Static API takes latitude first, unlike search. */
export const latLon = ({ lat, lon }: Point): string => `${Number(lat.toFixed(5))},${Number(lon.toFixed(5))}`;

export function drawingQuery({ pins, line }: Drawing): Pick<RenderMapRequest['query'], 'pt' | 'ls' | 'pn'> {
  const pt = pins.map(({ point, look }) =>
    'number' in look ? `${latLon(point)}~n:${look.number}` : `${latLon(point)}~c:${look.colorCode}`,
  );
  const vertices = Math.floor((MAX_QUERY_LENGTH - pt.join('&pt=').length) / VERTEX_LENGTH);
  const ls = line.length > 1 ? [`${simplifyLine(line, vertices).map(latLon).join(',')}~${ROUTE_STYLE}`] : [];
  return { pt, ls };
}
