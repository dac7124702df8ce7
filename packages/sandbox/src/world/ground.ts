import { consecutive, moved, type Point } from '../geometry.ts';
import type { Box, Spot } from './plan.ts';

const PIECE_METRES = 150;

/** Spots from `from` to `to`, both included, close enough to follow the bend of the grid. */
export function spotsBetween([x0, y0]: Spot, [x1, y1]: Spot, pieceMetres = PIECE_METRES): Spot[] {
  const pieces = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / pieceMetres);
  return Array.from({ length: pieces + 1 }, (_, i) => [
    x0 + ((x1 - x0) * i) / pieces,
    y0 + ((y1 - y0) * i) / pieces,
  ]);
}

/** Lays a plan's square grid on the Earth, gently bent so that it looks like a town. */
export class Ground {
  readonly #centre: Point;
  readonly #nodes = new Map<string, Point>();

  constructor(centre: Point) {
    this.#centre = centre;
  }

  at([x, y]: Spot): Point {
    return moved(this.#centre, x + 110 * Math.sin(y / 1100), y - 90 * Math.sin(x / 1300));
  }

  /** The same object for the same spot, which is what joins roads. */
  node(spot: Spot): Point {
    const key = spot.map(Math.round).join();
    const point = this.#nodes.get(key) ?? this.at(spot);
    this.#nodes.set(key, point);
    return point;
  }

  outline([west, south, east, north]: Box): Point[] {
    const corners: Spot[] = [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
      [west, south],
    ];
    return consecutive(corners).flatMap(([a, b]) =>
      spotsBetween(a, b, 300)
        .slice(1)
        .map((spot) => this.at(spot)),
    );
  }
}
