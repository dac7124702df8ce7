import { expect, test } from 'vitest';
import { catalogItems, json, nothingFound, scripted } from '../support/index.ts';
import { building, codesOf, GEOCODER, inSandbox, labelled, swapped } from './towns.ts';

const HOME = 'Тестоград, Пушкина 18';
const point = () => building('улица Ленина, 9').point;

/** A geocoder with an address at each of `points`, and a router that moves the start to `snapTo`. */
function addressesAt(points, snapTo = undefined) {
  const route = {
    total_distance: 900,
    total_duration: 120,
    waypoints: snapTo && [{ projected_point: snapTo }],
  };
  return {
    geocoder: (response, request) => {
      const at = points.find(
        ({ lat, lon }) => lat === Number(request.query.lat) && lon === Number(request.query.lon),
      );
      const reply = at
        ? catalogItems([{ id: '1', type: 'building', address_name: 'Мира, 1', point: at }])
        : nothingFound;
      reply(response, request);
    },
    routing: json({ status: 'OK', result: [route] }),
  };
}

test('a swapped point is refused, and the suggestion goes ahead', async () => {
  const session = await inSandbox();
  const error = await session.refusal('build_route', { points: [swapped(point()), HOME] });
  expect(error).toMatchObject({ code: 'coordinates_swapped', suggestion: labelled(point()) });
  expect(error.next_step).toMatch(/trust_coordinates.*DGIS_CHECK_COORDINATES/);

  const { points } = await session.data('build_route', { points: [error.suggestion, HOME] });
  expect(points[0]).toMatchObject({ match: 'coordinates', address: 'Тестоград, улица Ленина, 9' });
});

test.each([
  ['trust_coordinates', { trust_coordinates: true }, {}],
  ['DGIS_CHECK_COORDINATES', {}, { DGIS_CHECK_COORDINATES: 'false' }],
])('%s skips the check and its lookups', async (_, flag, env) => {
  const session = await inSandbox({ env });
  const { legend } = await session.picture('render_static_map', { markers: [swapped(point())], ...flag });
  expect(legend.markers[0].coordinates).toEqual(swapped(point()));
  expect(session.sent(GEOCODER)).toEqual([]);
});

test('an unroutable point is named with both numbers labelled, and a nearby address goes ahead', async () => {
  const session = await inSandbox();
  const error = await session.refusal('build_route', { points: ['58.5, 41.25', HOME] });
  expect(error).toMatchObject({
    code: 'route_not_found',
    message: expect.stringContaining('lat=58.5,lon=41.25'),
  });
  expect((await session.data('build_route', { points: ['Тестоград, Лесная 7', HOME] })).routes).toHaveLength(
    1,
  );
});

test('where point and mirror both have addresses, the other places raise a warning', async () => {
  const nalchik = { lat: 43.485, lon: 43.607 };
  const nearby = { lat: 43.49, lon: 43.61 };
  const session = await scripted(addressesAt([nalchik, swapped(nalchik), nearby]));
  const doubtful = await session.data('build_route', { points: [swapped(nalchik), nearby] });
  expect(doubtful.points[0].coordinates).toEqual(swapped(nalchik));
  expect(doubtful.warnings).toEqual([
    {
      code: 'coordinates_maybe_swapped',
      message: expect.stringContaining(labelled(nalchik)),
      coordinates: swapped(nalchik),
    },
  ]);
  expect(codesOf(await session.data('build_route', { points: [nalchik, nearby] }))).toEqual([]);
});

test('a swap is caught inside a list that its mirror would fit, however close the two are', async () => {
  const town = [43.48, 43.485, 43.49, 43.495].map((lat) => ({ lat, lon: 43.607 }));
  const session = await scripted(addressesAt(town));
  for (const index of [0, 3]) {
    const error = await session.refusal('build_route', { points: town.with(index, swapped(town[index])) });
    expect(error).toMatchObject({ code: 'coordinates_swapped', suggestion: labelled(town[index]) });
    expect(error.also_failed).toBeUndefined();
  }
});

test('a point that routing moved far is reported', async () => {
  const [from, to] = [
    { lat: 55.7, lon: 37.6 },
    { lat: 55.8, lon: 37.6 },
  ];
  const session = await scripted(addressesAt([from, to], { lat: 55.71, lon: 37.6 }));
  const { warnings } = await session.data('build_route', { points: [from, to] });
  expect(warnings).toEqual([{ code: 'point_snapped', message: expect.stringMatching(/moved 111[23] m/) }]);
});

test('a key without the geocoder goes ahead with a warning', async () => {
  const session = await inSandbox({ key: { plan: 'demo', services: ['routing'] } });
  const result = await session.data('build_route', { points: [point(), building('Лесная улица, 7').point] });
  expect(codesOf(result)).toEqual(['coordinates_unchecked']);
});

test.each([
  ['0,0', '0, 0'],
  ['0,0 as an object', { lat: 0, lon: 0 }],
  ['an id that lost digits', Number('70000001019030190')],
  ['a string past the limit', 'а'.repeat(501)],
])('%s is refused before any request', async (_, place) => {
  const session = await inSandbox();
  expect((await session.refusal('build_route', { points: [place, HOME] })).code).toBe('invalid_argument');
  expect(session.requests).toEqual([]);
});

test('a latitude out of range comes with the other reading', async () => {
  const session = await inSandbox();
  const error = await session.refusal('reverse_geocode', { point: '131.885, 43.115' });
  expect(error).toMatchObject({ code: 'invalid_argument', suggestion: 'lat=43.115,lon=131.885' });
});
