import { expect, test } from 'vitest';
import { building, codesOf, inSandbox, labelled, refOf } from '../places/towns.ts';
import { tokensIn } from '../support/tokens.ts';
import { collectionOf, fileOf, zoneAround } from './files.ts';

const HOME = 'Тестоград, Лесная 7';
const AWAY = 'Тестоград, Гагарина 8';
const { point } = building('Лесная улица, 7');
const ZONES = [zoneAround('Yard', point, 0.0005), zoneAround('North', point, 0.01)];
const BOTH = ['Yard', 'North'];

const withZones = async (zones = ZONES, options = {}) =>
  inSandbox({ env: { DGIS_ZONES_FILE: await fileOf(collectionOf(zones)) }, ...options });

const CALLS = [
  ['geocode_address', (address) => ({ address }), ({ items }) => items[0]],
  ['get_place', (place) => ({ place }), ({ place }) => place],
  ['reverse_geocode', (point) => ({ point }), ({ point }) => point],
  ['reverse_geocode', (point) => ({ point }), ({ items }) => items[0]],
  ['verify_places', (address) => ({ claims: [address] }), ({ results }) => results[0].place],
  ['search_places', (near) => ({ query: 'кафе', near }), ({ center }) => center],
  ['build_route', (to) => ({ points: ['Тестоград, улица Ленина 9', to] }), ({ points }) => points[1]],
  [
    'plan_trip',
    (stop) => ({ start: 'Тестоград, улица Ленина 9', stops: [stop] }),
    ({ tours }) => tours[0].stops[0].place,
  ],
  ['calculate_isochrone', (origin) => ({ origin, minutes: [5] }), ({ origin }) => origin],
  [
    'calculate_isochrone',
    (to) => ({ origin: HOME, minutes: [5], contains: [to] }),
    ({ places }) => places[0],
  ],
  [
    'calculate_distance_matrix',
    (to) => ({ origins: [HOME], destinations: [to], transport: 'walking' }),
    ({ destinations }) => destinations[0],
  ],
  [
    'render_static_map',
    (marker) => ({ markers: [marker], width: 120, height: 90 }),
    ({ markers }) => markers[0],
  ],
];

test.each(CALLS)(
  '%s says which zones hold a place, for no more requests (%#)',
  async (tool, argsFor, placeIn) => {
    const sessions = [await withZones(), await inSandbox()];
    const [zoned, plain] = await Promise.all(
      sessions.map(async ({ data }) => [
        placeIn(await data(tool, argsFor(HOME))).zones,
        placeIn(await data(tool, argsFor(AWAY))).zones,
      ]),
    );
    expect(zoned).toEqual([BOTH, []]);
    expect(plain).toEqual([undefined, undefined]);
    expect(sessions[0].requests).toHaveLength(sessions[1].requests.length);
  },
);

test('coordinates and a ref have zones too', async () => {
  const { data, requests } = await withZones();
  const given = await data('geocode_address', { address: labelled(point), trust_coordinates: true });
  expect([given.items[0].zones, requests]).toEqual([BOTH, []]);
  const ref = refOf(building('Лесная улица, 7'));
  expect((await data('geocode_address', { address: ref })).items[0].zones).toEqual(BOTH);
});

test('the hits of a search have zones', async () => {
  const { items } = await (await withZones()).data('search_places', { query: 'ресторан', near: HOME });
  const zonesOf = (title) => items.find(({ name }) => name.startsWith(title)).zones;
  expect([zonesOf('Ромашка'), zonesOf('Самовар')]).toEqual([BOTH, []]);
});

test('a claim of a house that 2GIS lacks gets no zones from its neighbours', async () => {
  const { results } = await (await withZones()).data('verify_places', { claims: ['Тестоград, Лесная 13'] });
  expect(results).toMatchObject([{ verdict: 'not_found', candidates: expect.any(Array) }]);
  expect(JSON.stringify(results)).not.toContain('"zones"');
});

test.each([
  ['geocode_address', (address) => ({ address })],
  ['get_place', (place) => ({ place })],
  ['verify_places', (address) => ({ claims: [address] })],
])('%s warns that the zones of a street are those of one point', async (tool, argsFor) => {
  const street = argsFor('Тестоград, Лесная улица');
  const { data } = await withZones();
  expect(codesOf(await data(tool, street))).toContain('center_only');
  expect(codesOf(await data(tool, argsFor(HOME)))).not.toContain('center_only');
  expect(codesOf(await (await inSandbox()).data(tool, street))).not.toContain('center_only');
});

test.each(['mcp-2gis', 'mcp-2gis-geo-search', 'mcp-2gis-routing'])(
  '%s names the zones in its instructions and in a description',
  async (server) => {
    const { client, tools } = await withZones(ZONES, { server });
    expect(client.getInstructions()).toContain('"Yard", "North"');
    expect(tools.find(({ name }) => name === 'geocode_address').description).toContain('"Yard", "North"');
  },
);

test('a thousand overlapping zones with long names fit every limit, and a resource lists them all', async () => {
  const names = Array.from({ length: 1000 }, (_, n) => `${n} ${'Зона бесплатной доставки '.repeat(3)}.`);
  const { client, tools, data } = await withZones(names.map((name) => zoneAround(name, point, 1)));
  expect(client.getInstructions().length).toBeLessThanOrEqual(2048);
  expect(Math.max(...tools.map(({ description }) => description.length))).toBeLessThanOrEqual(1024);
  const { contents } = await client.readResource({ uri: 'mcp-2gis://zones' });
  expect(JSON.parse(contents[0].text).zones).toEqual(names);

  for (const [tool, args] of [
    ['verify_places', { claims: Array(50).fill(HOME) }],
    ['search_places', { query: 'кофейня', near: HOME, limit: 50 }],
    ['calculate_isochrone', { origin: HOME, minutes: [5], contains: Array(100).fill(HOME) }],
    ['build_route', { points: Array(5).fill([HOME, AWAY]).flat() }],
  ]) {
    const result = await data(tool, args);
    expect(tokensIn(JSON.stringify(result)), tool).toBeLessThan(20_000);
    expect(codesOf(result), tool).toContain('truncated');
  }
});

test('a file with latitude first is noticed at a place that it should hold', async () => {
  const { data } = await withZones([zoneAround('Yard', { lat: point.lon, lon: point.lat }, 0.0005)]);
  expect(codesOf(await data('geocode_address', { address: HOME }))).toContain('zones_maybe_swapped');
  expect((await data('geocode_address', { address: AWAY })).warnings).toBeUndefined();
});
