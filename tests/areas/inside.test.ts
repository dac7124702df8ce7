import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { building, business, codesOf, inSandbox, labelled, refOf } from '../places/towns.ts';
import { catalogItems, nothingFound, scripted } from '../support/index.ts';
import { collectionOf, fileOf, zoneAround } from '../zones/files.ts';
import { at, catalogOf, idsOf, shop, times, unitsOf } from './stand-in.ts';

const MALL = building('улица Ленина, 40');
const refsOf = ({ items }) => items.map(({ ref }) => ref).sort();
const businessesIn = (isInside) => world.businesses.filter(isInside).map(refOf).sort();

test.each([
  ['its address', 'Тестоград, улица Ленина 40'],
  ["the mall's ref", refOf(business('Галерея'))],
  ["a tenant's name", 'Иллюзион'],
  ['coordinates in it', labelled(MALL.point)],
])('a building is searched by %s', async (_, inside) => {
  const session = await inSandbox({ key: { plan: 'demo' } });
  expect(refsOf(await session.data('search_places', { inside }))).toEqual(
    businessesIn((each) => each.building === MALL),
  );
  expect((await session.data('search_places', { inside, query: 'кофейня' })).total).toBe(1);
});

test.each([
  ['Заречный район, Тестоград', ({ point, town }) => town.name === 'Тестоград' && point.lat > 57.3088],
  ['микрорайон Самал-2, Тестоград', ({ addressName }) => addressName.startsWith('микрорайон Самал-2')],
])('%s lists its businesses', async (inside, isInside) => {
  const session = await inSandbox({ key: { plan: 'demo' } });
  const result = await session.data('search_places', { inside, limit: 50 });
  expect([refsOf(result), result.complete, result.inside.match]).toEqual([
    businessesIn(isInside),
    true,
    'area',
  ]);
});

test.each(['Тестоград, Садовая улица', 'lat=57.3,lon=40.2'])('%s has no inside', async (inside) => {
  const session = await inSandbox();
  expect(await session.refusal('search_places', { inside })).toMatchObject({
    code: 'invalid_argument',
    next_step: expect.stringContaining('near'),
  });
});

const ringAround = (east, north, radius, vertices) =>
  times(vertices + 1, (n) => (2 * Math.PI * (n % vertices)) / vertices)
    .map((angle) => at(east + radius * Math.cos(angle), north + radius * Math.sin(angle)))
    .map(({ lat, lon }) => [lon, lat]);
const zoneOf = (name, ...coordinates) => ({
  type: 'Feature',
  properties: { name },
  geometry: { type: 'MultiPolygon', coordinates },
});
const envOf = async (...zones) => ({ DGIS_ZONES_FILE: await fileOf(collectionOf(zones)) });

test.each([
  ['a hole', [[ringAround(0, 0, 1000, 30), ringAround(0, 0, 300, 30)]], [2, 3]],
  ['thousands of vertices', [[ringAround(0, 0, 1000, 5000)]], [1, 2, 3]],
  [
    'parts that overlap or lie apart',
    [[ringAround(0, 0, 1000, 30)], [ringAround(500, 0, 300, 30)], [ringAround(20_000, 0, 500, 30)]],
    [1, 2, 3, 5],
  ],
])('a zone with %s is searched exactly, in one request', async (_, polygons, ids) => {
  const shops = [
    shop(1, 0, 0),
    shop(2, 500, 0),
    shop(3, 0, 990),
    shop(4, 0, 1010),
    shop(5, 20_000, 0),
    shop(6, 9000, 0),
  ];
  const session = await scripted(
    { places: catalogOf(shops) },
    { env: await envOf(zoneOf('Центр', ...polygons)) },
  );
  const result = await session.data('search_places', { query: 'аптека', inside: 'центр' });
  expect([idsOf(result), result.total, result.complete, result.zone]).toEqual([
    ids,
    ids.length,
    true,
    'Центр',
  ]);
  expect(unitsOf(session)).toEqual({ places: 1 });
  expect(session.standIn.requests[0].url.length).toBeLessThan(8000);
});

test('beside a zone, near gives distances and its radius still bounds', async () => {
  const env = await envOf(zoneOf('A', [ringAround(0, 0, 1000, 30)]));
  const session = await scripted(
    { places: catalogOf([shop(1, -900, 0), shop(2, 800, 0), shop(3, 1100, 0)]) },
    { env },
  );
  const result = await session.data('search_places', {
    query: 'аптека',
    inside: 'A',
    near: at(900, 0),
    radius: 500,
    trust_coordinates: true,
  });
  expect(result.items).toMatchObject([{ ref: '2gis:2', distance_meters: 100, zones: ['A'] }]);
});

test('without a query, a small zone is listed whole, and a large one says that it is not', async () => {
  const session = await inSandbox({
    env: await envOf(zoneAround('Small', MALL.point, 0.0005), zoneAround('Large', MALL.point, 0.05)),
  });
  const small = await session.data('search_places', { inside: 'Small' });
  expect([refsOf(small), small.complete]).toEqual([businessesIn((each) => each.building === MALL), true]);
  const large = await session.data('search_places', { inside: 'Large' });
  expect([large.items.length, large.complete, codesOf(large)]).toEqual([
    10,
    false,
    expect.arrayContaining(['total_is_minimum']),
  ]);
  expect(large.warnings.at(-1).message).toContain('Add query');
  expect((await session.refusal('search_places', { inside: 'Smalll zone' })).next_step).toMatch(
    /Small.*Large/,
  );
});

test('a misspelt zone that 2GIS takes for some place brings the names of the zones', async () => {
  const session = await scripted(
    { places: catalogItems([shop(1, 0, 0, { address: { building_id: '7' } })]), geocoder: nothingFound },
    { env: await envOf(zoneAround('Здоровье плюс 2', MALL.point, 0.05)) },
  );
  const result = await session.data('search_places', { query: 'аптека', inside: 'Здоровье плюс' });
  expect([result.zone, result.inside.match]).toEqual([undefined, 'unverified']);
  expect(result.warnings).toContainEqual({
    code: 'unverified',
    message: expect.stringContaining('"Здоровье плюс 2"'),
  });
});
