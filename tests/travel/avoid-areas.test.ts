import { expect, test } from 'vitest';
import { inTown, ROUTING } from '../jobs/town.ts';
import { catalogItems, scripted } from '../support/index.ts';
import { FROM, PHARMACY, routeOf, routes, TO } from '../support/samples.ts';
import { wktHolds } from '../support/wkt.ts';
import { collectionOf, EXAMPLE_ZONES, fileOf, zoneAround } from '../zones/files.ts';

const MATRIX = '/get_dist_matrix';
const [EAST, WEST] = ['Тестоград, Выставочная улица, 9', 'Тестоград, 2-я Заводская улица, 9'];
const CENTRAL = 'Тестоград, улица Ленина, 15';
const ACROSS = { points: [FROM, TO], trust_coordinates: true };

const withExampleZones = () => inTown({ env: { DGIS_ZONES_FILE: EXAMPLE_ZONES } });
const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);
const covers = (exclude, [lon, lat]) =>
  exclude.some(({ points }) =>
    wktHolds(`POLYGON((${points.map((p) => `${p.lon} ${p.lat}`)}))`, { lat, lon }),
  );
const zoneOf = (name, parts) => ({
  type: 'Feature',
  properties: { name },
  geometry: { type: 'MultiPolygon', coordinates: parts },
});
const squares = (count, lat) =>
  Array.from(
    { length: count },
    (_, n) => zoneAround('', { lat, lon: 41 + n * 0.01 }, 0.002).geometry.coordinates,
  );
const star = Array.from({ length: 2001 }, (_, n) => {
  const [angle, reach] = [(2 * Math.PI * (n % 2000)) / 2000, 0.02 + 0.004 * (n % 2)];
  return [41 + reach * Math.cos(angle), 57 + reach * Math.sin(angle)];
});

test.each([
  ['a zone with a hole', 'центр', 'polygon', 'holes filled'],
  ['a district, in the town of the start', 'Центральный район', 'polygon', undefined],
  ['a house', 'Советская улица, 20', 'point', 'circle of 1'],
  ['a street', 'Театральная улица', 'polygon', 'strip'],
])('%s goes to 2GIS as a hard area', async (_, name, type, widening) => {
  const town = await withExampleZones();
  const points = name.includes('Театр') ? [EAST, 'Тестоград, Степная улица, 9'] : [EAST, WEST];

  const answer = await town.data('build_route', { points, avoid_areas: [name] });

  expect(town.sent(ROUTING)[0].body.exclude).toMatchObject([{ type, severity: 'hard' }]);
  expect(answer.avoid_areas.map(({ widened }) => widened)).toEqual([
    widening && expect.stringContaining(widening),
  ]);
  expect(codesOf(answer)).toEqual(widening ? ['area_widened'] : []);
  expect(answer.routes[0].not_avoided).toBeUndefined();
});

test.each([
  ['2,000 corners', [[[star]]], 1],
  [
    'a ring that crosses itself',
    [
      [
        [
          [
            [41, 57],
            [41.02, 57.01],
            [41.02, 57],
            [41, 57.012],
            [41, 57],
          ],
        ],
      ],
    ],
    1,
  ],
  ['40 parts', [squares(40, 57)], 1],
  ['20 parts beside 10', [squares(20, 57), squares(10, 57.1)], 11],
])('a zone of %s is widened, and all of it is covered', async (_, zones, count) => {
  const features = zones.map((parts, n) => zoneOf(`Z${n}`, parts));
  const env = { DGIS_ZONES_FILE: await fileOf(collectionOf(features)) };
  const session = await scripted({ routing: routes(routeOf(3)) }, { env });

  const answer = await session.data('build_route', { ...ACROSS, avoid_areas: zones.map((_, n) => `Z${n}`) });

  const { exclude } = session.standIn.requests[0].body;
  expect(exclude).toHaveLength(count);
  expect(Math.max(...exclude.map(({ points }) => points.length))).toBeLessThanOrEqual(250);
  expect(zones[0].flat(2).filter((corner) => !covers(exclude, corner))).toEqual([]);
  expect(codesOf(answer)).toEqual(['area_widened']);
});

test('an area with no outline is refused, not reduced to its centre', async () => {
  const district = { ...PHARMACY, type: 'adm_div', subtype: 'district', name: 'Южный район' };
  const session = await scripted({ byId: catalogItems([district]) });

  const error = await session.refusal('build_route', { ...ACROSS, avoid_areas: [`2gis:${district.id}`] });

  expect(error).toMatchObject({ argument: 'avoid_areas', message: expect.stringContaining('no outline') });
});

test.each([
  ['crosses', routeOf(40), { lat: 57.305, lon: 40.21 }, ['avoid_not_met']],
  ['only touches', routeOf(1), { lat: 57.2980005, lon: 40.2 + 0.002 }, []],
  ['may cross', { ...routeOf(1), maneuvers: undefined }, { lat: 57.305, lon: 40.21 }, ['avoid_unconfirmed']],
])('a route that %s the area is told from the others', async (_, route, middle, codes) => {
  const env = { DGIS_ZONES_FILE: await fileOf(collectionOf([zoneAround('Works', middle, 0.002)])) };
  const session = await scripted({ routing: routes(route) }, { env });

  const answer = await session.data('build_route', {
    ...ACROSS,
    points: ['lat=57.29,lon=40.19', TO],
    avoid_areas: ['Works'],
  });

  expect(codesOf(answer)).toEqual(codes);
  expect(answer.routes[0].not_avoided).toEqual(codes.includes('avoid_not_met') ? ['Works'] : undefined);
});

test.each([
  ['build_route', { points: [EAST, CENTRAL] }, 'route_not_found', 'улица Ленина, 15 lies in "Центр"'],
  ['plan_trip', { start: EAST, end: CENTRAL, stops: [WEST] }, 'route_not_found', 'lies in "Центр"'],
  ['build_route', { points: [EAST, WEST], transport: 'transit' }, 'invalid_argument', 'public_transport'],
  [
    'calculate_distance_matrix',
    { origins: [EAST], destinations: [WEST], transport: 'transit' },
    'invalid_argument',
    'public_transport',
  ],
  ['render_static_map', { markers: [EAST] }, 'invalid_argument', 'no route for avoid_areas'],
  ['build_route', { points: [EAST, WEST], avoid_areas: ['Цнетр'] }, 'place_inexact', 'Or pass a zone'],
])('%s is refused before any travel is paid for: %j', async (tool, args, code, words) => {
  const town = await withExampleZones();

  const error = await town.refusal(tool, { avoid_areas: ['Центр'], ...args });

  expect(error.code).toBe(code);
  expect(`${error.message} ${error.next_step}`).toContain(words);
  expect([...town.sent(ROUTING), ...town.sent(MATRIX)]).toEqual([]);
});

test('a route, a comparison, a map, a matrix and a plan all take the same way round', async () => {
  const town = await inTown();
  const [points, avoid_areas] = [[EAST, WEST], ['Центральный район']];

  const direct = await town.data('build_route', { points });
  const route = await town.data('build_route', { points, avoid_areas });
  const compared = await town.data('compare_routes', {
    points,
    avoid_areas,
    transports: ['transit', 'driving'],
  });
  const map = await town.data('render_static_map', { route_points: points, avoid_areas });
  const table = await town.data('calculate_distance_matrix', {
    origins: [EAST],
    destinations: [WEST, CENTRAL],
    transport: 'driving',
    avoid_areas,
  });
  const trip = await town.data('plan_trip', { start: EAST, stops: [WEST, CENTRAL], avoid_areas });

  const meters = route.routes[0].distance_meters;
  expect(meters).toBeGreaterThan(direct.routes[0].distance_meters + 1000);
  for (const each of [compared.options[0], map.route, table.matrix[0][0], trip])
    expect(each.distance_meters).toBe(meters);
  expect(compared.options[1].error.message).toContain('cannot keep public_transport out');
  expect(table.matrix[0][1]).toEqual({ status: 'POINT_EXCLUDED' });
  expect(town.sent(MATRIX)[0].body.targets).toHaveLength(1);
  expect(trip.unplanned).toMatchObject([
    {
      index: 1,
      reason: 'unreachable',
      message: 'It lies in "Тестоград, Центральный район", which is avoided.',
    },
  ]);
  for (const answer of [table, trip]) expect(codesOf(answer)).toContain('avoid_unconfirmed');
});
