import { expect, test } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';
import { catalogError, catalogItems, raw, scripted } from '../support/index.ts';
import { cells, zoneOf, zones } from '../support/samples.ts';
import { tokensIn } from '../support/tokens.ts';
import { at, catalogOf, gridMatrix, shop, square, times, unitsOf } from './stand-in.ts';

const HERE = { places: [at(0, 0)], categories: ['аптека'], trust_coordinates: true };
const ASK = { ...HERE, within_minutes: 10, transport: 'walking' };

const isochroneOf = (polygons) => zones({ duration: 600, geometry: `MULTIPOLYGON(${polygons})` });
const around = (shops, script = {}, options = {}) =>
  scripted(
    {
      isochrone: isochroneOf(`(${square(0, 0, 800)})`),
      places: catalogOf(shops),
      matrix: gridMatrix,
      ...script,
    },
    options,
  );
const entriesOf = ({ areas }) => areas.flatMap(({ categories }) => categories);

test('the count takes in every part of the zone and none of its holes, past the first page', async () => {
  const cluster = (count, first, east) => times(count, (n) => shop(first + n, east + n, 50 + n));
  const shops = [
    ...cluster(12, 100, -300),
    ...cluster(7, 200, 500),
    ...cluster(5, 300, 1500),
    ...cluster(3, 400, 3000),
  ];
  const isochrone = isochroneOf(`(${square(0, 0, 800)}, ${square(500, 0, 150)}), (${square(3000, 0, 300)})`);
  const session = await around(shops, { isochrone });
  expect(entriesOf(await session.data('compare_areas', ASK))).toMatchObject([{ count: 15, complete: true }]);
  expect(unitsOf(session)).toEqual({ isochrone: 1, places: 1, matrix: 3 });
});

test('the nearest is the quickest to reach, not the one across the river', async () => {
  const matrix = cells((_, to) => ({ distance: 1, duration: to.lat > 57.3 ? 590 : 200 }));
  const session = await around([shop(1, 0, 100), shop(2, 0, -250)], { matrix });
  const [{ nearest }] = entriesOf(await session.data('compare_areas', ASK));
  expect(nearest).toMatchObject({ ref: '2gis:2', distance_meters: 250, duration_seconds: 200 });
});

test.each([{ transport: 'driving' }, { departure_time: '08:30' }])(
  'with %j, the nearest within a radius is timed too',
  async (travel) => {
    // The first is closer in a straight line, and farther along the grid of streets.
    const session = await around([shop(1, 200, 200), shop(2, 0, 300), shop(3, 0, 700)]);
    const result = await session.data('compare_areas', { ...HERE, radius: 500, ...travel });
    expect(result).toMatchObject({ radius_meters: 500, transport: 'driving' });
    expect(entriesOf(result)).toMatchObject([{ count: 2, nearest: { ref: '2gis:2', duration_seconds: 30 } }]);
    expect([codesOf(result), unitsOf(session)]).toEqual([[], { places: 1, matrix: 2 }]);
  },
);

const slowBeyond = (north) =>
  cells((_, to) => ({ distance: 1, duration: to.lat > at(0, north).lat ? 1140 : 600 }));

test.each([
  ['driving', 1, 0, { count: 0, complete: true }, [], 1],
  ['driving', 8, 55, { count: 5, complete: true, nearest: expect.anything() }, [], 8],
  ['driving', 14, 55, { count: 14, complete: false, nearest: expect.anything() }, ['zone_optimistic'], 3],
  ['walking', 8, 0, { count: 5, complete: false }, ['zone_optimistic'], 3],
])(
  'by %s, of %i places none that a route contradicts is counted as sure',
  async (transport, count, north, entry, codes, units) => {
    const session = await around(
      times(count, (n) => shop(n + 1, 0, 10 + 10 * n)),
      { matrix: slowBeyond(north) },
    );
    const result = await session.data('compare_areas', { ...ASK, transport });
    expect([entriesOf(result), codesOf(result), unitsOf(session).matrix]).toEqual([
      [{ query: 'аптека', ...entry }],
      codes,
      units,
    ]);
  },
);

test('under a cap on units, the smallest kinds are routed whole', async () => {
  const shops = (count, east) => catalogOf(times(count, (n) => shop(east + n, east, 10 * n)));
  const places = (response, request) =>
    (request.query.q === 'школа' ? shops(5, 100) : shops(9, 200))(response, request);
  const session = await around([], { places }, { env: { DGIS_MAX_UNITS_PER_CALL: '10' } });
  const result = await session.data('compare_areas', {
    ...ASK,
    categories: ['аптека', 'школа'],
    transport: 'driving',
  });
  expect([entriesOf(result).map(({ complete }) => complete), unitsOf(session).matrix]).toEqual([
    [false, true],
    8,
  ]);
});

test('a radius costs only searches, each distinct one once', async () => {
  const session = await around([shop(1, 0, 400), shop(2, 0, 300), shop(3, 0, 700)]);
  const result = await session.data('compare_areas', {
    ...HERE,
    places: [at(0, 0), at(0, 0)],
    categories: ['аптека', 'аптека'],
    radius: 500,
  });
  expect(entriesOf(result)).toMatchObject(
    Array(4).fill({ count: 2, complete: true, nearest: { ref: '2gis:2' } }),
  );
  expect(unitsOf(session)).toEqual({ places: 1 });
});

test.each([
  [10, { count: 4, complete: true }],
  [38, { count: 4, complete: false }],
])('where 2GIS counts %i with some beyond the radius, only those inside count', async (total, entry) => {
  const session = await around([], {
    places: catalogItems(
      times(10, (n) => shop(n + 1, 0, 160 * n)),
      total,
    ),
  });
  expect(entriesOf(await session.data('compare_areas', { ...HERE, radius: 500 }))).toMatchObject([entry]);
});

test('an outline that cannot be sent as it is makes no count complete', async () => {
  const session = await around([shop(1, 0, 0)], { isochrone: zones(zoneOf(10, 3000)) });
  const result = await session.data('compare_areas', ASK);
  expect([entriesOf(result)[0].complete, codesOf(result)]).toEqual([false, ['total_inexact']]);
  expect(Math.max(...session.standIn.requests.map(({ url }) => url.length))).toBeLessThan(8000);
});

test.each([
  [3, { count: 3, complete: true }],
  [14, { count: 10, complete: false }],
])(
  'parts that overlap are searched by a wider outline, so of %i only those seen count',
  async (count, entry) => {
    const isochrone = isochroneOf(`(${square(0, 0, 800)}), (${square(500, 500, 800)})`);
    const session = await around(
      times(count, (n) => shop(n + 1, 100 + n, 100)),
      { isochrone },
    );
    expect(entriesOf(await session.data('compare_areas', ASK))).toMatchObject([entry]);
  },
);

test('a failed search or zone has no count, and loses no other', async () => {
  const catalog = catalogOf([shop(1, 0, 100)]);
  const refused = catalogError(400, 'paramIsOutsideSet', 'no');
  const zone = isochroneOf(`(${square(0, 0, 800)})`);
  const session = await around([], {
    places: (response, request) => (request.query.q === 'школа' ? refused : catalog)(response, request),
    isochrone: (response, request) => (request.body.start.lat > 57.3 ? zones() : zone)(response, request),
  });
  const result = await session.data('compare_areas', {
    ...ASK,
    places: [at(0, 0), at(0, 500)],
    categories: ['аптека', 'школа'],
  });
  expect(entriesOf(result)).toEqual([
    { query: 'аптека', count: 1, complete: true, nearest: expect.anything() },
    { query: 'школа', complete: false, error: 'upstream_rejected' },
    { query: 'аптека', complete: false, error: 'route_not_found' },
    { query: 'школа', complete: false, error: 'route_not_found' },
  ]);
  expect(codesOf(result)).toEqual(['counts_failed', 'counts_failed']);
  expect((await session.refusal('compare_areas', { ...ASK, categories: ['школа'] })).code).toBe(
    'upstream_rejected',
  );
});

test('without travel times the counts stand, and the gap is said', async () => {
  const session = await around([shop(1, 0, 100)], { matrix: raw(422, 'no') });
  const result = await session.data('compare_areas', ASK);
  const [{ count, nearest }] = entriesOf(result);
  expect([count, nearest.distance_meters, nearest.duration_seconds]).toEqual([1, 100, undefined]);
  expect(codesOf(result)).toEqual(['requests_failed']);
});

test.each([
  [{ radius: 500 }, {}],
  [{ within_minutes: undefined }, {}],
  [{ categories: ['a', 'b', 'c'], places: [at(0, 0), at(0, 100)] }, { DGIS_MAX_UNITS_PER_CALL: '5' }],
])('%j is refused before any request', async (change, env) => {
  const session = await around([], {}, { env });
  expect((await session.refusal('compare_areas', { ...ASK, ...change })).code).toBe('invalid_argument');
  expect(session.standIn.requests).toEqual([]);
});

test('the largest call stays under 20,000 tokens', async () => {
  const wordy = 'Межрегиональный лечебно-диагностический центр имени Ж. Ъ. Щёкина-Кротова, '.repeat(6);
  const session = await around([shop('70000001000010000', 1, 1, { name: wordy, address_name: wordy })]);
  const categories = times(8, (n) => `${n}${wordy}`.slice(0, 100));
  const result = await session.data('compare_areas', {
    ...ASK,
    places: times(10, (n) => at(n, 0)),
    categories,
  });
  expect(entriesOf(result)).toHaveLength(80);
  expect(tokensIn(JSON.stringify(result))).toBeLessThan(20_000);
});

test('a place that cannot be resolved loses no other row, and a count is of whole words', async () => {
  const session = await inSandbox({ key: { plan: 'demo' } });
  const result = await session.data('compare_areas', {
    places: ['Тестоград, улица Ленина 13', 'Тестоград, улица Ленина 15'],
    categories: ['банк', 'кафе, аптека'],
    radius: 2000,
  });
  expect(result.areas).toMatchObject([
    { place: { error: { code: 'place_inexact' } }, categories: [] },
    {
      categories: [
        { count: 1, complete: true },
        { count: 0, complete: false },
      ],
    },
  ]);
  expect(codesOf(result)).toEqual(['places_unresolved', 'nothing_found']);
});

test.each(['driving', 'bicycle', 'public_transport'])(
  'the sandbox takes the outline of a zone by %s',
  async (transport) => {
    const session = await inSandbox({ now: () => new Date('2026-03-02T12:00:00+03:00') });
    const places = ['Тестоград, улица Ленина 15', 'Тестоград, Речная набережная 14'];
    const result = await session.data('compare_areas', {
      places,
      categories: ['кофейня'],
      within_minutes: 15,
      transport,
      departure_time: '12:30',
    });
    expect(entriesOf(result).map(({ count }) => count > 10)).toEqual([true, true]);
    expect(codesOf(result)).not.toContain('zone_optimistic');
  },
);

test('kinds written as one text are taken as a list, and a district is said to stand for its centre', async () => {
  const session = await inSandbox();
  const ask = { places: ['Заречный район, Тестоград'], radius: 1000 };
  const result = await session.data('compare_areas', { ...ask, categories: 'школа, аптека' });
  expect(result).toEqual(await session.data('compare_areas', { ...ask, categories: ['школа', 'аптека'] }));
  expect(codesOf(result)).toEqual(['center_only']);
  const tooMany = await session.refusal('compare_areas', { ...ask, categories: 'a,b,c,d,e,f,g,h,i' });
  expect(tooMany.message).toContain('at most 8');
});
