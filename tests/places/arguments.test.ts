import { expect, test } from 'vitest';
import { building, inSandbox, labelled } from './towns.ts';

const HOME = 'Тестоград, Пушкина 18';
const [a, b] = ['улица Ленина, 9', 'Лесная улица, 7'].map((address) => building(address).point);

test.each([
  [
    'an array as JSON text',
    'build_route',
    { points: JSON.stringify([a, b]) },
    { points: [a, b].map(labelled) },
  ],
  [
    'a number and a boolean as text',
    'build_route',
    { points: [a, b], alternatives: '1', include_steps: 'false' },
    { points: [a, b], alternatives: 1 },
  ],
  ['nulls', 'search_places', { query: 'аптека', latitude: null, longitude: null }, { query: 'аптека' }],
  ['blanks', 'search_places', { query: 'аптека', locale: '', sort: '' }, { query: 'аптека' }],
  [
    'injected keys',
    'geocode_address',
    { address: HOME, toolCallId: 'x', task_progress: '-' },
    { address: HOME },
  ],
  [
    "the hosted server's search arguments",
    'search_places',
    { query: 'аптека', latitude: a.lat, longitude: a.lon, radius: '500', page_size: 2 },
    { query: 'аптека', near: labelled(a), radius: 500, limit: 2 },
  ],
  [
    "the hosted server's route arguments",
    'build_route',
    {
      points: [
        { ...a, type: 'stop' },
        { lat: b.lat, lng: b.lon },
      ],
      transport: 'Car',
      alternative: 1,
    },
    { points: [a, b].map(labelled), transport: 'driving', alternatives: 1 },
  ],
  [
    'one item for a list',
    'calculate_isochrone',
    { origin: HOME, minutes: 5 },
    { origin: HOME, minutes: [5] },
  ],
])('%s gives the result of the clean call', async (_, tool, untidy, clean) => {
  const session = await inSandbox({ now: () => new Date('2026-12-28T09:00:00Z') });
  expect(await session.data(tool, untidy)).toEqual(await session.data(tool, clean));
});

test("the hosted server's marker keeps its colour", async () => {
  const session = await inSandbox();
  const { legend } = await session.picture('render_static_map', {
    markers: [{ coordinate: a, color: 'Red' }, b],
  });
  expect(legend.markers).toMatchObject([
    { color: 'red', coordinates: a },
    { number: 2, coordinates: b },
  ]);
});

test('0,0 is never used as a place', async () => {
  const session = await inSandbox();
  const error = await session.refusal('search_places', { query: 'аптека', latitude: 0, longitude: 0 });
  expect(error.code).toBe('invalid_argument');
  expect(session.requests).toEqual([]);
});

test('all faults come at once, and the mended call goes ahead', async () => {
  const session = await inSandbox();
  const { message } = await session.refusal('search_places', {
    query: 'аптека',
    near: HOME,
    raduis: 500,
    sort: 'distanse',
    locale: 'en_US',
  });
  for (const hint of ['radius', 'distance', 'en_RU']) expect(message).toContain(hint);
  expect(session.requests).toEqual([]);
  const { items } = await session.data('search_places', {
    query: 'аптека',
    near: HOME,
    radius: 500,
    sort: 'distance',
    locale: 'en_RU',
  });
  expect(items).not.toEqual([]);
});
