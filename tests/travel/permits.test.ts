import { expect, test } from 'vitest';
import { inTown, ROUTING } from '../jobs/town.ts';
import { describeShared, json, raw, readShared, scripted } from '../support/index.ts';
import { FROM, routeOf, routes, TO } from '../support/samples.ts';

const LIST = '/truck_passes/1.0.0/global';
const MEASURES = { mass: 10, max_perm_mass: 14, axle_load: 5, height: 3, width: 2.4, length: 8 };
const [OUTSIDE, OUTER, INNER] = [
  'Выставочная улица, 9',
  '2-я Заводская улица, 9',
  '1-я Заводская улица, 9',
].map((address) => `Тестоград, ${address}`);
const lorry = (to, permits) => ({
  points: [OUTSIDE, to],
  transport: 'truck',
  truck: { ...MEASURES, permits },
});
const scriptedLorry = (permits) => ({ ...lorry(TO, permits), points: [FROM, TO], trust_coordinates: true });
const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);

test.each([
  ['Тестоград, улица Ленина, 15', undefined, undefined, [], 0],
  [OUTER, undefined, ['Тестоград. Промзона'], ['truck_permit_zones'], 1],
  [INNER, [], ['Тестоград. Промзона', 'Тестоград. Комбинат'], ['truck_permit_zones'], 1],
  [OUTER, ['ночной'], undefined, ['permit_hours_unknown'], 1],
  [OUTER, ['day', 'night'], undefined, [], 1],
  [INNER, ['Комбинат'], undefined, [], 1],
])('to %s with %j, the closed zones are %j', async (to, permits, zones, codes, lists) => {
  const town = await inTown();

  const answer = await town.data('build_route', { ...lorry(to, permits), arrive_by: 'Monday 08:30' });

  expect(answer.routes[0].zones_without_permit?.map(({ name }) => name)).toEqual(zones);
  expect(codesOf(answer)).toEqual(codes);
  expect(town.sent(LIST)).toHaveLength(lists);
});

test.each([
  ['Промзона', 'several permits', 2],
  ['МКАД', 'no permit', 3],
  ['пропуск', 'no permit', 3],
])('the permit "%s" is refused with the choices, before any route', async (name, words, choices) => {
  const town = await inTown();

  const error = await town.refusal('build_route', lorry(OUTER, ['Комбинат', name]));

  expect(error).toMatchObject({ argument: 'truck.permits[1]', message: expect.stringContaining(words) });
  expect(error.next_step.match(/"Тестоград\./g)).toHaveLength(choices);
  expect(town.sent(ROUTING)).toEqual([]);
});

test('a comparison and a map send the permit too, and ask for the list once', async () => {
  const town = await inTown();
  const { points, truck } = lorry(INNER, ['ночной']);

  const { options } = await town.data('compare_routes', {
    points,
    transports: ['truck', 'driving'],
    departure_times: ['22:00', '23:00'],
    truck,
  });
  expect(town.sent(LIST)).toHaveLength(1);
  const { route } = await town.data('render_static_map', { route_points: points, transport: 'truck', truck });

  expect([...options, route].map((each) => each.zones_without_permit?.length)).toEqual([
    undefined,
    undefined,
    1,
    1,
    1,
  ]);
  const byTruck = town.sent(ROUTING).filter(({ body }) => body.transport === 'truck');
  expect(byTruck.map(({ body }) => body.params.truck.pass_zone_pass_ids)).toEqual([[3], [3], [3]]);
});

test.each([
  ['calculate_distance_matrix', { origins: [OUTSIDE], destinations: [OUTER] }],
  ['plan_trip', { start: OUTSIDE, stops: [OUTER] }],
])('%s cannot carry a permit, says so, and does not repeat it as used', async (tool, places) => {
  const town = await inTown();

  const answer = await town.data(tool, {
    ...places,
    transport: 'truck',
    truck: lorry(OUTER, ['ночной']).truck,
  });

  expect(codesOf(answer)).toEqual(['permits_not_applied']);
  expect(answer.truck).toEqual(MEASURES);
  expect(town.sent('/get_dist_matrix')[0].body.truck_params).toEqual(MEASURES);
});

test('without the list a permit fails the call, and a zone goes by its id', async () => {
  const session = await scripted({
    routing: routes({ ...routeOf(3), visited_pass_zone_ids: [9] }),
    permits: raw(400, ''),
  });

  expect(await session.refusal('build_route', scriptedLorry(['ночной']))).toMatchObject({
    code: 'upstream_rejected',
  });
  expect(await session.data('build_route', scriptedLorry())).toMatchObject({
    routes: [{ zones_without_permit: [{ name: 'zone 9 of 2GIS', opened_by: [] }] }],
    warnings: [{ code: 'truck_permit_zones', message: expect.stringContaining('list of permits failed') }],
  });
});

test("2GIS's flag is passed on where it lists no zone", async () => {
  const session = await scripted({ routing: routes({ ...routeOf(3), are_truck_pass_zones_ignored: true }) });

  expect(codesOf(await session.data('build_route', scriptedLorry()))).toEqual(['truck_permit_zones']);
});

describeShared("2GIS's own samples", () => {
  const sample = (name) => json(readShared(`2gis/more-examples/${name}.response.json`));
  const inMoscow = () =>
    scripted({ routing: sample('routing-truck-permits'), permits: sample('truck-passes') });

  test('the permits of its request open neither zone of its route', async () => {
    const session = await inMoscow();
    const request = readShared('2gis/more-examples/routing-truck-permits.request.json');

    const answer = await session.data(
      'build_route',
      scriptedLorry(['Петербург', 'МКАД ночной', 'Москва. МКАД (дневной)']),
    );

    expect(session.standIn.requests.at(-1).body.params.truck.pass_zone_pass_ids).toEqual(
      request.params.truck.pass_zone_pass_ids,
    );
    expect(answer.routes[0].zones_without_permit.map(({ name }) => name)).toEqual([
      'Москва. СК',
      'Москва. ТТК',
    ]);
  });

  test.each([
    ['дневного пропуска в Москву, ТТК', 6],
    ['ск ночь', 8],
  ])('"%s" is permit %i', async (name, id) => {
    const session = await inMoscow();

    await session.data('build_route', scriptedLorry([name]));

    expect(session.standIn.requests.at(-1).body.params.truck.pass_zone_pass_ids).toEqual([id]);
  });
});
