import { expect, test } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';
import { raw, scripted } from '../support/index.ts';
import { cells, routes } from '../support/samples.ts';
import {
  at,
  catalogOf,
  gridMatrix,
  gridTrip,
  idsOf,
  onFriday,
  rated,
  routeThrough,
  shop,
  times,
  unitsOf,
} from './stand-in.ts';

// Ten kilometres due east. A shop beside the road costs a fifth of a second for each metre that it stands back.
const ASK = {
  query: 'аптека',
  along: [at(0, 0), at(10_000, 0)],
  max_detour_minutes: 5,
  trust_coordinates: true,
};
const routing = routeThrough([0, 0], [10_000, 0]);
const now = () => new Date('2026-12-25T20:00:00+03:00');

const onTheRoad = (shops, script = {}, options = {}) =>
  scripted({ routing, places: catalogOf(shops), matrix: gridMatrix, ...script }, { now, ...options });

test('the least detour comes first, and what is too far out of the way is left out', async () => {
  const session = await onTheRoad([
    shop(1, 2000, 1000),
    shop(2, 9000, -50),
    shop(3, 5000, 2000),
    shop(4, -500, 0),
    shop(5, 5000, 9000),
  ]);
  const result = await session.data('search_places', ASK);
  expect(result.items.map((item) => [item.ref, item.detour_seconds, item.duration_seconds])).toEqual([
    ['2gis:2', 10, 905],
    ['2gis:4', 100, 50],
    ['2gis:1', 200, 300],
  ]);
  expect(result).toMatchObject({ total: 3, complete: true, max_detour_minutes: 5 });
  // The fifth lies outside the corridor, and is not timed.
  expect(unitsOf(session)).toEqual({ routing: 1, places: 1, matrix: 9 });
});

test('the corridor follows the real line, not the straight one', async () => {
  const session = await onTheRoad([shop(1, 5000, 8000), shop(2, 5000, 0)], {
    routing: routeThrough([0, 0], [0, 8000], [10_000, 8000], [10_000, 0]),
    matrix: cells(() => ({ distance: 1, duration: 100 })),
  });
  expect(idsOf(await session.data('search_places', ASK))).toEqual([1]);
});

test.each([45, 1000])(
  'of %i candidates the closest are timed, within the stated cost, and the rest is said',
  async (count) => {
    // The farthest from the road come first in 2GIS's order.
    const shops = times(count, (n) => shop(count - n, (n * 1237) % 10_000, ((count - n) * 2500) / count));
    const session = await onTheRoad(shops);
    const result = await session.data('search_places', { ...ASK, limit: 3 });
    expect([result.complete, codesOf(result)]).toEqual([false, ['total_is_minimum']]);
    // Within 75 m of the road, while the first 50 of a thousand are all over 2 km from it.
    expect(result.items[0].detour_seconds).toBeLessThan(15);
    expect(unitsOf(session)).toEqual({ routing: 1, places: 5, matrix: 61 });
    expect(Math.max(...session.standIn.requests.map(({ url }) => url.length))).toBeLessThan(8000);
  },
);

test('where a crowd stands back from the road, the pages that are left go to the whole corridor', async () => {
  const session = await onTheRoad(times(200, (n) => shop(n + 1, 50 * n, 1200)));
  const result = await session.data('search_places', ASK);
  expect([result.total, result.complete]).toEqual([30, false]);
  expect(unitsOf(session)).toEqual({ routing: 1, places: 5, matrix: 61 });
});

test('a place is visited between the two stops where it costs least', async () => {
  const spots = [
    [0, 0],
    [6000, 0],
    [6000, 6000],
  ];
  const session = await onTheRoad([shop(1, 6500, 4000), shop(2, 3000, -200), shop(3, 5800, 300)], {
    routing: routeThrough(...spots),
  });
  const result = await session.data('search_places', { ...ASK, along: spots.map((spot) => at(...spot)) });
  expect(result.items.map((item) => [item.ref, item.detour_seconds, item.duration_seconds])).toEqual([
    ['2gis:2', 40, 320],
    ['2gis:3', 40, 650],
    ['2gis:1', 100, 1050],
  ]);
});

test('what fails a free filter is not timed, and hours are those on arrival', async () => {
  const closesSoon = onFriday('09:00', '20:10');
  const session = await onTheRoad([
    shop(1, 1000, 0, closesSoon),
    shop(2, 9000, 0, closesSoon),
    shop(3, 2000, 0, rated(3)),
  ]);
  const result = await session.data('search_places', { ...ASK, open_at: 'arrival', min_rating: 4 });
  expect(result.items).toMatchObject([
    { ref: '2gis:1', arrival_time: '2026-12-25T20:01:40+03:00', open: true },
  ]);
  expect(unitsOf(session).matrix).toBe(5);
});

test('where nothing is on the way, the least detour is named', async () => {
  const session = await onTheRoad([shop(1, 5000, 2000)]);
  expect(await session.data('search_places', ASK)).toMatchObject({
    total: 0,
    complete: true,
    warnings: [{ code: 'nothing_found', message: expect.stringMatching(/max_detour_minutes.*would need 7/) }],
  });
});

test('a place with no way onward is left out aloud, and never wins with a detour of zero', async () => {
  const matrix = cells((from, to) =>
    from.lat > 57.303 ? { status: 'FAIL', distance: 0, duration: 0 } : gridTrip(from, to),
  );
  const session = await onTheRoad([shop(1, 5000, 500), shop(2, 5000, -100)], { matrix });
  const result = await session.data('search_places', ASK);
  expect([idsOf(result), result.complete, codesOf(result)]).toEqual([[2], false, ['travel_time_unknown']]);
});

test('a failed request is a failure or a warning, and never a shorter list in silence', async () => {
  const shops = times(12, (n) => shop(n + 1, 500 * n, 10 * n));
  const failing = (fails) => (response, request) =>
    (fails(request.body) ? raw(422, 'no') : gridMatrix)(response, request);
  const session = await onTheRoad(shops, { matrix: failing(({ sources }) => sources.length === 2) });
  const result = await session.data('search_places', ASK);
  expect([result.total, result.complete, codesOf(result)]).toEqual([
    10,
    false,
    ['requests_failed', 'travel_time_unknown'],
  ]);

  session.standIn.script.matrix = failing(({ sources }) => sources.length === 1);
  expect((await session.refusal('search_places', ASK)).code).toBe('upstream_rejected');
  session.standIn.script.routing = routes({ total_distance: 10_000, total_duration: 1000 });
  expect((await session.fault('search_places', ASK)).code).toBe('upstream_malformed');
});

test('a lower cap on units times fewer places', async () => {
  const session = await onTheRoad(
    times(20, (n) => shop(n + 1, 400 * n, 10 * n)),
    {},
    { env: { DGIS_MAX_UNITS_PER_CALL: '11' } },
  );
  const result = await session.data('search_places', ASK);
  expect([idsOf(result), result.complete, unitsOf(session).matrix]).toEqual([[1, 2, 3, 4, 5], false, 11]);
});

test.each([
  [{ near: at(0, 0) }, 'near'],
  [{ within_minutes: 5, inside: 'Галерея' }, 'inside, within_minutes'],
  [{ transport: 'public_transport' }, 'public_transport'],
  [{ transport: 'walking', along: times(6, (n) => at(n * 100, 0)) }, 'at most 5'],
  [{ along: undefined }, '`along` is missing'],
  [{ query: undefined }, 'query is required'],
])('%j is refused before any request', async (change, cause) => {
  const session = await onTheRoad([]);
  expect(await session.refusal('search_places', { ...ASK, ...change })).toMatchObject({
    code: 'invalid_argument',
    message: expect.stringContaining(cause),
  });
  expect(session.standIn.requests).toEqual([]);
});

test.each([
  ['between two towns', ['Тестоград, улица Ленина 9', 'Примерск, улица Чехова 5'], 'driving'],
  [
    'there and back',
    ['Тестоград, улица Ленина 9', 'Тестоград, Садовая 20', 'Тестоград, улица Ленина 9'],
    'walking',
  ],
])('a demo key in the sandbox finds coffee %s', async (_, along, transport) => {
  const session = await inSandbox({ key: { plan: 'demo' } });
  const { items } = await session.data('search_places', { query: 'кофейня', along, transport });
  const detours = items.map(({ detour_seconds }) => detour_seconds);
  expect(detours).toHaveLength(10);
  expect(detours).toEqual(detours.toSorted((a, b) => a - b));
});
