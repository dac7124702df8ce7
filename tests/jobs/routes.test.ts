import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { building, business, codesOf } from '../places/towns.ts';
import { wktHolds } from '../support/wkt.ts';
import { addressOf, inTown, ROUTING, unix } from './town.ts';

const station = world.landmarks.find(({ name }) => name === 'Тестоград-Главный');

test('which lines and changes from the station to the exhibition centre?', async () => {
  const town = await inTown();

  const { routes } = await town.data('build_route', {
    points: ['Тестоград-Главный', 'Тестоград Экспо'],
    transport: 'public_transport',
  });

  const truth = await town.transitRoute(station, business('Тестоград Экспо'), '2026-02-27T12:00+03:00');
  const [{ legs, ...route }] = routes;
  expect(route).toMatchObject({ duration_seconds: truth.total_duration, changes: 1 });
  expect(legs.filter(({ lines }) => lines.length > 0)).toMatchObject([
    { mode: 'metro', lines: ['Красная линия'], from: 'Привокзальная', to: 'Ратуша' },
    { mode: 'bus', lines: ['7'], from: 'Главпочтамт', to: 'Павильоны' },
  ]);
  expect(legs.reduce((sum, leg) => sum + leg.duration_seconds, 0)).toBe(truth.total_duration);
});

test('when must the taxi leave to reach the terminal by 03:40 on Monday?', async () => {
  const town = await inTown();
  const [home, terminal] = [building('Лесная улица, 7'), business('Аэропорт Тестоград, терминал А')];

  const answer = await town.data('build_route', {
    points: [addressOf(home), terminal.title],
    transport: 'taxi',
    arrive_by: '2026-03-02T03:40',
  });

  const { total_duration } = await town.roadRoute(home, terminal, '2026-03-02T03:30+03:00', {
    transport: 'taxi',
  });
  const [route] = answer.routes;
  expect(answer.traffic_mode).toBe('statistics');
  expect(route.duration_seconds).toBe(total_duration);
  expect(route.departure_time).toMatch(/^2026-03-02T03:\d\d:00\+03:00$/);
  const spare = unix('2026-03-02T03:40+03:00') - unix(route.departure_time) - total_duration;
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare).toBeLessThan(120);
});

test.each([
  ['a toll that can be avoided', 'проспект Ленина, 1', 'проспект Ленина, 18', true],
  ['a toll bridge, as the free one is too weak', 'проспект Мира, 21', 'проспект Мира, 29', false],
])(
  'an 18-tonne lorry, 3.9 m high, at 05:00, with and without tolls: %s',
  async (_, start, end, avoidable) => {
    const town = await inTown();
    const [from, to, truck] = [building(start), building(end), { mass: 18, height: 3.9 }];
    const trip = {
      points: [from, to].map(addressOf),
      transport: 'truck',
      truck,
      departure_time: '2026-03-02T05:00',
    };

    const quickest = await town.data('build_route', trip);
    const thrifty = await town.data('build_route', { ...trip, avoid: ['toll_road'] });

    for (const [answer, filters] of [
      [quickest, undefined],
      [thrifty, ['toll_road']],
    ]) {
      const truth = await town.roadRoute(from, to, '2026-03-02T05:00+03:00', {
        transport: 'truck',
        params: { truck },
        filters,
      });
      expect(answer).toMatchObject({ transport: 'truck', truck });
      expect(answer.routes[0]).toMatchObject({
        distance_meters: truth.total_distance,
        duration_seconds: truth.total_duration,
        departure_time: '2026-03-02T05:00:00+03:00',
      });
    }
    expect(quickest.routes[0].toll.distance_meters).toBeGreaterThan(400);
    // 2GIS prices no toll for a truck, and an unknown price is not 0.
    expect(quickest.routes[0].toll).not.toHaveProperty('cost');
    expect(thrifty.avoid).toEqual(['toll_road']);
    expect(thrifty.routes[0].toll === undefined).toBe(avoidable);
    expect(thrifty.routes[0].not_avoided).toEqual(avoidable ? undefined : ['toll_road']);
    expect(codesOf(thrifty).some((code) => code.includes('avoid'))).toBe(!avoidable);
  },
);

test('car, metro or bicycle, and at 07:30, 08:00 or 08:30?', async () => {
  const town = await inTown();
  const expo = business('Тестоград Экспо');

  const { options } = await town.data('compare_routes', {
    points: ['Тестоград-Главный', 'Тестоград Экспо'],
    transports: ['public_transport', 'bicycle', 'driving'],
    departure_times: ['Monday 07:30', '08:00', '08:30'],
  });

  const truths = [];
  for (const time of ['07:30', '08:00', '08:30'].map((clock) => `2026-03-02T${clock}:00+03:00`)) {
    for (const [transport, route] of Object.entries({
      driving: await town.roadRoute(station, expo, time),
      bicycle: await town.roadRoute(station, expo, undefined, { transport: 'bicycle' }),
      public_transport: await town.transitRoute(station, expo, time),
    })) {
      const { total_duration: duration_seconds, total_distance: distance_meters } = route;
      truths.push({ transport, departure_time: time, duration_seconds, distance_meters });
    }
  }
  expect(options).toMatchObject(truths.sort((a, b) => a.duration_seconds - b.duration_seconds));
  for (const option of options) {
    expect(unix(option.arrival_time) - unix(option.departure_time)).toBe(option.duration_seconds);
    expect(option.slower_by_seconds ?? 0).toBe(option.duration_seconds - options[0].duration_seconds);
  }
  expect(options.at(-1).rides).toEqual(['metro Красная линия', 'bus 7']);
  // Each place is looked up once, and a bicycle takes as long at any hour.
  expect(town.sent('/3.0/items')).toHaveLength(2);
  expect(town.sent(ROUTING)).toHaveLength(4);
});

test('a lorry with a day permit, keeping out of a closed district', async () => {
  const town = await inTown();
  const [from, to] = [building('Выставочная улица, 9'), building('1-я Заводская улица, 9')];
  const { outline } = world.areas.find(({ name }) => name === 'Центральный район');
  const district = `POLYGON((${[...outline, outline[0]].map(({ lat, lon }) => `${lon} ${lat}`)}))`;

  const answer = await town.data('build_route', {
    points: [from, to].map(addressOf),
    transport: 'truck',
    truck: { mass: 12, permits: ['дневной пропуск'] },
    avoid_areas: ['Центральный район'],
    include_geometry: true,
  });

  expect(town.sent(ROUTING).map(({ body }) => body.params.truck)).toEqual([
    { mass: 12, pass_zone_pass_ids: [2] },
  ]);
  expect(answer.truck.permits).toEqual(['Тестоград. Промзона (дневной)']);
  const [route] = answer.routes;
  expect(route.zones_without_permit).toEqual([
    { name: 'Тестоград. Комбинат', opened_by: ['Тестоград. Комбинат (круглосуточный)'] },
  ]);
  expect(answer.warnings).toContainEqual({
    code: 'truck_permit_zones',
    message: expect.stringContaining('Комбинат'),
  });
  expect(route.geometry.coordinates.filter(([lon, lat]) => wktHolds(district, { lat, lon }))).toEqual([]);
  const direct = await town.roadRoute(from, to, undefined, { transport: 'truck' });
  expect(route.distance_meters).toBeGreaterThan(direct.total_distance + 1000);
});
