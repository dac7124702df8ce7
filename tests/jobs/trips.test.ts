import { startSandbox, world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { building, business, codesOf, refOf } from '../places/towns.ts';
import { connect, forThisTest, textOf } from '../support/index.ts';
import { tokensIn } from '../support/tokens.ts';
import { checkTrip } from '../trips/checker.ts';
import { ordersOf, reasonsOf, unitsOf } from '../trips/grid-town.ts';
import { addressOf, housesOf, inTown, ofKind } from './town.ts';

const MATRIX = '/get_dist_matrix';
const depot = business('Северный терминал');
const island = building('остров Буян, 1');
const houses = (count, step) =>
  housesOf('Тестоград')
    .filter((house, index) => index % step === 0 && house !== island)
    .slice(0, count);

const secondsOf = (time) => Date.parse(time) / 1000;
const stepsOf = ({ stops }) => stops.map(({ action = 'stop' }) => action);

/** Checks the trip against what a second sandbox answers to the requests that the server `sent`. */
async function check(args, trip, sent) {
  const witness = await forThisTest(startSandbox());
  const cells = [];
  for (const { body } of sent) {
    const reply = await fetch(`${witness.url}${MATRIX}?version=2.0&key=${witness.key}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    for (const { source_id, target_id, status, duration, distance } of (await reply.json()).routes) {
      const [from, to] = [body.points[source_id], body.points[target_id]];
      if (status === 'OK') cells.push({ from, to, moment: secondsOf(body.start_time), duration, distance });
    }
  }
  const weekOf = ({ ref }) => world.businesses.find((each) => refOf(each) === ref)?.hours?.week;
  checkTrip(args, trip, { cells, weekOf });
}

async function checkedPlan(town, args) {
  const trip = await town.data('plan_trip', args);
  await check(args, trip, town.sent(MATRIX));
  return trip;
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
  await check(args, trip, sent);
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
  await check(args, trip, town.sent(MATRIX));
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
  const sights = ['Музей часов', 'Тестоград Экспо', 'Переплёт', 'Иллюзион', 'Галерея, торговый центр'];
  const trip = await checkedPlan(town, {
    start: 'Центральная',
    city: 'Тестоград',
    transport: 'walking',
    departure_time: '2026-03-02T09:30',
    stay_minutes: 60,
    stops: [...sights, { place: 'Самовар', earliest: '13:00', latest: '14:00' }],
  });

  expect(trip.unplanned).toMatchObject([
    { index: 0, reason: 'closed', opens_at: '2026-03-03T10:00:00+03:00' },
  ]);
  const [{ stops, departure_time }] = trip.tours;
  expect(departure_time < '2026-03-02T11:00').toBe(true);
  expect(stops.findIndex(({ index }) => index === 5)).toBeGreaterThanOrEqual(2);
  expect(trip.wait_seconds).toBeLessThan(1800);
  expect(town.sent(MATRIX)).toHaveLength(1);
});

test('errands on the way home: the bank, any pharmacy, any supermarket', async () => {
  const town = await inTown();
  const [work, bank, home] = [
    building('Вокзальная улица, 26'),
    business('Копилка'),
    building('Лесная улица, 26'),
  ];
  const trip = await checkedPlan(town, {
    start: addressOf(work),
    end: addressOf(home),
    transport: 'walking',
    departure_time: '2026-03-02T17:00',
    stay_minutes: 10,
    stops: [refOf(bank), { any: 'аптека' }, { any: 'супермаркет' }],
  });

  // Of all the town's open ones, in any order, none make a shorter walk.
  const [pharmacies, shops] = ['pharmacy', 'grocery'].map((kind) =>
    ofKind(kind).filter(({ town, hours }) => town === bank.town && hours && !hours.temporarilyClosed),
  );
  const places = [work, home, bank, ...pharmacies, ...shops];
  const walks = new Map();
  for (const from of places) walks.set(from, await town.walks(from, places));
  const lengthOf = (way) =>
    way.slice(1).reduce((sum, to, leg) => sum + walks.get(way[leg])[places.indexOf(to)], 0);
  const lengths = pharmacies.flatMap((pharmacy) =>
    shops.flatMap((shop) =>
      [
        [pharmacy, shop],
        [shop, pharmacy],
      ].flatMap((two) => [0, 1, 2].map((gap) => lengthOf([work, ...two.toSpliced(gap, 0, bank), home]))),
    ),
  );
  expect([trip.unplanned, codesOf(trip)]).toEqual([[], []]);
  expect(trip.travel_seconds).toBeCloseTo(Math.min(...lengths), -1);
});

test('deliveries from 15:00 into the rush hour', async () => {
  const town = await inTown();
  const windows = [
    { latest: '17:00' },
    { earliest: '17:00', latest: '18:30' },
    { earliest: '18:00', latest: '19:30' },
  ];
  const trip = await checkedPlan(town, {
    start: refOf(depot),
    end: refOf(depot),
    departure_time: '2026-03-02T15:00',
    stay_minutes: 5,
    stops: houses(18, 26).map((house, n) => ({ place: addressOf(house), ...windows[n % 3] })),
  });

  expect([trip.unplanned, codesOf(trip)]).toEqual([[], []]);
  const [tour] = trip.tours;
  let [here, clock] = [depot.point, secondsOf(tour.departure_time)];
  const route = async (point) =>
    (await town.roadRoute({ point: here }, { point }, new Date(clock * 1000).toISOString())).total_duration;
  for (const { place, travel_seconds, window } of tour.stops) {
    const seconds = await route(place.coordinates);
    expect(Math.abs(seconds - travel_seconds)).toBeLessThanOrEqual(0.15 * seconds + 5);
    clock = Math.max(clock + seconds, secondsOf(window.earliest ?? tour.departure_time));
    expect(clock).toBeLessThanOrEqual(secondsOf(window.latest));
    [here, clock] = [place.coordinates, clock + 5 * 60];
  }
  expect(Math.abs(clock + (await route(depot.point)) - secondsOf(tour.arrival_time))).toBeLessThan(180);
});

test('a refrigerated van, a small one on a half shift and a second depot', async () => {
  const town = await inTown();
  const south = addressOf(building('Вокзальная улица, 26'));
  const trip = await checkedPlan(town, {
    start: refOf(depot),
    end: refOf(depot),
    departure_time: '2026-03-02T08:00',
    finish_by: '18:00',
    stay_minutes: 10,
    fleet: [
      { id: 'fridge', capacity: 300, skills: ['cold'] },
      { id: 'small', capacity: 150, volume: 4, finish_by: '12:00' },
      { id: 'south', capacity: 300, start: south, end: south, departure_time: '10:00' },
    ],
    stops: [
      ...houses(20, 23).map((house, n) => ({
        place: addressOf(house),
        load: 35,
        volume: 1,
        ...(n % 4 === 0 && { needs: ['cold'] }),
      })),
      { place: south, needs: ['crane'] },
      { place: south, vehicle: 'small', earliest: '15:00' },
    ],
  });

  expect(reasonsOf(trip)).toEqual({ 20: 'skills', 21: 'shift' });
  expect(trip.tours.map(({ vehicle_id, start }) => [vehicle_id, start?.address])).toEqual([
    ['fridge', undefined],
    ['small', undefined],
    ['south', expect.stringContaining('Вокзальная')],
  ]);
});

test("a courier's parcels, each from one address to another", async () => {
  const town = await inTown();
  const doors = houses(16, 29).map(addressOf);
  const trip = await checkedPlan(town, {
    start: refOf(depot),
    transport: 'bicycle',
    departure_time: '2026-03-02T10:00',
    capacity: 3,
    stay_minutes: 3,
    stops: doors.slice(8).map((place, n) => ({ place, load: 1 + (n % 2), pickup: { place: doors[n] } })),
  });

  expect([trip.unplanned, trip.tours[0].stops.length, trip.tours[0].load]).toEqual([[], 16, 12]);
});

test('one van reloads twice, and its driver has lunch', async () => {
  const town = await inTown();
  const trip = await checkedPlan(town, {
    start: refOf(depot),
    end: refOf(depot),
    departure_time: '2026-03-02T09:00',
    stay_minutes: 15,
    fleet: [
      { capacity: 500, reload_minutes: 20, break: { minutes: 45, earliest: '12:00', latest: '13:00' } },
    ],
    stops: houses(15, 31).map((house) => ({ place: addressOf(house), load: 100 })),
  });

  expect([trip.unplanned, codesOf(trip)]).toEqual([[], []]);
  expect(
    stepsOf(trip.tours[0])
      .filter((step) => step !== 'stop')
      .sort(),
  ).toEqual(['break', 'reload', 'reload']);
});

test('the longest result that a model can get is under 20,000 tokens', async () => {
  const town = await inTown();
  const doors = houses(100, 4).map(addressOf);
  const window = { earliest: '09:00', latest: '21:00' };
  const result = await town.call('plan_trip', {
    start: refOf(depot),
    transport: 'bicycle',
    departure_time: '2026-03-02T08:00',
    fleet: [{ count: 10, break: { minutes: 30, latest: '09:30' } }],
    stops: doors.slice(50).map((place, n) => ({
      place,
      id: `Заказ № ${n} `.padEnd(64, 'ж1'),
      vehicle: 1 + (n % 10),
      load: 2.5,
      volume: 0.25,
      ...window,
      pickup: { place: doors[n], ...window },
    })),
  });
  expect(result.structuredContent.unplanned).toEqual([]);
  expect(tokensIn(textOf(result))).toBeLessThan(20_000);
});
