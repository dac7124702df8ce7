import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { inTown } from '../jobs/town.ts';
import { connect, forThisTest } from '../support/index.ts';
import { wktHolds } from '../support/wkt.ts';
import { EXAMPLE_ZONES } from '../zones/files.ts';

const [A, B, C] = ['улица Пушкина, 14', 'Садовая улица, 11', 'Заречная улица, 12'].map(
  (each) => `Тестоград, ${each}`,
);
const numbered = ({ markers }) => markers.map(({ number, address }) => [number, address]);
const lastQuery = (town) => town.sent('/2.0').at(-1).url.searchParams;

test.each([
  ['Тестоград, Ленина 9', 'place_ambiguous'],
  ['Тестоград, улица Пушкина, 999', 'place_inexact'],
  ['lat=40.2,lon=57.3', 'coordinates_swapped'],
  ['lat=0,lon=0', 'invalid_argument'],
])('the marker "%s" is left out aloud, and the others keep their numbers', async (input, code) => {
  const town = await inTown();
  const { legend } = await town.picture('render_static_map', { markers: [A, input, C] });
  expect(numbered(legend)).toEqual([
    [1, A],
    [3, C],
  ]);
  expect(legend.not_drawn).toMatchObject([{ index: 1, input, error: { code } }]);
  expect(legend.warnings).toMatchObject([
    { code: 'places_unresolved', message: expect.stringContaining(`markers[1] (${code})`) },
  ]);
  expect(
    lastQuery(town)
      .getAll('pt')
      .map((pin) => pin.split('~')[1]),
  ).toEqual(['n:1', 'n:3']);
});

test('with nothing else to draw, or with a doubtful stop, the map is refused and costs no picture', async () => {
  const town = await inTown();
  const doubtful = 'Тестоград, Ленина 9';
  for (const args of [{ markers: [doubtful] }, { markers: [A], route_points: [doubtful, B] }]) {
    expect(await town.refusal('render_static_map', args)).toMatchObject({
      code: 'place_ambiguous',
      input: doubtful,
    });
  }
  expect(town.sent('/2.0')).toEqual([]);
});

test('the stops of a route are numbered in order, also where they are markers', async () => {
  const town = await inTown();
  const other = 'Тестоград, Лесная улица, 14';
  const { legend } = await town.picture('render_static_map', {
    markers: [other, C, B],
    route_points: [A, B, C, A],
  });
  expect(legend.route.through_markers).toEqual([1, 2, 3, 1]);
  expect(numbered(legend)).toEqual([A, B, C, other].map((address, index) => [index + 1, address]));
});

test("the operator's zones are drawn by name, in colours of their own", async () => {
  const town = await inTown({ env: { DGIS_ZONES_FILE: EXAMPLE_ZONES } });
  const { legend } = await town.picture('render_static_map', {
    zones: ['центр', 'Экспресс', 'Центр'],
    isochrone_origin: A,
    isochrone_minutes: [5],
  });
  expect(legend.zones).toMatchObject([{ color: 'green' }]);
  // 2.4 by 2 km, less a hole of 0.06 km².
  expect(legend.named_zones).toMatchObject([
    { name: 'Центр', color: 'yellow', area_km2: expect.closeTo(4.75, 1) },
    { name: 'Экспресс', color: 'orange' },
  ]);
  const outline = lastQuery(town)
    .getAll('pn')
    .find((shape) => shape.includes('c:e6b800'));
  for (const corner of ['57.29,40.18', '57.29,40.22', '57.308,40.22', '57.308,40.18'])
    expect(outline).toContain(corner);

  // The hole holds the mall, and is left unshaded.
  const vertices = outline
    .split('~')[0]
    .match(/[^,]+,[^,]+/g)
    .map((pair) => pair.split(',').reverse().join(' '));
  const shades = (point) => wktHolds(`POLYGON((${[...vertices, vertices[0]]}))`, point);
  const mall = world.buildings.find(({ title }) => title?.includes('Галерея'));
  expect([shades(mall.point), shades({ lat: 57.291, lon: 40.181 })]).toEqual([false, true]);
  expect(legend.warnings).toBeUndefined();

  expect((await town.picture('render_static_map', { zones: ['Центр'] })).legend.markers).toEqual([]);
  const refusal = await town.refusal('render_static_map', { zones: ['Марс'], markers: [A] });
  expect(refusal).toMatchObject({ code: 'invalid_argument', next_step: expect.stringContaining('"Центр"') });
});

test('a server without zones says how to give it some', async () => {
  const session = await forThisTest(connect({ sandbox: true }));
  expect((await session.refusal('render_static_map', { zones: ['Центр'] })).next_step).toContain('--zones');
});

test('a search is drawn whole inside its circle, with its centre looked up once', async () => {
  const town = await inTown();
  const search = { near: A, radius: 1000 };
  const { legend } = await town.picture('render_static_map', { ...search, search: 'кофейня', markers: [A] });
  expect(town.sent('/3.0/items/geocode')).toHaveLength(1);
  const [pins, circle] = [lastQuery(town).getAll('pt'), lastQuery(town).get('pn')];
  const { items } = (
    await town.call('search_places', { ...search, query: 'кофейня', limit: 50, sort: 'distance' })
  ).structuredContent;
  expect(items.length).toBeGreaterThan(10);
  expect(legend.search).toMatchObject({ total: items.length, complete: true, radius_meters: 1000 });
  expect(legend.markers.slice(1)).toMatchObject(items.map(({ ref }, index) => ({ ref, number: index + 2 })));
  expect(legend.search.found_markers).toEqual(items.map((_, index) => index + 2));
  expect(pins.map((pin) => pin.split('~')[1])).toEqual(legend.markers.map(({ number }) => `n:${number}`));
  const lats = circle
    .split('~')[0]
    .split(',')
    .filter((_, index) => index % 2 === 0);
  expect((Math.max(...lats) - Math.min(...lats)) * 111_195).toBeCloseTo(2000, -1);
});

test('a search that finds nothing still shows where it looked', async () => {
  const town = await inTown();
  for (const where of [{ near: A }, { city: 'Тестоград' }, { inside: 'Тестоград, Галерея' }]) {
    const { legend } = await town.picture('render_static_map', { search: 'космодром', ...where });
    expect(legend.search).toMatchObject({ total: 0, found_markers: [] });
    expect(legend.link).toMatch(/m=40\.\d+%2C57\./);
  }
});

test.each([
  [{ search: 'аптека' }, 'where to look'],
  [{ near: A, radius: 500 }, 'search is missing'],
  [{ search: 'аптека', inside: A, radius: 500 }, 'near is missing'],
])('%j is refused before anything is spent', async (args, message) => {
  const town = await inTown();
  expect((await town.refusal('render_static_map', args)).message.replaceAll('`', '')).toContain(message);
  expect(town.sent('/3.0/items/geocode')).toEqual([]);
});

test('each ride of a journey has the colour of its line, and its two stops', async () => {
  const town = await inTown();
  const { legend } = await town.picture('render_static_map', {
    route_points: ['Тестоград-Главный', 'Тестоград Экспо'],
    transport: 'public_transport',
  });
  expect(legend.route.legs.filter(({ color }) => color)).toMatchObject([
    { lines: ['Красная линия'], color: '#e53935' },
    { lines: ['7'], color: '#1a73f0' },
  ]);
  const styles = (name) =>
    lastQuery(town)
      .getAll(name)
      .map((shape) => shape.slice(shape.indexOf('~') + 1));
  expect(styles('ls')).toEqual(['w:3~c:667085', 'w:6~c:e53935', 'w:6~c:1a73f0']);
  expect(styles('pt')).toEqual(['n:1', 'n:2', ...Array(4).fill('k:c~c:bk')]);
});
