import { expect, test } from 'vitest';
import { json, scripted } from '../support/index.ts';
import { CALL_TO, zones } from '../support/samples.ts';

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
  const { places, counts } = await session.data(TOOL, { ...ARGS, minutes: [10, 5], contains });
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
