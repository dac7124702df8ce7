import pointInPolygon from 'point-in-polygon-hao';
import type { Point } from '../geometry/point.ts';
import { between, lengthOf, nearestOnLine, Plane } from './plane.ts';

/** Whether the line goes farther than `meters` into the closed ring. One that follows its edge does not. */
export function entersRing(line: readonly Point[], ring: readonly Point[], meters: number): boolean {
  const { toPosition } = new Plane(ring[0]?.lat ?? 0);
  const edge = ring.map(toPosition);
  const bounds = ([0, 1] as const).map((axis) => {
    const values = edge.map((position) => position[axis]);
    return { axis, least: Math.min(...values), most: Math.max(...values) };
  });
  return line.map(toPosition).some((to, index, positions) => {
    const from = positions[index - 1] ?? to;
    const isApart = bounds.some(
      ({ axis, least, most }) =>
        Math.max(from[axis], to[axis]) < least || Math.min(from[axis], to[axis]) > most,
    );
    if (isApart) return false;
    const steps = Math.max(1, Math.ceil(lengthOf(from, to) / meters));
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps)).some(
      (position) =>
        pointInPolygon(position, [edge]) === true && nearestOnLine(position, edge).meters > meters,
    );
  });
}
