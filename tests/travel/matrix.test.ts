import { expect, test } from 'vitest';
import { inSandbox } from '../places/towns.ts';
import { describeShared, json, nothingFound, raw, readShared, scripted } from '../support/index.ts';
import { cells } from '../support/samples.ts';

const TOOL = 'calculate_distance_matrix';
const BASE = { transport: 'driving', trust_coordinates: true };
const row = (count, lon) => Array.from({ length: count }, (_, n) => ({ lat: 57 + n / 1000, lon }));
const positionOf = ({ lat }) => Math.round((lat - 57) * 1000);
/** The duration spells the cell's own row and column. */
const spelt = cells((from, to) => ({ distance: 1, duration: 100 * positionOf(from) + positionOf(to) }));
const table = (rows, columns) => ({ ...BASE, origins: row(rows, 40.1), destinations: row(columns, 40.2) });
const durationsOf = ({ matrix }) =>
  matrix.map((each) => each.map(({ duration_seconds }) => duration_seconds));
const expected = (rows, columns) => row(rows).map((_, i) => row(columns).map((_, j) => 100 * i + j));

describeShared('the documented matrix reply', () => {
  test('gives its values', async () => {
    const { points } = readShared('2gis/doc-examples/matrix-sync.request.json');
    const session = await scripted({
      matrix: json(readShared('2gis/doc-examples/matrix-sync.response.json')),
    });
    const result = await session.data(TOOL, {
      ...BASE,
      origins: points.slice(0, 2),
      destinations: points.slice(2),
    });
    expect(durationsOf(result)).toEqual([
      [1319, 603],
      [1094, 931],
    ]);
    expect(result.nearest).toMatchObject([
      { origin: 0, destination: 1, distance_meters: 3839 },
      { origin: 1, destination: 1 },
    ]);
    expect(result.origins_by_total_time).toEqual([
      { origin: 0, total_duration_seconds: 1922 },
      { origin: 1, total_duration_seconds: 2025 },
    ]);
  });
});

test('600 cells go side by side in blocks that a demo key allows, and each lands in its place', async () => {
  const waiting = [];
  // Nothing is answered until all ten requests are in.
  const session = await scripted({
    matrix(response, request) {
      if (waiting.push([response, request]) === 10) for (const each of waiting) spelt(...each);
    },
  });
  const progress = [];
  const { structuredContent } = await session.client.callTool(
    { name: TOOL, arguments: table(50, 12) },
    undefined,
    {
      onprogress: (notice) => progress.push(notice),
    },
  );
  expect(durationsOf(structuredContent)).toEqual(expected(50, 12));
  expect(Math.max(...waiting.flatMap(([, { body }]) => [body.sources.length, body.targets.length]))).toBe(10);
  expect(progress.at(-1)).toMatchObject({ progress: 72, total: 72 });
});

test('a key with a lower limit gets smaller blocks', async () => {
  const tooLarge = json(
    { type: 'forbidden', error_message: 'permissible dimension of the matrix is exceeded (src x trg): 5x5' },
    403,
  );
  const session = await scripted({
    matrix: (response, request) => (request.body.sources.length > 5 ? tooLarge : spelt)(response, request),
  });
  expect(durationsOf(await session.data(TOOL, table(12, 3)))).toEqual(expected(12, 3));
});

test('a failed cell has no numbers, is named, and never wins', async () => {
  const session = await scripted({
    matrix: cells((from, to) =>
      positionOf(from) + positionOf(to) === 0
        ? { status: 'FAIL', distance: 0, duration: 0 }
        : { distance: 9, duration: 500 - positionOf(from) },
    ),
  });
  const { matrix, nearest, warnings, origins_by_total_time } = await session.data(TOOL, table(2, 2));
  expect(matrix[0][0]).toEqual({ status: 'FAIL' });
  expect(nearest).toMatchObject([
    { origin: 1, duration_seconds: 499 },
    { origin: 0, destination: 1 },
  ]);
  expect(origins_by_total_time).toMatchObject([{ origin: 1 }]);
  expect(warnings).toEqual([{ code: 'cells_failed', message: expect.stringContaining('matrix[0][0] FAIL') }]);
});

test('an unresolved place or a failed request loses no other row', async () => {
  const session = await scripted({
    geocoder: nothingFound,
    places: nothingFound,
    matrix: (response, request) =>
      (request.body.sources.length < 10 ? raw(500, '') : spelt)(response, request),
  });
  const args = table(13, 1);
  const { origins, matrix } = await session.data(TOOL, {
    ...args,
    origins: args.origins.with(1, 'Нигде 5').with(2, '0,0'),
  });
  expect(origins.slice(1, 3)).toMatchObject([
    { input: 'Нигде 5', error: { code: 'place_not_found' } },
    { error: { code: 'invalid_argument' } },
  ]);
  expect(matrix.flat().map(({ status }) => status)).toEqual([
    'OK',
    'UNRESOLVED',
    'UNRESOLVED',
    ...Array(9).fill('OK'),
    'UPSTREAM_UNAVAILABLE',
  ]);
  expect(matrix[3][0].duration_seconds).toBe(300);
});

test.each([
  [{}, 30, 30, '2 calls of at most 20 origins and 30 destinations', 20],
  [{ DGIS_MAX_UNITS_PER_CALL: '2000' }, 30, 30, '2 calls of at most 20 origins and 30 destinations', 20],
  [{ DGIS_MAX_UNITS_PER_CALL: '40' }, 15, 10, '4 calls of at most 4 origins and 10 destinations', 4],
])(
  'a call past the limit %j spends nothing, and the split that it names goes ahead',
  async (env, rows, columns, split, allowedRows) => {
    const session = await scripted({ matrix: spelt }, { env });
    expect(await session.refusal(TOOL, table(rows, columns))).toMatchObject({
      code: 'invalid_argument',
      next_step: expect.stringContaining(split),
    });
    expect(session.standIn.requests).toEqual([]);
    expect((await session.data(TOOL, table(allowedRows, columns))).matrix).toHaveLength(allowedRows);
  },
);

test.each([
  ["a demo key's 50 km", 50, 58],
  ['the 2,000 km of any key', 2000, 30],
])('a place beyond %s loses no other row', async (_, km, farLatitude) => {
  const refusal = json({ message: `excessive distance between points for demo-keys, max (km): ${km}` }, 403);
  const session = await scripted({
    matrix(response, request) {
      const latitudes = request.body.points.map(({ lat }) => lat);
      const isTooFar = (Math.max(...latitudes) - Math.min(...latitudes)) * 111 > km;
      (isTooFar ? refusal : cells(() => ({ distance: 1, duration: 1 })))(response, request);
    },
  });
  // The second and third are each within 50 km of the destination, but not of each other.
  const origins = [57.01, 57.3, 56.7, farLatitude].map((lat) => ({ lat, lon: 40.1 }));
  const { matrix, warnings } = await session.data(TOOL, { ...BASE, origins, destinations: row(1, 40.2) });
  expect(matrix.map(([{ status }]) => status)).toEqual(['OK', 'OK', 'OK', 'TOO_FAR']);
  expect(warnings).toContainEqual({ code: 'too_far', message: expect.stringContaining(`${km} km`) });
});

test('among the same places, the nearest is another one', async () => {
  const session = await scripted({
    matrix: cells((from, to) => ({
      distance: 1,
      duration: Math.abs(positionOf(from) ** 2 - positionOf(to) ** 2),
    })),
  });
  const { nearest } = await session.data(TOOL, {
    ...BASE,
    origins: row(3, 40.1),
    destinations: row(3, 40.1),
  });
  expect(nearest.map(({ origin, destination }) => [origin, destination])).toEqual([
    [0, 1],
    [1, 0],
    [2, 1],
  ]);
});

test('neighbours share a block, whatever their order', async () => {
  const session = await scripted({ matrix: cells(() => ({ distance: 1, duration: 1 })) });
  const destinations = row(20, 40.2).map(({ lat, lon }, n) => ({ lat: lat + (n % 2 ? 0.3 : -0.3), lon }));
  await session.data(TOOL, { ...BASE, origins: row(1, 40.1), destinations });
  const sides = session.standIn.requests.map(
    ({ body }) => new Set(body.points.slice(1).map(({ lat }) => lat > 57)).size,
  );
  expect(sides).toEqual([1, 1]);
});

test('meeting points are ranked by the longest trip, and one that somebody cannot reach is left out', async () => {
  // Seconds from each of two origins to each of four destinations.
  const seconds = [
    [100, 500, 500, 10],
    [700, 500, 300, undefined],
  ];
  const session = await scripted({
    matrix: cells((from, to) => {
      const duration = seconds[Math.round((from.lat - 57) * 100)][Math.round((to.lon - 41) * 100)];
      return duration
        ? { duration, distance: 1 }
        : { status: 'ROUTE_DOES_NOT_EXISTS', duration: 0, distance: 0 };
    }),
  });
  const args = {
    origins: [0, 1].map((n) => ({ lat: 57 + n / 100, lon: 40.9 })),
    destinations: [0, 1, 2, 3].map((n) => ({ lat: 57, lon: 41 + n / 100 })),
    transport: 'driving',
    trust_coordinates: true,
  };
  expect((await session.data('calculate_distance_matrix', args)).destinations_by_worst_time).toEqual([
    { destination: 2, worst_seconds: 500 },
    { destination: 1, worst_seconds: 500 },
    { destination: 0, worst_seconds: 700 },
  ]);
});

test.each([
  ['origins', 'destinations_by_worst_time'],
  ['destinations', 'origins_by_total_time'],
])('where one of the %s is unresolved, the result says why %s is empty', async (list, ranking) => {
  const session = await inSandbox();
  const houses = ['улица Ленина 10', 'Садовая улица 5'];
  const args = { origins: houses, destinations: houses, transport: 'walking', city: 'Тестоград' };
  const result = await session.data(TOOL, { ...args, [list]: [...houses, 'Нигде 5'] });
  expect(result[ranking]).toEqual([]);
  expect(result.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining(`${list}[2]`),
    expect.stringMatching(`${ranking}. is empty.*whole call`),
  ]);
});
