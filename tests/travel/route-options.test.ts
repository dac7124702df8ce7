import { expect, test } from 'vitest';
import { describeShared, raw, readShared, scripted } from '../support/index.ts';
import { CALL_TO, FROM, ONE_PIXEL_PNG, routeOf, routes, TO, zoneOf, zones } from '../support/samples.ts';

const [TOOL, ARGS] = CALL_TO.routing;
const now = () => new Date('2026-12-25T12:00:00Z');
const ALMATY = { points: ['43.238, 76.905', '43.2365, 76.9455'], trust_coordinates: true };

test('a time with no offset is local at the place', async () => {
  const session = await scripted({ routing: routes(routeOf(60)) }, { now });
  expect(await session.data(TOOL, { ...ALMATY, departure_time: '2026-12-28 08:30' })).toMatchObject({
    traffic_mode: 'statistics',
    routes: [{ departure_time: '2026-12-28T08:30:00+05:00', arrival_time: '2026-12-28T08:40:00+05:00' }],
  });
  expect(session.standIn.requests[0].body).toMatchObject({
    traffic_mode: 'statistics',
    utc: Date.UTC(2026, 11, 28, 3, 30) / 1000,
  });
});

test('arrival is told in the zone of the destination, and a past time is said', async () => {
  const session = await scripted({ routing: routes(routeOf(60)) }, { now });
  const result = await session.data(TOOL, {
    ...ARGS,
    points: [FROM, ALMATY.points[0]],
    departure_time: '2025-03-01T10:00',
  });
  expect(result.routes[0]).toMatchObject({
    departure_time: '2025-03-01T10:00:00+03:00',
    arrival_time: '2025-03-01T12:10:00+05:00',
  });
  expect(result.warnings).toMatchObject([{ code: 'time_in_past' }]);
});

test('a walk needs one request to arrive in time, and a slower alternative leaves earlier', async () => {
  const session = await scripted({ routing: routes(routeOf(61), routeOf(90)) }, { now });
  const result = await session.data(TOOL, {
    ...ARGS,
    transport: 'walking',
    alternatives: 1,
    arrive_by: 'Monday 09:00',
  });
  expect(result.routes.map(({ departure_time }) => departure_time)).toEqual([
    '2026-12-28T08:49:00+03:00',
    '2026-12-28T08:45:00+03:00',
  ]);
  expect(session.standIn.requests).toHaveLength(1);
});

test('a truck goes where Routing reads it, and is echoed with what could not be avoided', async () => {
  const tolled = {
    ...routeOf(10),
    filter_road_types: ['toll_road'],
    total_payments: [{ cost: 900, currency: 'RUB' }],
  };
  const session = await scripted({ routing: routes(tolled) });
  const options = {
    transport: 'truck',
    truck: { mass: 18, height: 3.9 },
    avoid: ['toll_road', 'ferry'],
    route_mode: 'shortest',
  };
  expect(await session.data(TOOL, { ...ARGS, ...options })).toMatchObject({
    ...options,
    traffic_mode: 'none',
    routes: [{ toll: { cost: 900, currency: 'RUB' }, not_avoided: ['toll_road'] }],
    warnings: [{ code: 'avoid_not_met' }, { code: 'truck_unspecified' }],
  });
  expect(session.standIn.requests[0].body).toMatchObject({
    params: { truck: options.truck },
    filters: options.avoid,
    route_mode: 'shortest',
  });
});

describeShared('the recorded toll road', () => {
  test('has its length and no invented price', async () => {
    const route = readShared('2gis/replies/routing/v7-taxi-toll-road-moscow.result-item.json');
    const session = await scripted({ routing: routes(route) });
    expect((await session.data(TOOL, { ...ARGS, transport: 'taxi' })).routes[0].toll).toEqual({
      distance_meters: 9059,
    });
  });
});

const MATRIX = { origins: [FROM], destinations: [TO] };
test.each([
  ['build_route', { ...ARGS, transport: 'public_transport', avoid: ['ferry'] }, 'avoid'],
  ['build_route', { ...ARGS, transport: 'public_transport', route_mode: 'shortest' }, 'route_mode'],
  ['build_route', { ...ARGS, transport: 'walking', avoid: ['toll_road'] }, 'toll_road'],
  ['build_route', { ...ARGS, truck: { mass: 18 } }, 'truck'],
  ['build_route', { ...ARGS, transport: 'truck', truck: { mass: 18_000 } }, 'truck.mass'],
  ['build_route', { ...ARGS, transport: 'bicycle', alternatives: 3 }, 'alternatives'],
  ['build_route', { ...ARGS, departure_time: '08:00', arrive_by: '09:00' }, 'arrive_by'],
  ['build_route', { ...ARGS, departure_time: '01/02/2027 08:00' }, 'departure_time'],
  ['calculate_distance_matrix', { ...MATRIX, transport: 'walking', truck: { mass: 18 } }, 'truck'],
  [
    'calculate_isochrone',
    { origin: FROM, minutes: [5], transport: 'public_transport', reverse: true },
    'reverse',
  ],
  ['render_static_map', { markers: [FROM], avoid: ['toll_road'] }, 'avoid'],
  ['render_static_map', { isochrone_origin: FROM }, 'isochrone_minutes'],
  ['render_static_map', { isochrone_origin: FROM, isochrone_minutes: [5], transport: 'taxi' }, 'taxi'],
  ['search_places', { query: 'аптека', open_at: 'arrival' }, 'near'],
])('%s refuses what it cannot honour: %j', async (tool, args, named) => {
  const session = await scripted({});
  expect(await session.refusal(tool, args)).toMatchObject({
    code: 'invalid_argument',
    message: expect.stringContaining(named),
  });
  expect(session.standIn.requests).toEqual([]);
});

test('a map of a long route and five zones fits its URL, and its legend agrees with the route', async () => {
  const minutes = [10, 20, 30, 40, 50];
  const session = await scripted({
    routing: routes(routeOf(300, 101)),
    isochrone: zones(...minutes.map((each) => zoneOf(each, 2000))),
    static: raw(200, ONE_PIXEL_PNG),
  });
  const markers = Array.from({ length: 50 }, (_, n) => `57.3${n + 100}1, 40.2${n + 100}1`);
  const options = { trust_coordinates: true, avoid: ['ferry'] };
  const { legend } = await session.picture('render_static_map', {
    ...options,
    markers,
    route_points: [FROM, TO],
    isochrone_origin: FROM,
    isochrone_minutes: minutes,
  });
  const { url } = session.standIn.requests.at(-1);
  const query = new URLSearchParams(url.split('?')[1]);
  expect(url.length).toBeLessThan(8000);
  expect([query.getAll('pt').length, query.getAll('pn').length]).toEqual([52, 5]);
  expect(query.get('ls')).toMatch(/^57\.3,40\.2,.*,57\.31,40\.22~/);
  expect(legend.route).toMatchObject({
    through_markers: [51, 52],
    ...(await session.data(TOOL, { ...ARGS, ...options })).routes[0],
  });
  expect(legend.zones[0]).toMatchObject({ minutes: 10, around_marker: 51, color: 'green' });
});
