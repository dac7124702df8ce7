import { expect, test } from 'vitest';
import { business, connect, house, monday } from './client.ts';

const ROUTING = '/routing/7.0.0/global';
const { post } = await connect({ now: () => new Date(monday('08:30') * 1000) });
const route = async (points: object[], options = {}) =>
  (await post(ROUTING, { points, alternative: 0, ...options })).result[0];
const at = (time: string, offset?: string) => ({ traffic_mode: 'statistics', utc: monday(time, offset) });

const acrossTown = [house('улица Ленина, 15').point, house('улица Гагарина, 8').point];
const overTheTollBridge = [house('проспект Ленина, 18').point, house('проспект Ленина, 29').point];
const overTheWeakBridge = [house('проспект Мира, 21').point, house('проспект Мира, 29').point];
const underTheLowBridge = [house('проспект Мира, 1').point, house('проспект Мира, 5').point];

test.each([
  ['07:00', '07:45', '08:30', '09:15', '10:00'],
  ['16:30', '17:15', '18:00', '19:00', '20:00'],
])('a rush hour builds up from %s and clears', async (...times) => {
  const trips = await Promise.all(['03:00', ...times].map((time) => route(acrossTown, at(time))));
  const [night, before, rising, peak, falling, after] = trips.map((trip) => trip.total_duration);
  expect([before, after]).toEqual([night, night]);
  expect(peak).toBeGreaterThan(1.6 * night);
  expect(Math.min(rising, falling)).toBeGreaterThan(night);
  expect(Math.max(rising, falling)).toBeLessThan(peak);
});

test('live traffic is that of now, and neither the shortest route nor a walk meets any', async () => {
  const seconds = async (options: object) => (await route(acrossTown, options)).total_duration;
  expect(await seconds({ utc: monday('03:00') })).toBe(await seconds(at('08:30')));
  for (const options of [{ route_mode: 'shortest' }, { transport: 'walking' }]) {
    expect(await seconds({ ...options, ...at('08:30') })).toBe(await seconds({ ...options, ...at('03:00') }));
  }
});

test("Sampleton's rush hour is by its own clock", async () => {
  const points = [business('Sampleton Expo').point, business('Grand Dune').point];
  const [own, moscow] = await Promise.all([route(points, at('08:30', '+04:00')), route(points, at('08:30'))]);
  expect(own.total_duration).toBeGreaterThan(moscow.total_duration);
});

test('a toll is priced only on request, and only for cars and taxis', async () => {
  const priced = await route(overTheTollBridge, { need_payment_info: true });
  expect(priced).toMatchObject({
    filter_road_types: ['toll_road'],
    total_payments: [{ cost: 150, currency: 'RUB' }],
    route_points: [{ type: 'TollRoadBegin' }, { type: 'TollRoadEnd' }],
  });
  expect(priced.route_points[1].distance - priced.route_points[0].distance).toBeCloseTo(450, -1);
  for (const options of [{}, { transport: 'truck', need_payment_info: true }]) {
    expect(await route(overTheTollBridge, options)).not.toHaveProperty('total_payments');
  }
});

test('a toll is avoided where there is a way round', async () => {
  const options = { filters: ['toll_road'], need_payment_info: true };
  const round = await route(overTheTollBridge, options);
  expect(round).toMatchObject({ requested_filters: ['toll_road'], result_filters: ['toll_road'] });
  expect(round).not.toHaveProperty('total_payments');
  const toPrimersk = [house('улица Ленина, 15').point, house('улица Ленина, 9', 'Примерск').point];
  expect(await route(toPrimersk, options)).toMatchObject({
    result_filters: [],
    total_payments: [{ cost: 300 }],
  });
});

test.each([
  [overTheWeakBridge, { mass: 15 }, { mass: 18 }],
  [underTheLowBridge, { height: 3.5 }, { height: 3.9 }],
])('a truck past a limit goes round %#', async (points, within, past) => {
  const metres = async (truck: object) =>
    (await route(points, { transport: 'truck', params: { truck } })).total_distance;
  expect(await metres(past)).toBeGreaterThan((await metres(within)) + 500);
});

test.each(['driving', 'walking'])('no road leads to the island: %s', async (transport) => {
  const points = [house('улица Ленина, 15').point, house('остров Буян, 1').point];
  expect(await post(ROUTING, { points, transport })).toMatchObject({ status: 'ROUTE_DOES_NOT_EXISTS' });
});

test('only a hard area turns a route, and one that holds a point of it leaves none', async () => {
  const bridge = {
    lat: (overTheWeakBridge[0].lat + overTheWeakBridge[1].lat) / 2,
    lon: overTheWeakBridge[0].lon,
  };
  const around = (extent: number, severity: string) => ({
    exclude: [{ type: 'point', points: [bridge], extent, severity }],
  });
  const [plain, soft, hard] = await Promise.all(
    [{}, around(100, 'soft'), around(100, 'hard')].map((options) => route(overTheWeakBridge, options)),
  );
  expect(soft.total_distance).toBe(plain.total_distance);
  expect(hard.total_distance).toBeGreaterThan(plain.total_distance + 2000);
  expect(await post(ROUTING, { points: overTheWeakBridge, ...around(2000, 'hard') })).toMatchObject({
    http: 200,
    status: 'POINT_EXCLUDED',
  });
  const tooMany = Array(26).fill(around(100, 'hard').exclude[0]);
  expect((await post(ROUTING, { points: overTheWeakBridge, exclude: tooMany })).http).toBe(422);
});
