import { contours } from 'd3-contour';
import { moved, offsetOf, type Point, wktPositions } from '../geometry.ts';

/** What can be reached off the road from one point on it. */
export interface Disc {
  centre: Point;
  radius: number;
}

const MIN_CELL_METRES = 10;
const MAX_CELL_METRES = 140;

/** The union of the discs as a WKT multipolygon, traced on a grid about `cellsAcross` wide. */
export function zoneAround(origin: Point, discs: Disc[], cellsAcross: number): string {
  const flat = discs.map(({ centre, radius }) => {
    const [x, y] = offsetOf(origin, centre);
    return { x, y, radius };
  });
  const extreme = (measure: (disc: (typeof flat)[number]) => number) =>
    flat.reduce((most, disc) => Math.max(most, measure(disc) + disc.radius), -Infinity);
  const [west, east] = [-extreme(({ x }) => -x), extreme(({ x }) => x)];
  const [south, north] = [-extreme(({ y }) => -y), extreme(({ y }) => y)];
  const span = Math.max(east - west, north - south);
  const cell = Math.min(MAX_CELL_METRES, Math.max(MIN_CELL_METRES, span / cellsAcross));
  const [left, bottom] = [west - 3 * cell, south - 3 * cell];
  const [columns, rows] = [Math.ceil((east - left) / cell) + 4, Math.ceil((north - bottom) / cell) + 4];

  // Each cell holds how deep it lies in the zone, so the outline can run between cells.
  const depths = new Array<number>(columns * rows).fill(-cell);
  for (const disc of flat) {
    const [x, y] = [(disc.x - left) / cell, (disc.y - bottom) / cell];
    // A disc thinner than a cell would break into specks.
    const radius = Math.max(disc.radius / cell, 0.75);
    for (let row = Math.floor(y - radius); row <= y + radius + 1; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius + 1; column++) {
        const depth = (radius - Math.sqrt((column - x) ** 2 + (row - y) ** 2)) * cell;
        depths[row * columns + column] = Math.max(depths[row * columns + column] ?? depth, depth);
      }
    }
  }

  const toPoint = ([column = 0, row = 0]: number[]) =>
    moved(origin, left + (column - 0.5) * cell, bottom + (row - 0.5) * cell);
  const polygons = contours()
    .size([columns, rows])
    .contour(depths, 0)
    .coordinates.map(
      (rings) => `(${rings.map((ring) => `(${wktPositions(ring.map(toPoint))})`).join(', ')})`,
    );
  return `MULTIPOLYGON(${polygons.join(', ')})`;
}
