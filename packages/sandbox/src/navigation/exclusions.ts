import { between, encloses, metresBetween, metresToLine, type Point } from '../geometry.ts';
import type { Edge } from '../world/types.ts';

export interface Exclusion {
  type: 'point' | 'polyline' | 'polygon';
  points: Point[];
  extent?: number;
  severity: 'soft' | 'hard';
}

const STEP_METRES = 10;

function covers({ type, points, extent = 0 }: Exclusion, point: Point): boolean {
  if (type === 'polygon') return encloses(points, point);
  if (type === 'polyline') return metresToLine(point, points) <= extent / 2;
  return points.some((centre) => metresBetween(centre, point) <= extent);
}

/** The ground that a request closes. Only `hard` is a promise, so `soft` closes nothing here. */
export class ClosedGround {
  readonly #areas: { area: Exclusion; centre: Point; reach: number }[];
  readonly #blocked = new Map<Edge, boolean>();

  constructor(exclude: Exclusion[] = []) {
    this.#areas = exclude
      .filter(({ severity }) => severity === 'hard')
      .map((area) => {
        const centre = area.points[0] as Point;
        const reach = Math.max(...area.points.map((point) => metresBetween(centre, point)));
        return { area, centre, reach: reach + (area.extent ?? 0) };
      });
  }

  holds(point: Point): boolean {
    return this.#areas.some(
      ({ area, centre, reach }) => metresBetween(centre, point) <= reach && covers(area, point),
    );
  }

  blocks(edge: Edge): boolean {
    if (this.#areas.length === 0) return false;
    const steps = Math.ceil(edge.metres / STEP_METRES) || 1;
    const isBlocked =
      this.#blocked.get(edge) ??
      Array.from({ length: steps + 1 }).some((_, step) =>
        this.holds(between(edge.from, edge.to, step / steps)),
      );
    this.#blocked.set(edge, isBlocked);
    return isBlocked;
  }
}
