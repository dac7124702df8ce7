import { expect, test } from 'vitest';
import { world } from '../src/index.ts';
import { mapObjects } from '../src/world/world.ts';
import { connect, house } from './client.ts';

const [PLACES, GEOCODE, BY_ID] = ['/3.0/items', '/3.0/items/geocode', '/3.0/items/byid'];
const { get } = await connect({
  keys: {
    demo: { plan: 'demo' },
    blocked: { plan: 'paid', blocked: true },
    geo: { plan: 'paid', services: ['geocoder'] },
  },
});
const fields = 'items.search_attributes.dgis_address_details';

test('ids are unique, and no double holds one', () => {
  expect(new Set(mapObjects.map(({ id }) => id)).size).toBe(mapObjects.length);
  expect(mapObjects.filter(({ id }) => BigInt(Number(id)) === BigInt(id))).toEqual([]);
});

test('the Russian towns share at least 40 addresses', () => {
  const names = (town: string) =>
    world.buildings.filter((b) => b.town.name === town).map((b) => b.addressName);
  const west = new Set(names('Тестоград'));
  expect(names('Примерск').filter((name) => west.has(name)).length).toBeGreaterThanOrEqual(40);
});

test.each([
  ['Тестоград, улица Ленина, 7', 'Тестоград, улица Ленина, 7', 'exact'],
  ['199001, г. Тестоград, ул. Ленина, д. 7, корп. 2, кв. 15', 'Тестоград, улица Ленина, 7 к2', 'exact'],
  ['Тестоград, пр-т Ленина 7', 'Тестоград, проспект Ленина, 7', 'exact'],
  ['Primersk, ulitsa Lenina 12a', 'Примерск, улица Ленина, 12а', 'exact'],
  ['Тестоград, Гагрина 8', 'Тестоград, улица Гагарина, 8', 'exact'],
  ['Тестоград, мкр Самал-2, 33Б', 'Тестоград, микрорайон Самал-2, 33Б', 'exact'],
  ['Тестоград, Мира 36', 'Тестоград, улица Пушкина, 35 / проспект Мира, 36', 'exact'],
  ['Сэмплтон, 12a Main St', 'Sampleton, 12a, Main Street', 'exact'],
  ['Тестоград, улица Чехова 5', 'Примерск, улица Чехова, 5', 'exact'],
  ['Тестоград, Садовая 3', 'Тестоград, Садовая улица, 3 ст1', 'number'],
  ['Тестоград, улица Ленина 13', 'Тестоград, улица Ленина, 12', 'near'],
  ['Тестоград, Садовая улица 200', 'Тестоград, Садовая улица', 'street'],
  ['Галерея', 'Тестоград, Галерея', 'other'],
])('geocodes %s', async (q, full_name, precision) => {
  const { result } = await get(GEOCODE, { q, fields });
  expect(result.items[0]).toMatchObject({
    full_name,
    search_attributes: { dgis_address_details: { precision } },
  });
});

test('the geocoder finds an address with no town only beside a position or within a bound', async () => {
  const q = 'улица Чехова, 5';
  const { id, town } = house(q, 'Примерск');
  expect((await get(GEOCODE, { q })).meta.code).toBe(404);
  expect((await get(GEOCODE, { q, location: '40.78,57.3' })).result.items[0].id).toBe(id);
  expect((await get(GEOCODE, { q, city_id: town.id })).result.items[0].id).toBe(id);
});

test('a building has an outline, and a business only a point', async () => {
  const { result } = await get(PLACES, {
    q: 'Галерея',
    fields: 'items.geometry.hover,items.geometry.centroid',
  });
  const geometryOf = (type: string) => result.items.find((item) => item.type === type).geometry;
  expect(geometryOf('building')).toEqual({
    hover: expect.stringMatching(/^POLYGON\(\(/),
    centroid: expect.stringMatching(/^POINT\(/),
  });
  expect(geometryOf('branch').hover).toBe(geometryOf('branch').centroid);
});

test('every tenth building is found first by its own address', async () => {
  for (const { id, town, addresses } of world.buildings.filter((_, index) => index % 10 === 0)) {
    const q = `${town.name}, ${addresses[0]?.street}, ${addresses[0]?.number}`;
    expect((await get(GEOCODE, { q })).result.items[0].id, q).toBe(id);
  }
});

test('every business is found first by its name and address', async () => {
  for (const { id, name, town, building } of world.businesses) {
    const q = `${name}, ${town.name}, ${building.addresses[0]?.street} ${building.addresses[0]?.number}`;
    expect((await get(PLACES, { q })).result.items[0].id, q).toBe(id);
  }
});

test("a street's ordinal is not taken for a house", async () => {
  expect((await get(GEOCODE, { q: 'Тестоград, 2-я Заводская 1' })).result.total).toBe(1);
});

test('an address outranks a name made of the same words', async () => {
  expect((await get(PLACES, { q: 'Sampleton, 1 Airport Road' })).result.items[0].name).toBe(
    '1, Airport Road',
  );
});

test('only Places knows businesses and stations', async () => {
  expect((await get(PLACES, { q: 'Тестоград вокзал' })).result.items[0].name).toBe('Тестоград-Главный');
  expect((await get(GEOCODE, { q: 'Зерно' })).meta.code).toBe(404);
});

test('fields come only on request, and unknown ids are passed over', async () => {
  const { id, point } = house('улица Ленина, 7');
  expect((await get(BY_ID, { id })).result.items[0]).not.toHaveProperty('point');
  const { result } = await get(BY_ID, { id: `1,${id}`, fields: 'items.point,items.timezone_offset' });
  expect(result.items).toMatchObject([{ id, point, timezone_offset: 180 }]);
});

test('pages add up to the total, in the order asked', async () => {
  const query = {
    q: 'кофейня',
    point: '40.2,57.3',
    radius: 1500,
    sort: 'rating',
    fields: 'items.reviews',
    key: 'demo',
  };
  const pages = await Promise.all([1, 2, 3].map((page) => get(PLACES, { ...query, page })));
  const ratings = pages.flatMap(({ result }) => result.items).map((item) => item.reviews.general_rating ?? 0);
  expect(ratings).toHaveLength(pages[0].result.total);
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
});

test('reverse geocoding finds a building only under the point, unless given a radius', async () => {
  const { id, point } = house('улица Ленина, 15');
  expect((await get(GEOCODE, point)).result.items).toMatchObject([
    { id },
    { subtype: 'district' },
    { subtype: 'city' },
  ]);
  const yard = { lat: point.lat + 0.0006, lon: point.lon, type: 'building' };
  expect((await get(GEOCODE, yard)).meta.code).toBe(404);
  expect((await get(GEOCODE, { ...yard, radius: 300 })).result.items[0].id).toBe(id);
});

test.each([
  [{ key: 'wrong' }, 403, 'forbidden'],
  [{ key: 'geo' }, 403, 'forbidden'],
  [{ key: 'blocked' }, 403, 'apiKeyIsBlocked'],
  [{ key: 'demo', page_size: 11 }, 400, 'paramIsOutsideSet'],
  [{ key: 'demo', page: 6 }, 400, 'paramIsOutsideSet'],
  [{ type: 'house' }, 400, 'paramIsOutsideSet'],
  [{ point: '40.2,57.3', radius: 50_001 }, 400, 'paramIsOutsideSet'],
  [{ lat: 57.3 }, 400, 'paramIsEmpty'],
  [{ q: 'Москва, Тверская 7' }, 404, 'itemNotFound'],
  [{ point: '57.3,40.2', radius: 5000 }, 404, 'itemNotFound'],
])('refuses %o inside HTTP 200', async (query, code, type) => {
  expect(await get(PLACES, { q: 'аптека', ...query })).toMatchObject({
    http: 200,
    meta: { code, error: { type } },
  });
});

test('takes the documented radius, and ignores unknown parameters', async () => {
  expect((await get(PLACES, { q: 'аптека', point: '40.2,57.3', radius: 50_000, Sort: 'x' })).meta.code).toBe(
    200,
  );
});
