import { expect, test } from 'vitest';
import type { Point } from '../src/index.ts';
import { business, connect, house, monday } from './client.ts';

const { address, post } = await connect();
const station = house('Вокзальная улица, 18').point;
const expo = business('Тестоград Экспо').point;
const centre = house('улица Ленина, 15').point;

async function options(from: Point, to: Point, time: string, more = {}) {
  const ends = { source: { point: from }, target: { point: to } };
  const body = JSON.stringify({ ...ends, transport: ['bus', 'metro'], start_time: monday(time), ...more });
  const response = await fetch(address('/public_transport/2.0'), { method: 'POST', body });
  return response.status === 204 ? 204 : JSON.parse(await response.text());
}

test('the metro and a bus lead from the station to the exhibition centre', async () => {
  const [best] = await options(station, expo, '12:00');
  expect(best.movements).toMatchObject([
    { type: 'walkway', waypoint: { subtype: 'start' } },
    {
      type: 'passage',
      waypoint: { subtype: 'metro', name: 'Привокзальная' },
      routes: null,
      metro: { line_name: 'Красная линия' },
      platforms: { names: ['Университет'] },
      waiting_duration: 120,
    },
    { type: 'crossing', waypoint: { name: 'Ратуша' } },
    { type: 'passage', waypoint: { name: 'Главпочтамт' }, routes: [{ names: ['7'] }], waiting_duration: 300 },
    { type: 'walkway', waypoint: { name: 'Павильоны' } },
    { distance: 0, waypoint: { subtype: 'finish' } },
  ]);
  let seconds = 0;
  for (const leg of best.movements) seconds += leg.moving_duration + leg.waiting_duration;
  expect(best.total_duration).toBe(seconds);
});

test('waits are shorter in a rush hour, and longer before the first train', async () => {
  const wait = async (time: string) =>
    (await options(station, centre, time))[0].movements[1].waiting_duration;
  expect(await wait('08:30')).toBe(60);
  expect(await wait('05:20')).toBeGreaterThan(300);
});

test('with no ride to take, a short way is a walk and a long one is 204', async () => {
  expect(await options(station, centre, '03:00')).toMatchObject([{ pedestrian: true, waypoints: [] }]);
  expect(await options(station, expo, '03:00')).toBe(204);
  expect(await options(station, expo, '12:00', { transport: ['tram'] })).toBe(204);
  const [near, far] = ['улица Ленина, 9', 'Луговая улица, 1'].map((name) => house(name, 'Примерск').point);
  expect(await options(near as Point, far as Point, '12:00')).toMatchObject([{ pedestrian: true }]);
});

test('Sampleton has a bus', async () => {
  const [best] = await options(
    house('8, Station Road', 'Sampleton').point,
    business('Sampleton Expo').point,
    '12:00',
  );
  expect(best.waypoints).toMatchObject([{ subtype: 'bus', routes_names: ['S1'] }]);
});

test('a via point is passed through, and marked', async () => {
  const [best] = await options(station, station, '12:00', { intermediate_points: [{ point: expo }] });
  expect(best.waypoints).toHaveLength(4);
  expect(best.movements[5]).toMatchObject({ distance: 0, waypoint: { subtype: 'pedestrian' } });
});

test('a matrix cell is the quickest option', async () => {
  const [best] = await options(station, expo, '08:30');
  const cell = { points: [station, expo], sources: [0], targets: [1], start_time: '2026-03-02T05:30:00Z' };
  const { routes } = await post(
    '/get_dist_matrix',
    { ...cell, transport: 'public_transport' },
    { version: '2.0' },
  );
  expect(routes).toMatchObject([{ duration: best.total_duration, distance: best.total_distance }]);
});

test('a transit zone has islands by day, and is the walking zone by night', async () => {
  const zone = async (transport: string, time: string) => {
    const start_time = `2026-03-02T${time}:00+03:00`;
    const { isochrones } = await post('/isochrone/2.0.0', {
      start: station,
      durations: [600],
      transport,
      start_time,
    });
    return isochrones[0].geometry;
  };
  expect(await zone('public_transport', '12:00')).toContain(')), ((');
  expect(await zone('public_transport', '03:00')).toBe(await zone('walking', '03:00'));
});
