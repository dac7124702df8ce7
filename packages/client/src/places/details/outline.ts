import { containsPoint, type Point, readWktPolygons } from '@mcp-2gis/geo';
import type { Item } from '../item.ts';
import type { Detail } from '../replies.ts';

export const OUTLINE = {
  fields: ['items.geometry.hover'],
  geocoderFields: ['items.geometry.hover'],
} satisfies Detail;

/** Undefined where 2GIS gave no outline, or only a point or a line. */
export function outlineHolds({ outline }: Item, point: Point): boolean | undefined {
  const polygons = outline === undefined ? undefined : readWktPolygons(outline);
  return polygons && containsPoint(polygons, point);
}
