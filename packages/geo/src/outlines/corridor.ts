import { contours } from 'd3-contour';
import type { Point } from '../geometry/point.ts';
import { containsPoint, type Polygon } from '../geometry/polygon.ts';
import { between, lengthOf, Plane, type Position } from './plane.ts';
import { singleRing } from './single-ring.ts';

// The outline is traced on a grid of distances, which needs no special case for a line that loops or doubles back.

const MAX_CELLS_ACROSS = 300;
const MIN_CELL_METERS = 5;
const CELLS_PER_WIDTH = 8;

/** Positions on the lines, at most `step` apart. */
function* stepsAlong(lines: Position[][], step: number): Generator<Position> {
  for (const line of lines) {
    let last: Position | undefined;
    for (const [index, to] of line.entries()) {
      const from = line[index - 1] ?? to;
      const count = Math.max(1, Math.ceil((2 * lengthOf(from, to)) / step));
      for (let taken = 1; taken <= count; taken++) {
        const position = between(from, to, taken / count);
        if (last && lengthOf(last, position) < step / 2) continue;
        last = position;
        yield position;
      }
    }
  }
}

function rangeOf(lines: Position[][], axis: 0 | 1): { least: number; span: number } {
  const values = lines.flatMap((line) => line.map((position) => position[axis]));
  const least = values.reduce((a, b) => Math.min(a, b));
  return { least, span: values.reduce((a, b) => Math.max(a, b)) - least };
}

/** The ground within `reach` of the lines, to within about a cell. */
function trace(lines: Position[][], reach: number, cell: number): Position[][][] {
  const [across, up] = [rangeOf(lines, 0), rangeOf(lines, 1)];
  const radius = reach / cell;
  const margin = Math.ceil(radius) + 3;
  const [columns, rows] = [
    Math.ceil(across.span / cell) + 2 * margin,
    Math.ceil(up.span / cell) + 2 * margin,
  ];
  const depths = new Array<number>(columns * rows).fill(-1);
  for (const [east, north] of stepsAlong(lines, cell)) {
    const [x, y] = [(east - across.least) / cell + margin, (north - up.least) / cell + margin];
    for (let row = Math.floor(y - radius); row <= y + radius + 1; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius + 1; column++) {
        const depth = radius - Math.sqrt((column - x) ** 2 + (row - y) ** 2);
        depths[row * columns + column] = Math.max(depths[row * columns + column] ?? depth, depth);
      }
    }
  }
  // d3 puts each value in the middle of its cell.
  const toPosition = ([column = 0, row = 0]: number[]): Position => [
    across.least + (column - 0.5 - margin) * cell,
    up.least + (row - 0.5 - margin) * cell,
  ];
  const { coordinates } = contours().size([columns, rows]).contour(depths, 0);
  return coordinates.map((rings) => rings.map((ring) => ring.map(toPosition)));
}

function ringAround(
  lines: Point[][],
  meters: number,
  maxVertices: number,
  finish: (polygons: Polygon[]) => Polygon[],
): Point[] {
  // Nearest to the pole a degree is shortest, so elsewhere the ring errs on the wide side.
  const plane = new Plane(lines.flat().reduce((most, { lat }) => Math.max(most, Math.abs(lat)), 0));
  const flat = lines.map((line) => line.map(plane.toPosition));
  const span = Math.max(rangeOf(flat, 0).span, rangeOf(flat, 1).span);
  // Tracing may cost a cell of the width, and thinning another. Where that is not enough, both grow.
  for (
    let cell = Math.max(MIN_CELL_METERS, meters / CELLS_PER_WIDTH, span / MAX_CELLS_ACROSS);
    ;
    cell *= 1.5
  ) {
    const traced = trace(flat, meters + 2 * cell, cell);
    const polygons = finish(traced.map((rings) => rings.map((ring) => ring.map(plane.toPoint))));
    const single = singleRing(polygons, maxVertices);
    if (single && single.errorMeters <= cell) return single.ring;
  }
}

/** One ring that holds everything within `meters` of the lines, and a little more. */
export const corridorAround = (lines: Point[][], meters: number, maxVertices: number): Point[] =>
  ringAround(lines, meters, maxVertices, (polygons) => polygons);

/** One ring that holds the polygons with their holes, and a little more. They may overlap. */
export function coverOf(polygons: Polygon[], maxVertices: number): Point[] {
  const outerRings = (some: Polygon[]): Point[][] => some.flatMap((rings) => rings.slice(0, 1));
  return ringAround(outerRings(polygons), 0, maxVertices, (traced) => {
    const filled = outerRings(traced);
    const isNested = (ring: Point[]): boolean =>
      filled.some((other) => other !== ring && ring[0] && containsPoint([[other]], ring[0]));
    return filled.filter((ring) => !isNested(ring)).map((ring) => [ring]);
  });
}
