import { startSandbox } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { building, business, refOf } from '../places/towns.ts';
import { connect, forThisTest, textOf } from '../support/index.ts';
import { tokensIn } from '../support/tokens.ts';
import { everyOrder, rulesOf } from '../trips/checker.ts';
import { ordersOf, reasonsOf, unitsOf } from '../trips/grid-town.ts';
import { addressOf, housesOf, inTown } from './town.ts';

const MATRIX = '/get_dist_matrix';
const depot = business('Северный терминал');
const island = building('остров Буян, 1');
const houses = (count, step) =>
  housesOf('Тестоград')
    .filter((house, index) => index % step === 0 && house !== island)
    .slice(0, count);

/** To the catalogue's six decimals. */
const rounded = ({ lat, lon }) => ({ lat: Number(lat.toFixed(6)), lon: Number(lon.toFixed(6)) });
const keyOf = (from, to) => JSON.stringify([from, to].map(rounded));

/**
 * The call's rules, with the whole matrix fetched past the server. A cell of the sandbox can differ by a metre
 * with the other points of its request, so the blocks that the server `sent` are asked for first.
 */
async function rulesIn(args, sent, start, stops, end) {
  const sandbox = await forThisTest(startSandbox());
  const all = [start, ...stops].map(({ point }) => rounded(point));
  const indexes = [...all.keys()];
  const parts = indexes.filter((index) => index % 25 === 0).map((first) => indexes.slice(first, first + 25));
  const whole = parts.flatMap((sources) => parts.map((targets) => ({ points: all, sources, targets })));
  const ways = {};
  for (const { points, sources, targets } of [...sent.map(({ body }) => body), ...whole]) {
    const traffic = { type: 'statistics', start_time: `${args.departure_time}:00+03:00` };
    const reply = await fetch(`${sandbox.url}${MATRIX}?version=2.0&key=${sandbox.key}`, {
      method: 'POST',
      body: JSON.stringify({ points, sources, targets, transport: args.transport, ...traffic }),
    });
    for (const { source_id, target_id, status, duration, distance } of (await reply.json()).routes) {
      if (status === 'OK') ways[keyOf(points[source_id], points[target_id])] ??= { duration, distance };
    }
  }
  return rulesOf(args, {
    start: start.point,
    end: end?.point,
    stops: stops.map(({ point, hours }) => ({ point, week: hours?.week })),
    travel: (from, to) => ways[keyOf(from, to)],
  });
}

test("a courier's 25 deliveries, some with time windows, on a demo key", async () => {
  const requests = [];
  const keys = { 'demo-key-0001': { plan: 'demo', requestLimits: { matrix: { perMinute: 10 } } } };
  const sandbox = await forThisTest(startSandbox({ keys, onRequest: (request) => requests.push(request) }));
  const { data } = await forThisTest(
    connect({ mode: 'bin', upstream: { ...sandbox, key: 'demo-key-0001' } }),
  );
  const customers = houses(25, 19);
  const windows = [
    { latest: '10:00' },
    { earliest: '10:00', latest: '11:00' },
    { earliest: '11:30', latest: '12:30' },
  ];
  const args = {
    start: refOf(depot),
    end: refOf(depot),
    departure_time: '2030-03-04T09:00',
    stay_minutes: 5,
    stops: customers.map((house, n) => ({ place: addressOf(house), id: `order ${n}`, ...windows[n % 7] })),
  };

  const trip = await data('plan_trip', args);

  const sent = requests.filter(({ path }) => path === MATRIX);
  (await rulesIn(args, sent, depot, customers, depot)).check(trip);
  expect(trip).toMatchObject({ unplanned: [], traffic_mode: 'statistics' });
  expect(trip).not.toHaveProperty('warnings');
  for (const { index, id, place } of trip.tours[0].stops) {
    expect([id, place.ref]).toEqual([`order ${index}`, refOf(customers[index])]);
  }
  expect(sent.length).toBeLessThanOrEqual(10);
  expect(unitsOf(sent)).toBeLessThanOrEqual(15 * 25);
});

test('50 orders among three vans of 400 kg', async () => {
  const town = await inTown();
  const customers = [...houses(49, 9), island];
  const loads = customers.map((_, n) => (n === 7 ? 450 : 10 + ((n * 13) % 33)));
  const args = {
    start: addressOf(depot.building),
    end: addressOf(depot.building),
    departure_time: '2026-03-02T08:00',
    vehicles: 3,
    capacity: 400,
    stay_minutes: 4,
    stops: customers.map((house, n) => ({ place: addressOf(house), id: `№ ${1000 + n}`, load: loads[n] })),
  };

  const result = await town.call('plan_trip', args);

  const trip = result.structuredContent;
  (await rulesIn(args, town.sent(MATRIX), depot.building, customers, depot.building)).check(trip);
  const carried = ordersOf(trip).map((order) => order.reduce((sum, index) => sum + loads[index], 0));
  expect(trip.tours.map(({ load }) => load)).toEqual(carried);
  // The lightest 47 orders weigh more than three vans take.
  const lightest = loads.slice(0, 49).sort((a, b) => a - b);
  expect(lightest.slice(0, 47).reduce((a, b) => a + b)).toBeGreaterThan(1200);
  expect(ordersOf(trip).flat()).toHaveLength(46);
  expect(reasonsOf(trip)).toMatchObject({ 7: 'capacity', 49: 'unreachable' });
  expect(Object.values(reasonsOf(trip)).sort()).toEqual(['capacity', 'capacity', 'capacity', 'unreachable']);
  expect(unitsOf(town.sent(MATRIX))).toBeLessThanOrEqual(600);
  expect(trip.warnings.map(({ code }) => code)).toEqual(['stops_unplanned']);
  expect(tokensIn(textOf(result))).toBeLessThan(20_000);
});

test('five sights on foot on Monday, an hour each, lunch from 13:00', async () => {
  const town = await inTown();
  const hotel = business('Центральная');
  const names = ['Музей часов', 'Тестоград Экспо', 'Переплёт', 'Иллюзион', 'Сова', 'Самовар'];
  const args = {
    start: 'Центральная',
    city: 'Тестоград',
    transport: 'walking',
    departure_time: '2026-03-02T09:30',
    stay_minutes: 60,
    stops: names.map((place) =>
      place === 'Самовар' ? { place, earliest: '13:00', latest: '14:00' } : place,
    ),
  };

  const trip = await town.data('plan_trip', { ...args, departure_time: 'Monday 09:30' });

  const rules = await rulesIn(
    args,
    town.sent(MATRIX),
    hotel,
    names.map((name) => business(name)),
  );
  rules.check(trip);
  expect(trip.unplanned).toMatchObject([
    { index: 0, reason: 'closed', message: expect.stringContaining('opens at 2026-03-03T10:00') },
  ]);
  const whole = everyOrder([1, 2, 3, 4, 5]).filter((order) => order.length === 5);
  expect(trip.travel_seconds).toBe(
    Math.min(...whole.map((order) => rules.drive(order)?.duration ?? Infinity)),
  );
  expect(town.sent(MATRIX)).toHaveLength(1);
});
