import { expect, test } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';
import { json, raw, scripted } from '../support/index.ts';
import { CALL_TO, cells, zones } from '../support/samples.ts';

const [TOOL, ARGS] = CALL_TO.isochrone;
const square = (lon, half) =>
  `(${[
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ]
    .map(([x, y]) => `${lon + x * half} ${57.3 + y * half}`)
    .join(', ')})`;
const near = { duration: 300, geometry: `MULTIPOLYGON((${square(40.2, 0.01)}))` };
const holed = {
  duration: 600,
  geometry: `MULTIPOLYGON((${square(40.2, 0.05)}, ${square(40.23, 0.005)}), (${square(40.4, 0.01)}))`,
};
const at = (lon) => ({ lat: 57.3, lon });

test('a hole is outside, an island inside, and the counts add up', async () => {
  const session = await scripted({ isochrone: zones(holed, near) });
  const contains = [at(40.201), at(40.215), at(40.23), at(40.4), at(40.3), '0,0'];
  const { places, counts } = await session.data(TOOL, {
    ...ARGS,
    transport: 'walking',
    minutes: [10, 5],
    contains,
  });
  expect(places.map(({ status, within_minutes }) => within_minutes ?? status)).toEqual([
    5,
    10,
    'outside',
    10,
    'outside',
    'unresolved',
  ]);
  expect(counts).toEqual({ inside: 3, outside: 2, unresolved: 1 });
});

test('a place is not called outside a zone that failed', async () => {
  const session = await scripted({
    isochrone: json({
      status: 'partial_success',
      isochrones: [{ duration: 600, status: 'build_error' }, near],
    }),
  });
  const { places, warnings } = await session.data(TOOL, {
    ...ARGS,
    minutes: [5, 10],
    contains: [at(40.215)],
  });
  expect(places).toMatchObject([{ status: 'unresolved', error: { code: 'zone_failed' } }]);
  expect(warnings).toMatchObject([{ code: 'zone_failed' }]);
});

const BY_CAR = { ...ARGS, transport: 'driving', minutes: [10, 5], trust_coordinates: true };

test.each([false, true])(
  'by car the routed time decides, at a unit for each point inside (reverse: %s)',
  async (reverse) => {
    const seconds = { 40.201: 300, 40.202: 301, 40.203: 601 };
    const matrix = cells((from, to) => ({ distance: 1, duration: seconds[(reverse ? from : to).lon] }));
    const session = await scripted({ isochrone: zones(holed, near), matrix });
    const contains = [40.201, 40.202, 40.203, 40.203, 40.3].map(at);
    const { structuredContent, _meta } = await session.call(TOOL, { ...BY_CAR, reverse, contains });
    expect(
      structuredContent.places.map((each) => [each.within_minutes ?? each.status, each.duration_seconds]),
    ).toEqual([
      [5, 300],
      [10, 301],
      ['outside', 601],
      ['outside', 601],
      ['outside', undefined],
    ]);
    expect([structuredContent.counts.inside, _meta['dgis/units'].matrix]).toEqual([2, 3]);
  },
);

test.each([
  [raw(422, 'no'), 'upstream_rejected', 'requests_failed'],
  [cells(() => ({ status: 'FAIL', distance: 0, duration: 0 })), 'route_not_found', 'cells_failed'],
])('a place that cannot be routed is not called inside (%#)', async (matrix, code, warning) => {
  const session = await scripted({ isochrone: zones(holed, near), matrix });
  const result = await session.data(TOOL, { ...BY_CAR, contains: [at(40.201)] });
  expect([result.places, codesOf(result)]).toMatchObject([
    [{ status: 'unresolved', error: { code } }],
    [warning],
  ]);
});

test("the sandbox's isochrone by car holds places that its routes do not reach, and they are outside", async () => {
  const { data } = await inSandbox();
  const origin = 'Тестоград, улица Ленина 1';
  const contains = [9, 15, 19, 23, 27, 31].map((house) => `Тестоград, улица Ленина ${house}`);
  const { places } = await data(TOOL, { origin, minutes: [5], contains, departure_time: '13:00' });
  const routed = places.filter(({ duration_seconds }) => duration_seconds !== undefined);
  expect(
    new Set(routed.map(({ status, duration_seconds }) => `${status} ${duration_seconds <= 300}`)),
  ).toEqual(new Set(['inside true', 'outside false']));
});
