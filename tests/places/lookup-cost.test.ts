import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { GEOCODER, inSandbox, refOf, swapped } from './towns.ts';

const houses = (count) => world.buildings.filter(({ town }) => town.name === 'Тестоград').slice(0, count);
const pathsOf = ({ requests }) => requests.map(({ path }) => path);

test.each(['Тестоград, улица Ленина 9', 'Лесная 7 Тестоград', '7 Lesnaya St, Testograd'])(
  '%s costs one lookup',
  async (address) => {
    const session = await inSandbox();
    expect((await session.data('geocode_address', { address })).match).toBe('exact');
    expect(pathsOf(session)).toEqual([GEOCODER]);
  },
);

test('an address with no town, which the geocoder does not find, is tried in Places', async () => {
  const session = await inSandbox();
  expect((await session.data('geocode_address', { address: 'Лесная 7' })).match).toBe('exact');
  expect(pathsOf(session)).toEqual([GEOCODER, '/3.0/items']);
});

test('a town that the hit does not spell costs one more', async () => {
  const session = await inSandbox();
  expect((await session.data('geocode_address', { address: 'в Тестограде, Лесная 7' })).match).toBe('exact');
  expect(pathsOf(session)).toEqual([GEOCODER, GEOCODER]);
});

test('refs share one request, and a repeated address is looked up once', async () => {
  const session = await inSandbox();
  const home = 'Тестоград, Лесная 7';
  await session.data('build_route', { points: [home, ...houses(8).map(refOf), home] });
  expect(pathsOf(session).sort()).toEqual(['/3.0/items/byid', GEOCODER, '/routing/7.0.0/global']);
});

test('of a list of points, one and the outliers are looked up', async () => {
  const session = await inSandbox();
  const points = houses(30).map(({ point }) => point);
  await session.picture('render_static_map', { markers: points });
  expect(session.sent(GEOCODER)).toHaveLength(1);

  session.requests.length = 0;
  const markers = points.with(17, swapped(points[17]));
  const { legend } = await session.picture('render_static_map', { markers });
  expect(legend.not_drawn).toMatchObject([{ index: 17, error: { code: 'coordinates_swapped' } }]);
  expect(session.sent(GEOCODER)).toHaveLength(3);
});
