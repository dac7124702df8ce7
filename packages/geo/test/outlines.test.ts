import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaKm2, containsPoint, type Point, readWktPolygons } from '../src/index.ts';
import { corridorAround, coverOf, metersToLine, ringToWkt, singleRing } from '../src/outlines/index.ts';

const SEEDED = { seed: 14, numRuns: 40 };
const MAX_VERTICES = 250;

/** Metres east and north of a point at 60° north, where a degree of longitude is half as long. */
const at = (east: number, north: number): Point => ({ lat: 60 + north / 111_195, lon: 30 + east / 55_597.5 });

function circle(east: number, north: number, radius: number, vertices: number): Point[] {
  const angles = Array.from({ length: vertices + 1 }, (_, n) => (2 * Math.PI * (n % vertices)) / vertices);
  return angles.map((angle) => at(east + radius * Math.cos(angle), north + radius * Math.sin(angle)));
}

function crossesItself(ring: Point[]): boolean {
  const side = (a: Point, b: Point, c: Point) =>
    Math.sign((b.lon - a.lon) * (c.lat - a.lat) - (b.lat - a.lat) * (c.lon - a.lon));
  const straddles = ([a, b]: [Point, Point], [c, d]: [Point, Point]) => side(a, b, c) * side(a, b, d) < 0;
  const edges = ring.slice(1).map((to, index): [Point, Point] => [ring[index] as Point, to]);
  return edges.some((one) => edges.some((other) => straddles(one, other) && straddles(other, one)));
}

function expectSendable(ring: Point[]): void {
  expect(ring.length).toBeLessThanOrEqual(MAX_VERTICES);
  expect(crossesItself(ring)).toBe(false);
  expect(readWktPolygons(ringToWkt(ring))).toEqual([[ring]]);
}

test('the distance to a line is to its nearest spot, an end included', () => {
  const line = [at(0, 0), at(1000, 0), at(1000, 1000)];
  const distances = [at(500, 200), at(-300, -400), at(1100, 700)].map((point) => metersToLine(point, line));
  expect(distances.map(Math.round)).toEqual([200, 500, 100]);
});

test('parts, holes and an island in a hole become one ring with the same ground', () => {
  const part = fc.record({
    shift: fc.integer({ min: -150, max: 150 }),
    vertices: fc.integer({ min: 3, max: 9 }),
    depth: fc.integer({ min: 1, max: 3 }),
    isReversed: fc.boolean(),
  });
  const property = fc.property(fc.array(part, { minLength: 1, maxLength: 6 }), (parts) => {
    const centres = parts.map(({ shift }, n) => [(n % 3) * 2400 + shift, Math.floor(n / 3) * 2400 - shift]);
    const polygons = parts.flatMap(({ vertices, depth, isReversed }, n) => {
      const [east = 0, north = 0] = centres[n] ?? [];
      const rings = [1000, 400, 150].slice(0, depth).map((radius) => circle(east, north, radius, vertices));
      const turned = isReversed ? rings.map((ring) => ring.toReversed()) : rings;
      return [turned.slice(0, 2), turned.slice(2)].filter((polygon) => polygon.length > 0);
    });
    const { ring, errorMeters } = singleRing(polygons, MAX_VERTICES) ?? expect.unreachable();
    expectSendable(ring);
    expect(errorMeters).toBe(0);
    expect(areaKm2([[ring]]) / areaKm2(polygons)).toBeCloseTo(1, 1);
    expect(centres.map(([east = 0, north = 0]) => containsPoint([[ring]], at(east, north)))).toEqual(
      parts.map(({ depth }) => depth !== 2),
    );
  });
  fc.assert(property, SEEDED);
});

test('a ring that had to be thinned says by how much', () => {
  const { ring, errorMeters } = singleRing([[circle(0, 0, 10_000, 4000)]], 41) ?? expect.unreachable();
  expect(ring).toHaveLength(41);
  // A chord of a fortieth of the circle lies 31 m inside it, and the chords are not all alike.
  expect(errorMeters).toBeGreaterThan(30);
  expect(errorMeters).toBeLessThan(130);
});

test('a corridor holds all within its width of any line, however it loops', () => {
  const spot = fc.tuple(fc.integer({ min: -100, max: 100 }), fc.integer({ min: -100, max: 100 }));
  const property = fc.property(
    fc.array(spot, { minLength: 1, maxLength: 12 }),
    fc.constantFrom(5, 50, 1000),
    fc.integer({ min: 50, max: 3000 }),
    (spots, scale, width) => {
      const line = spots.map(([east, north]) => at(east * scale, north * scale));
      const ring = corridorAround([line], width, MAX_VERTICES);
      expectSendable(ring);
      const rim = spots.flatMap(([east, north]) => circle(east * scale, north * scale, width * 0.97, 6));
      expect(rim.filter((point) => !containsPoint([[ring]], point))).toEqual([]);
    },
  );
  fc.assert(property, SEEDED);
});

test('a corridor follows the line, and not the box around it', () => {
  const ring = corridorAround([[at(0, 0), at(20_000, 0), at(20_000, 20_000)]], 1000, MAX_VERTICES);
  const spots = [at(10_000, 990), at(10_000, 1400), at(10_000, 10_000)];
  expect(spots.map((point) => containsPoint([[ring]], point))).toEqual([true, false, false]);
});

test('a cover holds parts that overlap, nest or lie apart, and little between them', () => {
  const polygons = [
    [circle(0, 0, 2000, 3000), circle(0, 0, 1500, 20)],
    [circle(0, 0, 300, 20)],
    [circle(2000, 0, 800, 20)],
    [circle(9000, 0, 500, 20)],
  ];
  const ring = coverOf(polygons, MAX_VERTICES);
  expectSendable(ring);
  expect(polygons.flat(2).filter((point) => !containsPoint([[ring]], point))).toEqual([]);
  expect(containsPoint([[ring]], at(6000, 300))).toBe(false);
});

test('a polygon that crosses itself makes no ring, and can still be covered', () => {
  const bowTie = [[[at(0, 0), at(1000, 1000), at(1000, 0), at(0, 1000), at(0, 0)]]];
  expect(singleRing(bowTie, MAX_VERTICES)).toBeUndefined();
  const ring = coverOf(bowTie, MAX_VERTICES);
  expectSendable(ring);
  expect([at(100, 500), at(900, 500)].map((point) => containsPoint([[ring]], point))).toEqual([true, true]);
});
