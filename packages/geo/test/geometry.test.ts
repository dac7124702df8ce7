import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaKm2,
  containsPoint,
  distanceMeters,
  formatPoint,
  lineToGeoJson,
  mirrorOf,
  type Point,
  polygonsToGeoJson,
  reachMeters,
  readWktLine,
  readWktPolygons,
  simplifyLine,
  simplifyPolygons,
} from '../src/index.ts';

const seeded = { seed: 1, numRuns: 150 };
const at = (lon: number, lat: number) => ({ lat, lon });
const square = (from: number, to: number) => [
  at(from, from),
  at(to, from),
  at(to, to),
  at(from, to),
  at(from, from),
];
const LAKE_WITH_ISLAND = [[square(0, 1), square(0.2, 0.8)], [square(0.4, 0.6)]];

/** A ring round a centre; it cannot cross itself whatever the radii. */
function star(radii: number[], center = at(37, 55)) {
  const ring = radii.map((radius, i) => {
    const angle = (2 * Math.PI * i) / radii.length;
    return at(center.lon + radius * Math.cos(angle), center.lat + radius * Math.sin(angle));
  });
  return [...ring, ...ring.slice(0, 1)];
}

function hasCrossing(rings: Point[][]) {
  const turn = (a: Point, b: Point, c: Point) =>
    (b.lon - a.lon) * (c.lat - a.lat) - (b.lat - a.lat) * (c.lon - a.lon);
  const edges = rings.flatMap((ring) => ring.slice(1).map((end, i) => [ring[i] as Point, end] as const));
  return edges.some(([a, b]) =>
    edges.some(([c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0),
  );
}

test('points', () => {
  expect(distanceMeters(at(0, 0), at(0, 1))).toBeCloseTo(111_195, 0);
  expect(distanceMeters(at(179.5, 60), at(-179.5, 60))).toBeCloseTo(55_597, 0);
  expect(formatPoint(at(-1e-9, 55.75580049))).toBe('lat=55.7558,lon=0');
  expect(mirrorOf(at(37, 55))).toEqual(at(55, 37));
  expect(mirrorOf(at(131, 43))).toBeUndefined();
});

test('WKT has longitude first and may carry untagged heights', () => {
  expect(readWktLine('LINESTRING(37.5 55.5 140, 38 56,39 57 0)')).toEqual([
    at(37.5, 55.5),
    at(38, 56),
    at(39, 57),
  ]);
  expect(readWktPolygons('polygon z ((0 0 1, 1 0 1, 1 1 1, 0 1 1))')).toEqual([[square(0, 1)]]);
  expect(readWktPolygons('MULTIPOLYGON EMPTY')).toEqual([]);
  const rings = LAKE_WITH_ISLAND.map(
    (polygon) => `(${polygon.map((ring) => `(${ring.map((p) => `${p.lon} ${p.lat}`)})`)})`,
  );
  expect(readWktPolygons(`MULTIPOLYGON(${rings})`)).toEqual(LAKE_WITH_ISLAND);
});

test.each([
  '',
  'POINT(1 2)',
  'LINESTRING(1 2, 3)',
  'LINESTRING(1 2, 3 4',
  'LINESTRING(1 2, 3 x)',
  'LINESTRING(1 2, 3 95)',
  'LINESTRING()',
  'POLYGON((0 0, 1 1))',
  'MULTIPOLYGON((0 0, 1 0, 1 1, 0 0))',
])('"%s" is neither a line nor a polygon', (wkt) =>
  expect([readWktLine(wkt), readWktPolygons(wkt)]).toEqual([undefined, undefined]),
);

test('any line is read back from WKT, and simplified to its budget with both ends', () => {
  const line = fc.array(fc.tuple(fc.integer({ min: -180, max: 180 }), fc.integer({ min: -90, max: 90 })), {
    minLength: 2,
    size: 'medium',
  });
  fc.assert(
    fc.property(line, fc.integer({ min: 2, max: 30 }), (positions, budget) => {
      const points = positions.map(([lon, lat]) => at(lon, lat));
      expect(readWktLine(`LINESTRING(${positions.map((position) => position.join(' '))})`)).toEqual(points);
      const simple = simplifyLine(points, budget);
      expect([simple.length, simple[0], simple.at(-1)]).toEqual([
        Math.min(budget, points.length),
        points[0],
        points.at(-1),
      ]);
    }),
    seeded,
  );
});

test('a long line keeps the tip of a there-and-back spur', () => {
  const line = Array.from({ length: 300_001 }, (_, i) =>
    at(37 + (150_000 - Math.abs(i - 150_000)) / 1e5, 55),
  );
  expect(simplifyLine(line, 3)).toEqual([at(37, 55), at(38.5, 55), at(37, 55)]);
}, 30_000);

test('area, reach and containment respect holes and islands', () => {
  expect(areaKm2([[square(0, 1)]])).toBeCloseTo(12_364, 0);
  expect(areaKm2(LAKE_WITH_ISLAND) / 12_364).toBeCloseTo(0.68, 3);
  expect(reachMeters(at(0, 0), LAKE_WITH_ISLAND)).toBe(distanceMeters(at(0, 0), at(1, 1)));
  expect([0, 0.1, 0.2, 0.3, 0.5, 2].map((x) => containsPoint(LAKE_WITH_ISLAND, at(x, 0.5)))).toEqual([
    true,
    true,
    true,
    false,
    true,
    false,
  ]);
});

test('simplified polygons stay valid', () => {
  const radii = (min: number) =>
    fc.array(
      fc.integer({ min: 0, max: 1000 }).map((n) => min * (1 + n / 2500)),
      { minLength: 12, maxLength: 50, size: 'max' },
    );
  fc.assert(
    fc.property(
      radii(0.225),
      radii(0.15),
      radii(0.1),
      fc.integer({ min: 4, max: 60 }),
      (outer, hole, island, budget) => {
        const simple = simplifyPolygons([[star(outer), star(hole)], [star(island)]], budget);
        const rings = simple.flat();
        expect(rings.flat().length).toBeLessThanOrEqual(budget);
        expect(rings.length).toBeGreaterThanOrEqual(budget >= 30 ? 3 : 1);
        expect(rings.every((ring) => ring.length >= 4 && ring[0] === ring.at(-1))).toBe(true);
        expect(hasCrossing(rings)).toBe(false);
        for (const [shell = [], ...holes] of simple)
          expect(holes.flat().every((point) => containsPoint([[shell]], point))).toBe(true);
      },
    ),
    seeded,
  );
});

test('specks do not cost the main outline its shape', () => {
  const main = [star(new Array(1000).fill(0.1))];
  const specks = Array.from({ length: 200 }, (_, i) => [
    star([1e-4, 1e-4, 1e-4, 1e-4], at(38 + i / 100, 55)),
  ]);
  const simple = simplifyPolygons([...specks, main], 100);
  expect(simple.flat(2).length).toBeLessThanOrEqual(100);
  expect(areaKm2(simple) / areaKm2([main])).toBeGreaterThan(0.98);
});

test('GeoJSON has longitude first, five decimals and the right-hand rule', () => {
  expect(lineToGeoJson([at(37.123456, 55), at(38, 56)]).coordinates).toEqual([
    [37.12346, 55],
    [38, 56],
  ]);
  const positions = (ring: Point[]) => ring.map(({ lon, lat }) => [lon, lat]);
  expect(polygonsToGeoJson([[square(0, 3).reverse(), square(1, 2)], [square(5, 5.000001)]])).toEqual({
    type: 'MultiPolygon',
    coordinates: [[positions(square(0, 3)), positions(square(1, 2).reverse())]],
  });
});
