import { expect, it, vi } from 'vitest';
import { forThisTest, raw, startStandIn, upstreamEnv } from '../support/index.ts';
import { cells } from '../support/samples.ts';
import { addressAt, building } from '../support/town-data.ts';
import { folderWith, houseAsked } from './support.ts';

const houseOf = ({ lat }) => Math.round((lat - building(0).point.lat) / 137e-6);
const byHouse = cells((_, to) => {
  const house = houseOf(to);
  return house === 13
    ? { status: 'ROUTE_NOT_FOUND', distance: 0, duration: 0 }
    : { distance: house * 1250, duration: house * 90 };
});
const sheetOf = (houses) =>
  ['id;Адрес', ...houses.map((house, n) => `${n};${house ? addressAt(house) : ''}`)].join('\n');
const FROM = ['--travel-from', addressAt(500)];

async function setUp(houses, matrix = byHouse) {
  const standIn = await forThisTest(startStandIn({ geocoder: houseAsked, matrix }));
  const env = { ...upstreamEnv(standIn), DGIS_UNITS_PER_MINUTE: '0' };
  const folder = await folderWith({ 'in.csv': sheetOf(houses) });
  async function geocode(...args) {
    const before = standIn.requests.length;
    const exit = await folder.run(['geocode', 'in.csv', ...args], env);
    const requests = standIn.requests.slice(before);
    const bodies = requests.flatMap(({ endpoint, body }) => (endpoint === 'matrix' ? body : []));
    return {
      ...exit,
      bodies,
      lookups: requests.length - bodies.length,
      cells: bodies.flatMap(({ targets }) => targets).length,
    };
  }
  const trips = () =>
    folder
      .records('in.geocoded.csv')
      .map((row) => [row.dgis_travel_minutes, row.dgis_travel_km, row.dgis_note]);
  return { folder, standIn, env, geocode, trips };
}

it('adds minutes and kilometres, pays once for each point, and leaves a row with no route empty', async () => {
  const { folder, geocode, trips } = await setUp([1, 2, 1, 13, 0, 3]);
  const dry = await geocode(...FROM, '--dry-run');
  expect(dry).toMatchObject({
    lookups: 0,
    cells: 0,
    stdout: expect.stringContaining('up to 4 Matrix units'),
  });

  const first = await geocode(...FROM);
  expect(first).toMatchObject({
    code: 0,
    lookups: 5,
    cells: 4,
    bodies: [{ transport: 'driving', sources: [0] }],
  });
  expect(houseOf(first.bodies[0].points[0])).toBe(500);
  const expected = [
    ['1,5', '1,25', ''],
    ['3', '2,5', ''],
    ['1,5', '1,25', ''],
    ['', '', 'No travel time: 2GIS has no route.'],
    ['', '', ''],
    ['4,5', '3,75', ''],
  ];
  expect(trips()).toEqual(expected);
  expect(await geocode(...FROM)).toMatchObject({ code: 0, lookups: 0, cells: 0 });
  expect([trips(), folder.list()]).toEqual([expected, ['in.csv', 'in.geocoded.csv']]);

  folder.write('in.geocoded.csv', folder.read('in.geocoded.csv').replace(';4,5;', ';04.май;'));
  folder.write('in.csv', sheetOf([1, 2, 1, 13, 0, 3, 4]));
  expect(await geocode(...FROM)).toMatchObject({ lookups: 2, cells: 2 });
  expect(await geocode(...FROM, '--transport', 'walking')).toMatchObject({
    lookups: 1,
    cells: 5,
    bodies: [{ transport: 'walking' }],
  });
  expect(folder.list()).toContain('in.geocoded.backup.csv');
  await geocode();
  expect(folder.read('in.geocoded.csv')).not.toMatch(/travel/i);
});

const SIXTY = Array.from({ length: 60 }, (_, n) => n + 20);
const afterFive = (then) => {
  let answers = 0;
  return (response, request) => (answers++ < 5 ? byHouse : then)(response, request);
};

it('keeps what it has when the quota ends, and a rerun fetches the rest', async () => {
  const { geocode, standIn, trips } = await setUp(SIXTY, afterFive(raw(402, '')));
  expect(await geocode(...FROM)).toMatchObject({ code: 1, stderr: expect.stringContaining('key_limit') });
  expect(trips().slice(49, 51)).toEqual([
    ['103,5', '86,25', ''],
    ['', '', 'No travel time: it was not fetched.'],
  ]);
  standIn.script.matrix = byHouse;
  expect(await geocode(...FROM)).toMatchObject({ code: 0, lookups: 1, cells: 10 });
  expect(trips()[50]).toEqual(['105', '87,5', '']);
});

it('loses only the trips in flight to a kill', async () => {
  const { folder, env, geocode, standIn } = await setUp(
    SIXTY,
    afterFive(() => {}),
  );
  const stop = folder.start(['geocode', 'in.csv', ...FROM], env);
  await vi.waitFor(
    () => expect(standIn.requests.filter(({ endpoint }) => endpoint === 'matrix')).toHaveLength(6),
    { timeout: 20_000 },
  );
  await stop('SIGKILL');
  standIn.script.matrix = byHouse;
  expect(await geocode(...FROM)).toMatchObject({ code: 0, lookups: 1, cells: 10 });
});

it.each([
  [{ transport: 'walking' }, '--transport goes only with --travel-from'],
  [
    { 'travel-from': 'Тестоград, Лесная 7', transport: 'ракета', 'dry-run': [] },
    '--transport must be one of',
  ],
  [{ 'travel-from': 'Ленина 15' }, /^--travel-from cannot be used.*Candidates/],
])('refuses %j before any row is looked up', async (flags, cause) => {
  const folder = await folderWith({ 'in.csv': sheetOf([11]) });
  await expect(folder.runHere('geocode', 'in.csv', flags)).rejects.toThrow(cause);
  expect(folder.list().filter((name) => !name.endsWith('.lock'))).toEqual(['in.csv']);
});
