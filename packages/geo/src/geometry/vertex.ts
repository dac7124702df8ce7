import { type Point, RADIANS_PER_DEGREE } from './point.ts';

/** A point projected to a plane and linked to its neighbours in a ring. */
export class Vertex {
  readonly point: Point;
  readonly x: number;
  readonly y: number;
  previous: Vertex = this;
  next: Vertex = this;
  isRemoved = false;

  constructor(point: Point, centralLatitude: number) {
    this.point = point;
    this.x = point.lon * Math.cos(centralLatitude * RADIANS_PER_DEGREE);
    this.y = point.lat;
  }

  remove(): void {
    this.isRemoved = true;
    this.previous.next = this.next;
    this.next.previous = this.previous;
  }

  /** About the area lost with this vertex, except that the tip of a there-and-back spur is not free. */
  removalCost(): number {
    const dx = this.next.x - this.previous.x;
    const dy = this.next.y - this.previous.y;
    const px = this.x - this.previous.x;
    const py = this.y - this.previous.y;
    const base = dx * dx + dy * dy;
    const along = base === 0 ? 0 : Math.max(0, Math.min(1, (px * dx + py * dy) / base));
    const offset = (px - along * dx) ** 2 + (py - along * dy) ** 2;
    return Math.sqrt(offset * Math.max(base, offset));
  }
}

export function linkRing(points: Point[], centralLatitude: number): Vertex[] {
  const vertices = points.map((point) => new Vertex(point, centralLatitude));
  vertices.forEach((vertex, i) => {
    vertex.next = vertices[(i + 1) % vertices.length] as Vertex;
    vertex.next.previous = vertex;
  });
  return vertices;
}

export function remainingPoints(vertices: Vertex[]): Point[] {
  return vertices.filter((vertex) => !vertex.isRemoved).map((vertex) => vertex.point);
}
