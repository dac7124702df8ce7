import { expect, it } from 'vitest';
import { catalogItems, connect, forThisTest, raw, scripted, textOf } from '../support/index.ts';
import {
  CALL_TO,
  cells,
  FROM,
  ONE_PIXEL_PNG,
  PHARMACY,
  routeOf,
  routes,
  SAMPLE_CALLS,
  zoneOf,
  zones,
} from '../support/samples.ts';
import { tokensIn } from '../support/tokens.ts';

const WORDY = 'Межрегиональный лечебно-диагностический центр имени Ж. Ъ. Щёкина-Кротова, '.repeat(6);
const pointAt = (n) => ({ lat: 57.3 + n * 0.000137, lon: 40.2 + n * 0.000173 });
const wordyItem = (n) => ({
  ...PHARMACY,
  id: `70000001000${10_000 + n}`,
  name: `${n} ${WORDY}`,
  address_name: `${WORDY}${n}`,
  point: pointAt(n),
});
const list = (length, item) => Array.from({ length }, (_, n) => item(n));
const refs = (count) => list(count, (n) => `2gis:${wordyItem(n).id}`);

const wordyPage = (response, request) =>
  catalogItems(
    list(10, (n) => wordyItem(10 * (request.query.page ?? 0) + n)),
    5000,
  )(response, request);
const HUGE = {
  places: wordyPage,
  geocoder: wordyPage,
  byId: catalogItems(list(101, wordyItem)),
  routing: routes(...list(6, () => routeOf(900, 6))),
  isochrone: zones(...[20, 30, 40, 50, 60].map((minutes) => zoneOf(minutes, 3000))),
  matrix: cells(({ lat }) => ({ distance: 1_234_567 + (Math.round(lat * 1e6) % 1000), duration: 123_456 })),
  static: raw(200, ONE_PIXEL_PNG),
};

it.each([
  ['search_places', { query: 'клиника', near: refs(1)[0], limit: 50 }],
  ['geocode_address', { address: 'Тестоград, улица Ленина, 15', limit: 10 }],
  ['reverse_geocode', { point: FROM, radius: 2000 }],
  ['verify_places', { claims: list(50, (n) => ({ name: `Клиника ${n}`, address: refs(50)[n] })) }],
  ['build_route', { points: refs(10), alternatives: 5, include_steps: true, include_geometry: true }],
  [
    'build_route',
    {
      points: refs(10),
      avoid_areas: refs(100).slice(90),
      alternatives: 5,
      include_steps: true,
      include_geometry: true,
    },
  ],
  [
    'compare_routes',
    {
      points: refs(10),
      avoid_areas: refs(100).slice(90),
      transports: ['driving', 'taxi', 'truck', 'motorcycle', 'bicycle'],
      departure_times: list(6, (n) => `1${n}:00`),
    },
  ],
  [
    'calculate_distance_matrix',
    {
      origins: refs(50),
      destinations: refs(62).slice(50),
      transport: 'driving',
      avoid_areas: refs(100).slice(90),
    },
  ],
  [
    'calculate_isochrone',
    { origin: refs(1)[0], minutes: [20, 30, 40, 50, 60], include_geometry: true, contains: refs(100) },
  ],
  [
    'calculate_distance_matrix',
    { origins: refs(50), destinations: refs(62).slice(50), transport: 'driving' },
  ],
  ['calculate_distance_matrix', { origins: refs(2), destinations: refs(52).slice(2), transport: 'driving' }],
  ['search_places', { query: 'клиника', near: refs(1)[0], limit: 50, open_at: 'arrival' }],
  ['render_static_map', { markers: refs(50), route_points: refs(60).slice(50) }],
  ['plan_trip', { start: refs(1)[0], stops: refs(50).map((place) => ({ place, id: WORDY.slice(0, 64) })) }],
])('the largest call of %s, in Cyrillic, stays under 20,000 tokens', async (name, args) => {
  const { data } = await scripted(HUGE);
  expect(tokensIn(JSON.stringify(await data(name, args)))).toBeLessThan(20_000);
});

it('cuts 900 steps alike in both forms, and says so', async () => {
  const { call } = await scripted({ routing: routes(routeOf(900)) });
  const [name, args] = CALL_TO.routing;
  const result = await call(name, { ...args, include_steps: true });
  const {
    routes: [route],
    warnings,
  } = result.structuredContent;
  expect(JSON.parse(textOf(result))).toEqual(result.structuredContent);
  expect(route.distance_meters).toBe(90_000);
  expect(warnings).toEqual([
    { code: 'truncated', message: expect.stringContaining(`${route.steps.length} of 900`) },
  ]);
});

it('sums up a route of 30,000 vertices in under a kilobyte', async () => {
  const { call } = await scripted({ routing: routes(routeOf(300, 101)) });
  const result = await call(...CALL_TO.routing);
  expect(result.structuredContent.routes).toMatchObject([{ distance_meters: 30_000 }]);
  expect(Buffer.byteLength(textOf(result))).toBeLessThan(1000);
});

it('gives a small map as an image block, with a short legend and a link', async () => {
  const { call } = await forThisTest(connect({ sandbox: true }));
  const result = await call('render_static_map', SAMPLE_CALLS.render_static_map);
  expect(result).toEqual({
    _meta: { 'dgis/units': { geocoder: 2, routing: 1, static: 1 } },
    content: [
      { type: 'image', mimeType: 'image/png', data: expect.any(String) },
      { type: 'text', text: expect.stringMatching(/^.{1,2000}$/) },
    ],
  });
  const png = Buffer.from(result.content[0].data, 'base64');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    640,
    480,
  ]);
  expect(JSON.parse(textOf(result)).link).toMatch(/^https:\/\/2gis\.ru\//);
});
