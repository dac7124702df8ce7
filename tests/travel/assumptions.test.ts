// What the server or 2GIS assumes where a call does not say.
import { expect, test } from 'vitest';
import { inTown } from '../jobs/town.ts';

const [HOME, WORK] = ['Тестоград, улица Ленина, 7', 'Тестоград, улица Пушкина, 18'];
const TRAVELS = {
  build_route: { points: [HOME, WORK] },
  render_static_map: { route_points: [HOME, WORK] },
  calculate_distance_matrix: { origins: [HOME], destinations: [WORK], transport: 'driving' },
  plan_trip: { start: HOME, stops: [{ place: WORK }] },
};
const SEARCH = { query: 'аптека', near: HOME, radius: 1000 };
const messageOf = ({ warnings }, code) => warnings?.find((warning) => warning.code === code)?.message;

// It is Friday noon.
test.each([
  ...Object.entries(TRAVELS).map(([tool, args]) => [tool, 'departure_time', args]),
  ['calculate_isochrone', 'departure_time', { origin: HOME, minutes: [5] }],
  ['compare_areas', 'departure_time', { places: [HOME, WORK], categories: ['аптека'], within_minutes: 5 }],
  ['search_places', 'departure_time', SEARCH],
  ['search_places', 'open_at', SEARCH],
  ['get_place', 'open_at', { place: HOME }],
])('%s takes a %s that has just passed for today, and says so', async (tool, argument, args) => {
  const { data } = await inTown();
  for (const time of ['11:54', 'Friday 11:54']) {
    const result = await data(tool, { ...args, [argument]: time });
    expect(messageOf(result, 'time_in_past')).toContain('2026-02-27T11:54:00+03:00 has passed');
    expect(JSON.stringify({ ...result, warnings: [] })).toContain(
      `"${argument}":"2026-02-27T11:54:00+03:00"`,
    );
  }
});

test.each([
  ['11:54', '2026-02-27', true],
  ['12:01', '2026-02-27', true],
  ['13:00', '2026-02-27', false],
  ['10:59', '2026-02-28', false],
])('to arrive by %s is to arrive on %s; too late: %s', async (arrive_by, day, isLate) => {
  const result = await (await inTown()).data('build_route', { ...TRAVELS.build_route, arrive_by });
  expect(result.routes[0].arrival_time).toContain(day);
  expect(messageOf(result, 'too_late') !== undefined).toBe(isLate);
});

test.each(Object.entries(TRAVELS))('%s names the measures that a truck lacks', async (tool, args) => {
  const { data } = await inTown();
  const warningFor = async (truck) =>
    messageOf(await data(tool, { ...args, transport: 'truck', truck }), 'truck_unspecified');
  const whole = { mass: 18, max_perm_mass: 20, axle_load: 9, height: 3.9, width: 2.5, length: 12 };
  expect(await warningFor(undefined)).toContain(': mass, max_perm_mass, axle_load, height, width, length.');
  expect(await warningFor({ ...whole, height: undefined, width: 0 })).toContain(': height, width.');
  expect(await warningFor(whole)).toBeUndefined();
});

test("a search by truck says that the size is 2GIS's own", async () => {
  const result = await (await inTown()).data('search_places', { ...SEARCH, transport: 'truck' });
  expect(messageOf(result, 'truck_unspecified')).toContain('height');
});

test.each([
  ['build_route', 'points'],
  ['render_static_map', 'route_points'],
])('%s warns of a closed road only where the route uses one', async (tool, argument) => {
  const { data } = await inTown();
  const warningTo = async (place) =>
    messageOf(await data(tool, { [argument]: [HOME, place] }), 'closed_road');
  expect(await warningTo('57.3199, 40.2349')).toContain('closed road');
  expect(await warningTo(WORK)).toBeUndefined();
});
