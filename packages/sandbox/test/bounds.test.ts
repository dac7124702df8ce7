import { expect, test } from 'vitest';
import { connect, house } from './client.ts';

const PLACES = '/3.0/items';
const { get, address } = await connect();

const SMALL = '40.19 57.295,40.21 57.295,40.21 57.305,40.19 57.305,40.19 57.295';
const LARGE = '40.17 57.29,40.23 57.29,40.23 57.31,40.17 57.31,40.17 57.29';

test.each([
  ['a large one with q', { q: 'аптека', polygon: `POLYGON((${LARGE}))` }, 200],
  ['a small one with a type', { type: 'branch', polygon: `POLYGON((${SMALL}))` }, 200],
  ['a small one alone', { polygon: `POLYGON((${SMALL}))` }, 404],
  ['a large one without q', { type: 'branch', polygon: `POLYGON((${LARGE}))` }, 400],
  ['a hole', { q: 'аптека', polygon: `POLYGON((${LARGE}),(${SMALL}))` }, 400],
  ['several parts', { q: 'аптека', polygon: `MULTIPOLYGON(((${SMALL})))` }, 400],
  ['an open ring', { q: 'аптека', polygon: 'POLYGON((40 57,41 57,41 58,40 58))' }, 400],
  ['a ring that crosses itself', { q: 'аптека', polygon: 'POLYGON((40 57,41 58,41 57,40 58,40 57))' }, 400],
])('polygons: %s', async (_, query, code) => {
  expect((await get(PLACES, query)).meta.code).toBe(code);
});

test('a search whose URL is too long is refused', async () => {
  const reply = await fetch(address(PLACES, { q: 'аптека', polygon: `POLYGON((${SMALL.repeat(150)}))` }));
  expect(reply.status).toBe(414);
});

test('a building is searched only indoors', async () => {
  const building_id = house('улица Ленина, 9').id;
  expect((await get(PLACES, { building_id })).meta.code).toBe(404);
  expect((await get(PLACES, { building_id, search_type: 'indoor' })).result.items).toMatchObject([
    { name: 'Лукошко, супермаркет' },
  ]);
});
