// `call --output` with a table's extension.
import { readFileSync } from 'node:fs';
import { world } from '@mcp-2gis/sandbox';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { at, shop, times } from '../areas/stand-in.ts';
import { addressOf, ofKind } from '../jobs/town.ts';
import { catalogError, catalogItems, forThisTest, startStandIn, upstreamEnv } from '../support/index.ts';
import { wktHolds } from '../support/wkt.ts';
import { collectionOf } from '../zones/files.ts';
import { folderWith } from './support.ts';

const [A, B, NOWHERE] = ['улица Ленина 15', 'Лесная 7', 'Лесная 999'].map((house) => `Тестоград, ${house}`);

async function call(tool, args, { output = 'out.csv', env, flags = [], files = {} } = {}) {
  const folder = await folderWith(files);
  const again = () =>
    folder.run(
      [...(env ? [] : ['--sandbox']), 'call', tool, JSON.stringify(args), '--output', output, ...flags],
      env,
    );
  const exit = await again();
  return { ...exit, folder, again, rows: () => parse(folder.read(output), { columns: true, bom: true }) };
}

it('saves every pharmacy of a district as a spreadsheet, in one command', async () => {
  const search = { query: 'аптека', inside: 'Центральный район, Тестоград', include: ['hours', 'contacts'] };
  const { code, stdout, stderr, rows, folder } = await call('search_places', search);
  const { outline } = world.areas.find(
    ({ name, town }) => name === 'Центральный район' && town.name === 'Тестоград',
  );
  const wkt = `POLYGON((${outline.map(({ lat, lon }) => `${lon} ${lat}`)}))`;
  const expected = ofKind('pharmacy').filter(({ point }) => wktHolds(wkt, point));
  expect(expected.length).toBeGreaterThan(10);
  expect(
    rows()
      .map(({ ref }) => ref)
      .sort(),
  ).toEqual(expected.map(({ id }) => `2gis:${id}`).sort());
  const first = expected.find(({ id }) => rows()[0].ref === `2gis:${id}`);
  expect(rows()[0]).toMatchObject({
    address: addressOf(first),
    lat: `${first.point.lat}`,
    phone: expect.stringMatching(/^\+7\d+$/),
  });
  expect([code, stderr]).toEqual([
    0,
    expect.stringContaining(`${expected.length} rows to out.csv. That is every match.`),
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ complete: true, file: expect.stringMatching(/out\.csv$/) });
  expect(folder.list()).toEqual(['out.csv']);
});

const SHOPS = times(420, (n) =>
  shop(n + 1, (n % 20) * 30, Math.floor(n / 20) * 30, {
    name: `=1+${n}`,
    reviews: { general_rating: 4 + (n % 2) },
  }),
);
const NEAR = { query: 'аптека', near: at(0, 0), radius: 5000, trust_coordinates: true };

async function withKey({ isDemo = false } = {}) {
  const refusal = (name, most) =>
    catalogError(400, 'paramIsOutsideSet', `Length of parameter '${name}' should be from 1 to ${most}`);
  const standIn = await forThisTest(
    startStandIn({
      places(response, request) {
        const { page, page_size } = request.query;
        const refused =
          isDemo && (page_size > 10 ? refusal('page_size', 10) : page > 5 && refusal('page', 5));
        (refused || catalogItems(SHOPS.slice((page - 1) * page_size, page * page_size), SHOPS.length))(
          response,
          request,
        );
      },
    }),
  );
  return { env: upstreamEnv(standIn), requests: standIn.requests };
}

it.each([
  ['all pages', {}, 420, 9, 'That is every match.'],
  ['all pages, through a filter of ours', { min_rating: 4.5 }, 210, 9, 'That is every match.'],
  ['the limit asked for', { page_size: 70 }, 70, 2, 'The list is not whole: 420 places match.'],
  ['the page asked for', { page: 2 }, 10, 1, 'The list is not whole: 420 places match.'],
])('a search saves %s', async (_, more, count, pages, words) => {
  const { env, requests } = await withKey();
  const { stderr, rows } = await call('search_places', { ...NEAR, ...more }, { env });
  expect([rows().length, new Set(rows().map(({ ref }) => ref)).size, requests.length]).toEqual([
    count,
    count,
    pages,
  ]);
  expect(stderr).toContain(words);
  expect(rows()[0].name).toMatch(/^'=1\+/);
});

it('says that a demo key reaches only part of a search, and stops asking', async () => {
  const { env, requests } = await withKey({ isDemo: true });
  const { code, stderr, rows } = await call('search_places', NEAR, { env });
  expect([code, rows().length, requests.length]).toEqual([0, 50, 7]);
  expect(stderr).toMatch(/only the first 50 results.*not whole: 420 places match/s);
});

it('checks every candidate against an intricate zone', async () => {
  const ring = times(1000, (n) => at(2000 * Math.cos(n / 159.2), 2000 * Math.sin(n / 159.2))).map(
    ({ lat, lon }) => [lon, lat],
  );
  const files = {
    'z.json': collectionOf([
      { properties: { name: 'Round' }, geometry: { type: 'Polygon', coordinates: [ring] } },
    ]),
  };
  const { env } = await withKey();
  const { stderr, rows } = await call(
    'search_places',
    { query: 'аптека', inside: 'Round' },
    { env, files, flags: ['--zones', 'z.json'] },
  );
  expect([rows().length, rows()[419].zones, stderr]).toEqual([
    420,
    'Round',
    expect.stringContaining('every match'),
  ]);
});

it.each([
  [
    'verify_places',
    { claims: [...Array(60).fill(A), NOWHERE] },
    61,
    { claim: NOWHERE, verdict: 'not_found', lat: '' },
  ],
  [
    'calculate_distance_matrix',
    { origins: [A], destinations: [B, NOWHERE], transport: 'walking' },
    2,
    { to_input: NOWHERE, status: 'UNRESOLVED', duration_seconds: '' },
  ],
  [
    'calculate_isochrone',
    { origin: A, minutes: [10], contains: [NOWHERE, B] },
    2,
    { status: 'inside', within_minutes: '10' },
  ],
  [
    'compare_areas',
    { places: [A], categories: ['кафе', 'аптека'], radius: 500 },
    2,
    { query: 'аптека', count: '5', nearest_name: 'Здоровье, аптека' },
  ],
  ['compare_routes', { points: [A, B], transports: ['walking', 'driving'] }, 2, { transport: 'walking' }],
  [
    'plan_trip',
    { start: A, stops: [NOWHERE, B] },
    2,
    { vehicle: '', input: NOWHERE, unplanned: 'place_inexact' },
  ],
  [
    'get_place',
    { place: 'Тестоград, ресторан Ромашка' },
    1,
    { name: 'Ромашка, ресторан', categories: 'Рестораны' },
  ],
  ['geocode_address', { address: B }, 1, { match: 'exact', postcode: '199001' }],
])('%s has flat rows', async (tool, args, count, last) => {
  const { rows } = await call(tool, args);
  expect([rows().length, rows().at(-1)]).toEqual([count, expect.objectContaining(last)]);
  expect(Object.values(rows()[0]).join()).not.toMatch(/[{}]|\[object/);
});

it('gives GeoJSON its shapes, and keeps text as text', async () => {
  const featureOf = async (...args) =>
    JSON.parse((await call(...args, { output: 'a.geojson' })).folder.read('a.geojson')).features[0];
  expect(
    await featureOf('calculate_isochrone', { origin: A, minutes: [5], include_geometry: true }),
  ).toMatchObject({
    geometry: { type: 'MultiPolygon' },
    properties: { minutes: 5 },
  });
  expect(await featureOf('geocode_address', { address: B })).toMatchObject({
    geometry: { type: 'Point', coordinates: [40.186862, 57.317045] },
    properties: { postcode: '199001' },
  });
});

it('keeps what the file held, and writes nothing for a call that fails or is not allowed', async () => {
  const files = { 'out.csv': 'mine' };
  const { folder, again } = await call('geocode_address', { address: B }, { files });
  await again();
  expect([folder.list(), folder.read('out.backup.csv')]).toEqual([['out.backup.csv', 'out.csv'], 'mine']);

  const denied = await call('geocode_address', { address: B }, { files, flags: ['--tools', 'build_route'] });
  expect([denied.code, JSON.parse(denied.stdout).error.code]).toEqual([1, 'access_denied']);
  expect([denied.folder.list(), denied.folder.read('out.csv')]).toEqual([['out.csv'], 'mine']);
});

it('refuses a file that cannot be written before it spends', async () => {
  const { env, requests } = await withKey();
  expect([(await call('search_places', NEAR, { env, output: 'no/out.xlsx' })).code, requests]).toEqual([
    2,
    [],
  ]);
});

it('saves a workbook that geocode reads, and never writes a picture into a table', async () => {
  const { folder, stdout } = await call(
    'render_static_map',
    { markers: [A, B], width: 120, height: 90 },
    { output: 'a.xlsx' },
  );
  expect(readFileSync(JSON.parse(stdout).file).subarray(1, 4).toString()).toBe('PNG');
  expect((await folder.runHere('geocode', 'a.xlsx')).stdout).toContain('2 rows: 2 ok');
});
