import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { containsPoint, distanceMeters } from '../src/index.ts';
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
  [{ name: '\ufeffЗона &laquo;1&#187; &#x2116;2 R&D &copy' }, 'Зона «1» №2 R&D &copy'],
  [{ description: `${'x'.repeat(98)}🚚🚚` }, `${'x'.repeat(98)}…`],
  [{ zone_name: 'North', description: 'Free' }, 'Free'],
  [{ name_en: 'North', 'name:ru': 'Север' }, 'Север'],
  [{ NAME_0: 'Russia', area: 12 }, 'delivery'],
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
  ['an ellipse', { type: 'Ellipse', coordinates: [40, 57] }, /type "Ellipse"/],
  ['no geometry', undefined, /no geometry/],
  ['endless nesting', nested(100), /more than 8 deep/],
])('a feature with %s is refused by its number and name', (_, geometry, cause) => {
  const reading = () => read(collection([GOOD, feature({ name: 'South' }, geometry)]));
  expect(reading).toThrow(/^Feature 2 \("South"\) /);
  expect(reading).toThrow(cause);
});

test.each([
  [
    collection([GOOD, feature({ manager_name: 'Ivan' }, SQUARE, { id: 7 })]),
    /Feature 2 \(id 7\) has no name.*\["manager_name"\]/,
  ],
  [collection([GOOD], crs('urn:ogc:def:crs:EPSG::3857')), /3857.*WGS 84/],
  [collection([feature({ name: 'Depot' }, { type: 'Point', coordinates: [40, 57] })]), /no polygon.*"Depot"/],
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

test('the index agrees with a walk along every edge, at corners and on edges too', () => {
  const degrees = fc.integer({ min: 0, max: 12 });
  const ring = fc.uniqueArray(fc.tuple(degrees, degrees), { minLength: 3, maxLength: 60, selector: String });
  fc.assert(
    fc.property(fc.array(ring, { minLength: 1, maxLength: 3 }), (rings) => {
      const zones = read(polygon(...rings));
      const polygons = zones.all[0].polygons();
      const points = Array.from({ length: 625 }, (_, n) => ({
        lat: (n % 25) / 2,
        lon: Math.floor(n / 25) / 2,
      }));
      expect(points.map((point) => zones.at(point).length > 0)).toEqual(
        points.map((point) => containsPoint(polygons, point)),
      );
    }),
    { seed: 23, numRuns: 60 },
  );
});

const namesUnder = (...properties: object[]) =>
  read(collection(properties.map((own) => feature(own, SQUARE)))).names();

test.each(
  'zone_name zoneName ZONE name_kk label Зона Название_зоны Атауы الاسم iconCaption district_name Район ADM2_NAME zone_id'.split(
    ' ',
  ),
)('%s is a name', (key) => {
  const others = { city_name: 'Town', area: 1.5, manager_name: 'Ivan' };
  expect(namesUnder({ ...others, [key]: 'A' }, { ...others, area: 2.5, [key]: 'B' })).toEqual(['A', 'B']);
  expect(namesUnder({ name: 'A' }, { [key]: 'B' })).toEqual(['A', 'B']);
});

test('of several keys that may be names, the one that tells most shapes apart is taken', () => {
  const rows = ['X A', 'X B', 'Y C'].map((row) => ({ NAME_0: 'Land', NAME_1: row[0], NAME_2: row[2] }));
  expect(namesUnder(...rows)).toEqual(['A', 'B', 'C']);
  expect(() => namesUnder({ city_name: 'Town', price: 1 }, { city_name: 'Town', price: 2 })).toThrow(
    /no name/,
  );
});

describe('lines and circles', () => {
  const line = (coordinates: unknown) => ({ type: 'LineString', coordinates });
  const CENTER = { type: 'Point', coordinates: [40.5, 57.5] };
  const beside = (properties: object, geometry: unknown) =>
    read(collection([GOOD, feature(properties, geometry)]));

  test.each([
    ['closed', box(40, 57, 41, 58)],
    ['closed by hand', [...box(40, 57, 41, 58).slice(0, 4), [40.0002, 57.0001]]],
  ])('a line that is %s is a zone', (_, coordinates) => {
    const zones = beside({ name: 'Line' }, line(coordinates));
    expect([zones.at(INSIDE), zones.notices()]).toEqual([['North', 'Line'], []]);
    expect(read(line(coordinates)).at(INSIDE)).toEqual(['delivery']);
  });

  test("a closed line within its feature's previous one is a hole", () => {
    const coordinates = [box(0, 0, 9, 9), box(4, 4, 6, 6), box(20, 0, 29, 9)];
    const zones = read({ type: 'MultiLineString', coordinates });
    expect([1, 5, 25].map((lon) => zones.at({ lat: 5, lon }).length)).toEqual([1, 0, 1]);
  });

  test.each([
    [{ radius: 1500 }, CENTER],
    [{ Radius: '1 500 м' }, CENTER],
    [{ 'Радиус, км': '1,5' }, CENTER],
    [{ radiusKilometers: 1.5 }, CENTER],
    [{ radius: 1.5, units: 'kilometers' }, CENTER],
    [{}, { ...CENTER, type: 'Circle', radius: 1500 }],
  ])('%j is a circle, true to a metre', (properties, geometry) => {
    const zones = beside({ name: 'Near', ...properties }, geometry);
    for (let turn = 0; turn < 6.28; turn += 0.05) {
      const at = (step: number) => ({ lat: 57.5 + step * Math.sin(turn), lon: 40.5 + step * Math.cos(turn) });
      const degreesFor = (meters: number) => (0.02 * meters) / distanceMeters(INSIDE, at(0.02));
      expect([1499, 1501].map((meters) => zones.at(at(degreesFor(meters))).length)).toEqual([2, 1]);
    }
  });

  test.each([
    [{ name: 'X' }, line(box(40, 57, 41, 58).slice(0, 4)), /ends are 111196 m apart/, true],
    [{ name: 'X' }, line(box(400, 57, 41, 58)), /no longitude and latitude/, true],
    [{ name: 'X' }, line(undefined), /encloses nothing/, true],
    [{ stroke: 'red' }, line(box(40, 57, 41, 58)), /with no name/, true],
    [{ name: 'X', radius: 5 }, CENTER, /radius 5, which is unclear/, true],
    [{ name: 'X', radius: '1,500 km' }, CENTER, /unclear/, true],
    [{ name: 'X', radius: '500 ft' }, CENTER, /unclear/, true],
    [{ name: 'X', radius: 60, shape: 'CircleMarker' }, CENTER, /no radius/, false],
    [{ name: 'X' }, CENTER, /no radius/, false],
    [{ name: 'X' }, null, /no shape/, false],
  ])('what is no zone is named, and stops nothing: %#', (properties, geometry, cause, mayBeArea) => {
    const zones = beside(properties, geometry);
    expect([zones.names(), zones.leftOut]).toEqual([
      ['North'],
      [{ text: expect.stringMatching(cause), mayBeArea }],
    ]);
    expect(zones.notices()[0]).toContain('Feature 2');
  });

  test("a file's only polygon keeps the file's name beside a circle", () => {
    const features = [feature({ price: 1 }, SQUARE), feature({ name: 'Near', radius: 500 }, CENTER)];
    expect(read(collection(features)).names()).toEqual(['delivery', 'Near']);
  });
});

test('where latitude and longitude are alike, only several places show a swap', () => {
  const zones = read(feature({ name: 'Nalchik' }, polygon(box(43.46, 43.58, 43.5, 43.64))));
  const places = [43.59, 43.6, 43.61].map((lon) => ({ lat: 43.48, lon }));
  expect(zones.swappedFor(places)).toEqual(['Nalchik']);
  expect(zones.swappedFor(places.slice(0, 1))).toEqual([]);
  expect(zones.swappedFor([...places, { lat: 43.6, lon: 43.48 }])).toEqual([]);
});
