import { expect, test } from 'vitest';
import { encloses } from '../src/geometry.ts';
import { connect, house } from './client.ts';

const [ROUTING, ISOCHRONE] = ['/routing/7.0.0/global', '/isochrone/2.0.0'];
const { post } = await connect({ keys: { demo: { plan: 'demo' } } });
const centre = house('улица Ленина, 15').point;
const south = house('улица Гагарина, 8').point;
const overTheRiver = house('Лесная улица, 14').point;
const sampleton = house('9, Main Street', 'Sampleton').point;
const route = async (points: object[], options = {}) =>
  (await post(ROUTING, { points, ...options })).result[0];

const outerRing = (wkt: string) =>
  [...wkt.slice(0, wkt.indexOf(')')).matchAll(/([\d.]+) ([\d.]+)/g)].map(([, lon, lat]) => ({
    lat: Number(lat),
    lon: Number(lon),
  }));

test('a route crosses the river by a bridge, and speaks the language asked', async () => {
  const text = JSON.stringify(await route([centre, overTheRiver], { locale: 'en' }));
  expect(text).toContain('"style":"bridge"');
  expect(text).toContain('Left turn onto проспект Мира');
});

test('a walk goes at 5 km/h', async () => {
  const walk = await route([centre, south], { transport: 'walking' });
  expect((walk.total_distance / walk.total_duration) * 3.6).toBeCloseTo(5, 1);
});

test('only a pref point is passed through', async () => {
  const through = (type: string) => route([centre, { ...overTheRiver, type }, south]);
  const [direct, candidate, via] = await Promise.all([
    route([centre, south]),
    through('stop'),
    through('pref'),
  ]);
  expect(candidate.waypoints).toHaveLength(2);
  expect(via.waypoints).toMatchObject([{ transit: false }, { transit: true }, { transit: false }]);
  expect(via.total_distance).toBeGreaterThan(direct.total_distance + 3000);
});

test('alternatives come best first', async () => {
  const { result } = await post(ROUTING, { points: [south, overTheRiver], alternative: 2 });
  expect(result[1].total_duration).toBeGreaterThanOrEqual(result[0].total_duration);
});

test('a highway joins the Russian towns', async () => {
  const trip = await route([centre, house('улица Ленина, 9', 'Примерск').point]);
  expect(trip.filter_road_types).toEqual(['highway', 'toll_road']);
  expect(trip.total_distance).toBeGreaterThan(35_000);
});

test.each([
  [[centre, sampleton], {}, { http: 200, status: 'ROUTE_DOES_NOT_EXISTS' }],
  [[centre, { lat: 40.2, lon: 57.3 }], {}, { http: 200, status: 'ATTRACT_FAIL' }],
  [[centre, sampleton], { key: 'demo' }, { http: 403, message: expect.stringContaining('max (km): 50') }],
  [[centre, south], { key: 'wrong' }, { http: 403, message: 'invalid_key' }],
  [[centre], {}, { http: 422 }],
])('routing failure %#', async (points, query, expected) => {
  expect(await post(ROUTING, { points }, query)).toMatchObject(expected);
});

test('zones come largest first, and agree with the route', async () => {
  const seconds = (await route([centre, south], { transport: 'walking' })).total_duration;
  const durations = [seconds - 120, seconds + 120];
  const { isochrones } = await post(ISOCHRONE, { start: centre, durations, transport: 'walking' });
  const holds = (wkt: string) => encloses(outerRing(wkt), south);
  expect(isochrones).toMatchObject([{ duration: durations[1] }, { duration: durations[0] }]);
  expect([holds(isochrones[0].geometry), holds(isochrones[1].geometry)]).toEqual([true, false]);
});

test('an uncovered start is a build_error inside HTTP 200', async () => {
  const reply = await post(ISOCHRONE, {
    start: { lat: 0, lon: 0 },
    durations: [600],
    detailed_response: true,
  });
  expect(reply).toMatchObject({ http: 200, status: 'build_error', isochrones: [{ status: 'build_error' }] });
});

test('a zone stops at the water, and leaves the island out', async () => {
  const start = house('Речная набережная, 2').point;
  const { isochrones } = await post(ISOCHRONE, { start, durations: [600], transport: 'walking' });
  const ring = outerRing(isochrones[0].geometry);
  expect([encloses(ring, start), encloses(ring, house('остров Буян, 1').point)]).toEqual([true, false]);
});
