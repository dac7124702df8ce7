import type { Point, Polygon } from '@mcp-2gis/geo';
import type { Item } from '../places/item.ts';
import type { Course, RouteFigures } from '../scene/scene.ts';

/** Something that a call has fetched, and that a map can draw though the result leaves it out. */
export type Piece =
  | { kind: 'route'; route: { summary: RouteFigures; line(): Point[]; rides?(): Course['rides'] } }
  | { kind: 'isochrones'; origin: Point; isochrones: { minutes: number; polygons: Polygon[] }[] }
  | { kind: 'zone'; name: string; polygons: Polygon[] }
  | { kind: 'places'; items: Item[]; withHours: boolean };
