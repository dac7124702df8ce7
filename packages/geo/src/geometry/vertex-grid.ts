import { isSamePoint } from './point.ts';
import type { Vertex } from './vertex.ts';

const turn = (a: Vertex, b: Vertex, c: Vertex): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Maps a coordinate to one of `count` equal bands that span the values. */
function bands(values: number[], count: number): (value: number) => number {
  const min = values.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const span = values.reduce((a, b) => Math.max(a, b), min) - min || 1;
  return (value) => Math.min(count - 1, Math.floor(((value - min) / span) * count));
}

/** A spatial index that tells whether cutting a corner would pass over another vertex. */
export class VertexGrid {
  readonly size: number;
  readonly #side: number;
  readonly #column: (x: number) => number;
  readonly #row: (y: number) => number;
  readonly #cells: (Vertex[] | undefined)[];

  constructor(vertices: Vertex[]) {
    this.size = vertices.length;
    this.#side = Math.ceil(2 * Math.sqrt(vertices.length));
    this.#column = bands(
      vertices.map(({ x }) => x),
      this.#side,
    );
    this.#row = bands(
      vertices.map(({ y }) => y),
      this.#side,
    );
    this.#cells = new Array(this.#side ** 2);
    for (const vertex of vertices) {
      const cell = this.#row(vertex.y) * this.#side + this.#column(vertex.x);
      this.#cells[cell] ??= [];
      this.#cells[cell].push(vertex);
    }
  }

  /** A vertex in the triangle that `b` makes with its neighbours. */
  findInCorner(b: Vertex): Vertex | undefined {
    const { previous: a, next: c } = b;
    const [left, right] = [Math.min(a.x, b.x, c.x), Math.max(a.x, b.x, c.x)];
    const [bottom, top] = [Math.min(a.y, b.y, c.y), Math.max(a.y, b.y, c.y)];
    const isInside = (v: Vertex): boolean => {
      if (v.x < left || v.x > right || v.y < bottom || v.y > top || v.isRemoved || v === b) return false;
      if (isSamePoint(v.point, a.point) || isSamePoint(v.point, c.point)) return false;
      const turns = [turn(a, b, v), turn(b, c, v), turn(c, a, v)];
      return Math.min(...turns) >= 0 || Math.max(...turns) <= 0;
    };
    const [firstColumn, lastColumn, lastRow] = [this.#column(left), this.#column(right), this.#row(top)];
    for (let row = this.#row(bottom); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const found = this.#cells[row * this.#side + column]?.find(isInside);
        if (found) return found;
      }
    }
    return undefined;
  }
}
