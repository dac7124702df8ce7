import { distanceMeters, type Point } from '@mcp-2gis/geo';

/** The part of a route from one of its places to the next. */
export interface Leg {
  from: Point;
  to: Point;
  line: Point[];
}

/** A route may pass a place twice, about as closely each time. The first time counts. */
const SAME_PASS_METERS = 30;

/** 2GIS sends one line for the whole route, so it is cut where it comes closest to each place on the way. */
export function legsOf(points: Point[], line: Point[]): Leg[] {
  let rest = line;
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    if (!from) return [];
    if (index === points.length - 1) return [{ from, to, line: [from, ...rest, to] }];
    const distances = rest.map((vertex) => distanceMeters(vertex, to));
    const least = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    const cut = distances.findIndex((meters) => meters <= least + SAME_PASS_METERS);
    const own = rest.slice(0, cut + 1);
    rest = rest.slice(cut);
    return [{ from, to, line: [from, ...own, to] }];
  });
}
