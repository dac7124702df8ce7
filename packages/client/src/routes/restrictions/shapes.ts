// The shapes that 2GIS can keep a route out of: circles, and rings with no holes.
import type { BuildRouteRequest } from '@mcp-2gis/api';
import { containsPoint, distanceMeters, type Point, type Polygon } from '@mcp-2gis/geo';
import { corridorAround, coverOf, entersRing, metersToLine, singleRing } from '@mcp-2gis/geo/outlines';

type Shape = { ring: Point[] } | { center: Point; radius: number };

export interface Cover {
  shapes: Shape[];
  /** How the shapes exceed what was asked for, as the end of a sentence. */
  widening?: string;
}

export type Exclusion = NonNullable<BuildRouteRequest['body']['exclude']>[number];

/** 2GIS's limit for one request. */
const MAX_SHAPES = 25;
/** 2GIS states no limit, so this one is modest. `contract:live` tries it. */
const MAX_VERTICES = 250;
/** Half the width of a street. A road along an area's edge is also drawn up to this far inside it. */
const EDGE_METERS = 10;

export function coverPolygons(polygons: Polygon[]): Cover {
  if (polygons.length > MAX_SHAPES) return joined(polygons);
  const parts = polygons.map(([outer = []]) => {
    const own = outer.length <= MAX_VERTICES ? singleRing([[outer]], MAX_VERTICES) : undefined;
    return own ? { ring: own.ring, isExact: true } : { ring: coverOf([[outer]], MAX_VERTICES) };
  });
  const widenings = [
    ...(polygons.some((rings) => rings.length > 1) ? ['with its holes filled'] : []),
    ...(parts.every(({ isExact }) => isExact) ? [] : ['by a simpler outline around it']),
  ];
  return { shapes: parts.map(({ ring }) => ({ ring })), widening: widenings.join(', and ') || undefined };
}

const joined = (polygons: Polygon[]): Cover => ({
  shapes: [{ ring: coverOf(polygons, MAX_VERTICES) }],
  widening: 'by one outline that joins all its parts',
});

export const coverLines = (lines: Point[][]): Cover => ({
  shapes: [{ ring: corridorAround(lines, EDGE_METERS, MAX_VERTICES) }],
  widening: 'as a strip, which a route cannot cross either',
});

export const coverPoint = (center: Point, radius: number): Cover => ({
  shapes: [{ center, radius }],
  widening: `as a circle of ${radius} m around it`,
});

/** Joins the parts of the areas that have most, until one request holds them all. There are at most 25 areas. */
export function withinOneRequest<Area extends Cover>(areas: Area[]): Area[] {
  const counts = areas.map(({ shapes }) => shapes.length);
  if (counts.reduce((sum, count) => sum + count, 0) <= MAX_SHAPES) return areas;
  const largest = counts.indexOf(Math.max(...counts));
  const ringsOf = ({ shapes }: Cover): Polygon[] =>
    shapes.flatMap((each) => ('ring' in each ? [[each.ring]] : []));
  return withinOneRequest(
    areas.map((area, index) => (index === largest ? { ...area, ...joined(ringsOf(area)) } : area)),
  );
}

export const holds = ({ shapes }: Cover, point: Point): boolean =>
  shapes.some((shape) =>
    'ring' in shape
      ? containsPoint([[shape.ring]], point)
      : distanceMeters(shape.center, point) <= shape.radius,
  );

export const isEnteredBy = ({ shapes }: Cover, line: readonly Point[]): boolean =>
  shapes.some((shape) =>
    'ring' in shape
      ? entersRing(line, shape.ring, EDGE_METERS)
      : metersToLine(shape.center, line) < shape.radius - EDGE_METERS,
  );

/** For a request's `exclude`. Only `hard` is a promise. */
export const exclusionsOf = (areas: readonly Cover[] | undefined): Exclusion[] | undefined =>
  areas?.flatMap(({ shapes }) =>
    shapes.map(
      (shape): Exclusion =>
        'ring' in shape
          ? { type: 'polygon', points: shape.ring, severity: 'hard' }
          : { type: 'point', points: [shape.center], extent: shape.radius, severity: 'hard' },
    ),
  );
