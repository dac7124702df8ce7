import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readZones } from '../src/zones/index.ts';

const box = <T>(west: T, south: T, east: T, north: T) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];
const polygon = (...coordinates: unknown[]) => ({ type: 'Polygon', coordinates });
const feature = (properties: unknown, geometry: unknown, more = {}) => ({
  type: 'Feature',
  properties,
  geometry,
  ...more,
});
const collection = (features: unknown[], more = {}) => ({ type: 'FeatureCollection', features, ...more });
const read = (geoJson: unknown) => readZones(geoJson, 'delivery');
const crs = (name: string) => ({ crs: { type: 'name', properties: { name } } });

const SQUARE = polygon(box(40, 57, 41, 58));
const INSIDE = { lat: 57.5, lon: 40.5 };
const GOOD = feature({ name: 'North' }, SQUARE);

describe('which zones hold a point', () => {
  const zones = read(
    collection([
      feature({ name: 'Ring' }, polygon(box(0, 0, 10, 10), box(4, 4, 6, 6))),
      feature(
        { name: 'Two' },
        { type: 'MultiPolygon', coordinates: [[box(8, 8, 12, 12)], [box(20, 0, 22, 2)]] },
      ),
      feature({ name: 'Ring' }, polygon(box(30, 0, 31, 1))),
    ]),
  );

  test.each([
    ['one zone', 1, 1, ['Ring']],
    ['a hole', 5, 5, []],
    ["a hole's edge", 4, 5, ['Ring']],
    ['a corner', 0, 0, ['Ring']],
    ['an overlap', 9, 9, ['Ring', 'Two']],
    ['a second part', 21, 1, ['Two']],
    ['between the parts', 15, 5, []],
    ['a second feature of one name', 30.5, 0.5, ['Ring']],
    ['the mirror of a point inside', 1, 21, []],
  ])('%s', (_, lon, lat, names) => {
    expect(zones.at({ lat, lon })).toEqual(names);
  });

  test('a slanted edge is followed, whichever way the ring winds and whether or not it is closed', () => {
    const triangle = [
      [0, 0],
      [100, 0],
      [0, 50],
    ];
    const degrees = fc.integer({ min: -10, max: 80 });
    fc.assert(
      fc.property(degrees, degrees, fc.boolean(), (lon, lat, isClockwise) => {
        const held = read(polygon(isClockwise ? triangle.toReversed() : triangle)).at({ lat, lon });
        expect(held.length > 0).toBe(lon >= 0 && lat >= 0 && lon + 2 * lat <= 100);
      }),
      { seed: 14 },
    );
  });
});

test.each([
  [
    'geojson.io, with a marker and a line',
    collection([
      feature({}, { type: 'Point', coordinates: [40, 57] }),
      feature({}, { type: 'LineString', coordinates: box(40, 57, 41, 58) }),
      feature({ stroke: '#555555', name: 'North' }, SQUARE, { id: 0 }),
    ]),
  ],
  [
    'Yandex Map Constructor',
    collection([feature({ description: '<b>North</b><br/>', fill: '#ed4543' }, SQUARE, { id: 0 })], {
      metadata: { name: 'Delivery', creator: 'Yandex Map Constructor' },
    }),
  ],
  [
    'QGIS, from a KML layer with heights and an empty row',
    collection(
      [
        feature({ Name: null }, null),
        feature({ Name: null }, { type: 'MultiPolygon', coordinates: [] }),
        feature(
          { description: 'Free', Name: 'North' },
          { type: 'MultiPolygon', coordinates: [[box(40, 57, 41, 58).map((position) => [...position, 0])]] },
        ),
      ],
      crs('urn:ogc:def:crs:OGC:1.3:CRS84'),
    ),
  ],
  ['a file that names EPSG:4326', collection([GOOD], crs('urn:ogc:def:crs:EPSG::4326'))],
  ['a database that quotes numbers', feature({ name: 'North' }, polygon(box('40.0', '57', '41', '58')))],
  ['a script that lists the features alone', [GOOD]],
  ['a layer with Russian columns', feature({ id: 1, Название: 'North' }, SQUARE)],
  ['pandas, with an empty cell', feature({ name: Number.NaN, title: 'North' }, SQUARE)],
  ['a bare Feature', feature({ name: ' ', title: 'North', description: 'Free' }, SQUARE)],
  [
    'a collection of geometries',
    feature({ name: 'North' }, { type: 'GeometryCollection', geometries: [{ type: 'Point' }, SQUARE] }),
  ],
])('a file is read as saved by: %s', (_, geoJson) => {
  const zones = read(geoJson);
  expect([zones.names(), zones.at(INSIDE)]).toEqual([['North'], ['North']]);
});

test.each([
  [{ name: 3 }, '3'],
  [{ description: 'Zone&nbsp;1<br>Tom &amp; Co,\n<5 km>' }, 'Zone 1 Tom & Co, <5 km>'],
  [{ description: 'x'.repeat(500) }, `${'x'.repeat(99)}…`],
  [null, 'delivery'],
])('the name of %j', (properties, name) => {
  expect(read(feature(properties, SQUARE)).names()).toEqual([name]);
});

test('polygons that were only drawn are one zone, and those that a property tells apart need names', () => {
  const drawn = (...properties: object[]) =>
    read(collection(properties.map((own, n) => feature(own, polygon(box(40 + n, 57, 41 + n, 58))))));
  const zones = drawn({}, { fill: '#ed4543', 'stroke-width': '5', description: '' });
  expect([zones.names(), zones.at({ lat: 57.5, lon: 41.5 })]).toEqual([['delivery'], ['delivery']]);
  expect(() => drawn({ price: 100 }, { price: 200 })).toThrow(/Feature 1 has no name.*price/);
  expect(() => drawn({ name: 'North' }, {})).toThrow(/Feature 2 has no name/);
});

test('a name is found in any letter case, unless that is all that tells two zones apart', () => {
  const zones = read(collection(['Посёлок 1', 'A', 'a'].map((name) => feature({ name }, SQUARE))));
  const found = [' поселок-1', 'A', 'a', 'Посёлок 2'].map((name) => zones.named(name)?.name);
  expect(found).toEqual(['Посёлок 1', 'A', 'a', undefined]);
});

test('a name may come in quotes or with the word for a zone, unless that is a name itself', () => {
  const zones = read(collection(['Центр', 'North', '1', 'Зона 1'].map((name) => feature({ name }, SQUARE))));
  const asked = ['зона «Центр»', 'the North zone', 'зона 1', 'Промзона Центр'];
  expect(asked.map((name) => zones.named(name)?.name)).toEqual(['Центр', 'North', 'Зона 1', undefined]);
});

const nested = (depth: number): object =>
  depth === 0 ? SQUARE : { type: 'GeometryCollection', geometries: [nested(depth - 1)] };

test.each([
  ['metres', polygon(box(4475043, 7821694, 4476000, 7822000)), /\[4475043, 7821694\].*out of range.*WGS 84/],
  ['latitude first', polygon(box(43, 131, 44, 132)), /\[43, 131\].*may be swapped/],
  ['a missing number', polygon(box(null, 57, 41, 58)), /\[null,57\] where a position belongs/],
  [
    'a missing level of brackets',
    { type: 'Polygon', coordinates: box(40, 57, 41, 58) },
    /40 where a position/,
  ],
  ['no coordinates', { type: 'Polygon' }, /nothing where a list of rings/],
  ['two corners', polygon(box(40, 57, 41, 57)), /fewer than three corners/],
  ['a circle', { type: 'Circle', coordinates: [40, 57] }, /type "Circle"/],
  ['no geometry', undefined, /no geometry/],
  ['endless nesting', nested(100), /more than 8 deep/],
])('a feature with %s is refused by its number and name', (_, geometry, cause) => {
  const reading = () => read(collection([GOOD, feature({ name: 'South' }, geometry)]));
  expect(reading).toThrow(/^Feature 2 \("South"\) /);
  expect(reading).toThrow(cause);
});

test.each([
  [
    collection([GOOD, feature({ zone: 'South' }, SQUARE, { id: 7 })]),
    /Feature 2 \(id 7\) has no name.*\["zone"\]/,
  ],
  [collection([GOOD], crs('urn:ogc:def:crs:EPSG::3857')), /3857.*WGS 84/],
  [collection([feature({ name: 'Depot' }, { type: 'Point', coordinates: [40, 57] })]), /no polygon/],
  [
    collection(['a', 'b'].map((end) => feature({ name: 'x'.repeat(100) + end }, SQUARE))),
    /Feature 2.*long name/,
  ],
  [collection(Array.from({ length: 10_001 }, (_, name) => feature({ name }, SQUARE))), /limit is 10000/],
  [{ type: 'Topology', objects: {} }, /TopoJSON/],
  [{ zones: [] }, /not GeoJSON/],
  [null, /not GeoJSON/],
])('a file that cannot be used is refused with the cause: %#', (geoJson, cause) => {
  expect(() => read(geoJson)).toThrow(cause);
});
