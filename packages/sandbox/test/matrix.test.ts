import { expect, test } from 'vitest';
import { connect, house, monday } from './client.ts';

const { post } = await connect({
  keys: { demo: { plan: 'demo' }, routes: { plan: 'paid', services: ['routing'] } },
});
const matrix = (body: object, query = {}) => post('/get_dist_matrix', body, { version: '2.0', ...query });
const points = ['улица Ленина, 15', 'улица Гагарина, 8', 'Лесная улица, 14', 'проспект Ленина, 29'].map(
  (address) => house(address).point,
);
const truck = { mass: 18, height: 3.9 };

test.each([
  [{ transport: 'driving' }, {}],
  [{ transport: 'walking' }, {}],
  [{ transport: 'bicycle' }, {}],
  [{ filters: ['toll_road'] }, {}],
  [{ type: 'shortest' }, { route_mode: 'shortest' }],
  [{ transport: 'truck', truck_params: truck }, { params: { truck } }],
])('each cell is the route between the points that its ids index: %o', async (options, forRouting) => {
  const time = { type: 'statistics', start_time: '2026-03-02T08:10:00+03:00' };
  const { routes } = await matrix({ points, sources: [3, 0], targets: [2, 1], ...time, ...options });
  expect(routes).toHaveLength(4);
  for (const { source_id, target_id, distance, duration } of routes) {
    const { result } = await post('/routing/7.0.0/global', {
      points: [points[source_id], points[target_id]],
      traffic_mode: 'statistics',
      utc: monday('08:10'),
      ...options,
      ...forRouting,
    });
    expect(Math.abs(distance - result[0].total_distance)).toBeLessThanOrEqual(1);
    expect(Math.abs(duration - result[0].total_duration)).toBeLessThanOrEqual(1);
  }
});

test('cells come out of order', async () => {
  const { routes } = await matrix({ points, sources: [0, 1, 2, 3], targets: [0, 1, 2, 3] });
  const order = routes.map((cell: Record<string, number>) => `${cell.source_id}${cell.target_id}`);
  expect(order).not.toEqual(order.toSorted());
});

test.each([
  ['driving', house('остров Буян, 1').point, 'ROUTE_DOES_NOT_EXISTS'],
  ['driving', { lat: 58, lon: 40 }, 'ATTRACT_FAIL'],
  ['public_transport', house('улица Ленина, 9', 'Примерск').point, 'ROUTE_NOT_FOUND'],
])('a failed cell has a status and zeros: %s %o', async (transport, target, status) => {
  const { routes } = await matrix({ points: [points[0], target], sources: [0], targets: [1], transport });
  expect(routes).toEqual([{ source_id: 0, target_id: 1, status, distance: 0, duration: 0 }]);
});

test.each([
  [{ sources: Array(26).fill(0) }, {}, 422, 'sources'],
  [{ targets: [4] }, {}, 422, 'indexes'],
  [{ start_time: '2026-03-02T08:10' }, {}, 400, 'non-RFC3339'],
  [{ sources: Array(11).fill(0) }, { key: 'demo' }, 403, '(src x trg): 10x10'],
  [{ points: [points[0], { lat: 58, lon: 40 }] }, { key: 'demo' }, 403, 'max (km): 50'],
  [{ points: [points[0], { lat: 23.6, lon: 54.4 }] }, {}, 422, 'max (km): 2000'],
  [{}, { key: 'routes' }, 403, 'invalid_key'],
])('refusal %#', async (body, query, http, words) => {
  const reply = await matrix({ points, sources: [0], targets: [1], ...body }, query);
  expect(reply).toMatchObject({ http, message: expect.stringContaining(words) });
});
