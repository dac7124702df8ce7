import { expect, test } from 'vitest';
import { building, business, labelled, refOf } from '../places/towns.ts';
import { addressOf, housesOf, inTown } from './town.ts';

const RUSH_HOUR = '2026-03-02T08:30';
const island = building('остров Буян, 1');
const everyNth = (town, n) => housesOf(town).filter((house, index) => index % n === 0 && house !== island);

test("which of these 40 customers are within 20 minutes' drive?", async () => {
  const town = await inTown();
  const depot = business('Северный терминал');
  const timed = [];
  for (const house of [...everyNth('Примерск', 50), ...everyNth('Тестоград', 13)]) {
    const { total_duration } = await town.roadRoute(depot, house, `${RUSH_HOUR}+03:00`);
    // A zone's edge is drawn, not exact, so no customer lives on it.
    if (Math.abs(total_duration - 1200) > 90)
      timed.push([addressOf(house), total_duration < 1200 ? 'inside' : 'outside']);
  }
  const customers = [
    ['Тестоград, улица Небывалая, 4', 'unresolved'],
    ...timed.slice(0, 38),
    ['улица Ленина, 7', 'unresolved'],
  ];

  const { counts, places } = await town.data('calculate_isochrone', {
    origin: 'Тестоград, Полевая улица, 4',
    minutes: [20],
    transport: 'driving',
    departure_time: RUSH_HOUR,
    contains: customers.map(([address]) => address),
  });

  const count = (status) => customers.filter((customer) => customer[1] === status).length;
  expect(places.map(({ address, input, status }) => [address ?? input, status])).toEqual(customers);
  expect(counts).toEqual({ inside: count('inside'), outside: count('outside'), unresolved: 2 });
  expect(counts.inside + counts.outside + counts.unresolved).toBe(40);
  expect(Math.min(counts.inside, counts.outside)).toBeGreaterThan(5);
});

test('which of 15 couriers reaches the place in this 2GIS link first?', async () => {
  const town = await inTown();
  const goal = business('Причал');
  const couriers = [island, ...everyNth('Тестоград', 37).slice(0, 14)];

  const { matrix, nearest } = await town.data('calculate_distance_matrix', {
    origins: couriers.map(({ point }) => labelled(point)),
    destinations: [`https://2gis.ru/testograd/firm/${goal.id}`],
    transport: 'bicycle',
  });

  const ranking = [];
  for (let origin = 1; origin < 15; origin++) {
    const { total_duration } = await town.roadRoute(couriers[origin], goal, undefined, {
      transport: 'bicycle',
    });
    ranking.push({ origin, duration_seconds: total_duration });
  }
  expect(nearest).toMatchObject(ranking.sort((a, b) => a.duration_seconds - b.duration_seconds));
  expect(matrix).toHaveLength(15);
  expect(matrix[0]).toEqual([{ status: 'ROUTE_DOES_NOT_EXISTS' }]);
});

test('rank five flats by transit time to two offices at 08:30', async () => {
  const town = await inTown();
  const flats = [
    'Лесная улица, 7',
    'улица Ленина, 3',
    'Вокзальная улица, 16',
    'улица Пушкина, 14',
    'микрорайон Самал-2, 58',
  ].map((name) => building(name));
  const offices = ['улица Ленина, 26', 'проспект Мира, 5'].map((name) => building(name));

  const table = await town.data('calculate_distance_matrix', {
    origins: flats.map(addressOf),
    destinations: offices.map(addressOf),
    transport: 'public_transport',
    departure_time: RUSH_HOUR,
  });

  const secondsFrom = (flat) =>
    Promise.all(
      offices.map(
        async (office) => (await town.transitRoute(flat, office, `${RUSH_HOUR}+03:00`)).total_duration,
      ),
    );
  const truth = await Promise.all(flats.map(secondsFrom));
  expect(table).toMatchObject({
    departure_time: `${RUSH_HOUR}:00+03:00`,
    origins: flats.map((flat) => ({ ref: refOf(flat), address: addressOf(flat) })),
    destinations: offices.map((office) => ({ ref: refOf(office), address: addressOf(office) })),
    matrix: truth.map((row) => row.map((duration_seconds) => ({ status: 'OK', duration_seconds }))),
    origins_by_total_time: truth
      .map(([first, second], origin) => ({ origin, total_duration_seconds: first + second }))
      .sort((a, b) => a.total_duration_seconds - b.total_duration_seconds),
  });
});
