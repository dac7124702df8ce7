// The server's side of the live map, as any MCP client sees it.
import { describe, expect, test } from 'vitest';
import { inTown } from '../jobs/town.ts';
import { bearer, rpc, serve, tokensFor } from '../service/serve.ts';
import {
  connect,
  forThisTest,
  json,
  MODES,
  raw,
  runBin,
  SERVERS,
  scripted,
  startStandIn,
} from '../support/index.ts';
import { ONE_PIXEL_PNG } from '../support/samples.ts';

const PAGE = 'ui://mcp-2gis/map.html';
const TILE = 'mcp-2gis://map/tile?z=14&x=10021&y=4994';
const POINTS = [
  { lat: 57.3, lon: 40.2 },
  { lat: 57.311, lon: 40.19 },
];
const ISOCHRONES = `mcp-2gis://map/isochrones?origin=${JSON.stringify(POINTS[0])}&minutes=[5]`;
const tiles = raw(200, ONE_PIXEL_PNG);

const read = async ({ client }, uri) => (await client.readResource({ uri })).contents[0];
const failureOf = (session, uri) => read(session, uri).then(expect.unreachable, (error) => error);

test.each(SERVERS)('%s names one page of at most 500 kB, and lists nothing new', async (server) => {
  const session = await forThisTest(connect({ server, mode: 'bin', sandbox: true }));
  const withView = session.tools
    .filter(({ _meta }) => _meta?.ui?.resourceUri === PAGE)
    .map(({ name }) => name);
  expect(withView).toEqual([...(server.endsWith('search') ? [] : ['plan_trip']), 'render_static_map']);
  const { resources } = await session.client.listResources();
  expect(JSON.stringify([resources, session.tools.map(({ name }) => name)])).not.toMatch(/ui:|map[/_]/);

  const page = await read(session, PAGE);
  expect(page).toMatchObject({
    mimeType: 'text/html;profile=mcp-app',
    text: expect.stringMatching(/^<!DOCTYPE html>/),
  });
  expect(page._meta.ui.csp).toBeUndefined();
  expect(Buffer.byteLength(page.text)).toBeLessThanOrEqual(500_000);
});

describe('a tile', () => {
  test.each(MODES)('is fetched with the key and relayed without it (%s)', async (mode) => {
    const session = await scripted({ tiles }, { mode });
    const reply = await session.client.readResource({ uri: TILE });
    expect(reply).toMatchObject({
      contents: [{ uri: TILE, mimeType: 'image/png', blob: Buffer.from(ONE_PIXEL_PNG).toString('base64') }],
      _meta: { 'dgis/units': { tiles: 1 } },
    });
    expect(session.standIn.requests.map(({ url }) => url)).toEqual([
      `/v2/tiles/online_sd/14/10021/4994.png?key=${session.standIn.key}`,
    ]);
  });

  test('takes only the numbers of a tile', async () => {
    const session = await scripted({ tiles });
    for (const query of [
      'z=19&x=0&y=0',
      'z=2&x=4&y=0',
      'z=2&x=-1&y=0',
      'z=2&x=1.5&y=0',
      'z=2&x=../1&y=0',
      'z=2&x=1',
      'z=2&x=1&y=1&tileset=a',
    ]) {
      expect(await failureOf(session, `mcp-2gis://map/tile?${query}`), query).toMatchObject({
        code: -32602,
        data: { code: 'invalid_argument' },
      });
    }
    expect(session.standIn.requests).toEqual([]);
  });

  test('that is refused gives the cause and not the key', async () => {
    const session = await scripted({
      tiles: (response, request) => json({ message: request.url }, 403)(response),
    });
    const { message, data } = await failureOf(session, TILE);
    expect(message).toContain('access_denied: ');
    expect(JSON.stringify([message, data])).not.toContain(session.standIn.key);
  });

  test('counts against the budget', async () => {
    const session = await scripted(
      { tiles },
      { env: { DGIS_UNITS_PER_MINUTE: '2', DGIS_TIMEOUT_MS: '5000' } },
    );
    await Promise.all([read(session, TILE), read(session, TILE)]);
    expect((await failureOf(session, TILE)).data).toMatchObject({ code: 'rate_limited' });
    expect(session.standIn.requests).toHaveLength(2);
  });
});

test.each([
  ['render_static_map', [PAGE, TILE, ISOCHRONES]],
  ['plan_trip', [PAGE, TILE]],
  ['build_route', []],
])('a caller with only %s has the requests of that view', async (tool, allowed) => {
  const session = await forThisTest(connect({ sandbox: true, tools: [tool] }));
  for (const uri of [PAGE, TILE, ISOCHRONES]) {
    if (allowed.includes(uri)) expect((await read(session, uri)).uri).toBe(uri);
    else expect((await failureOf(session, uri)).code).toBe(-32002);
  }
  await expect(session.call('map_tile', { z: 1, x: 0, y: 0 })).rejects.toThrow('There is no tool');
});

test("over HTTP, the requests keep to a token's tools and its budget", async () => {
  const { flags } = await tokensFor('admin');
  const tokenWith = async (name, ...limits) =>
    bearer((await runBin(['token', name, ...flags, ...limits])).stdout.trim());
  const planner = await tokenWith('planner', '--tools', 'plan_trip', '--units-per-minute', '1');
  const searcher = await tokenWith('searcher', '--tools', 'search_places');
  const standIn = await forThisTest(startStandIn({ tiles }));
  const { post } = await serve(standIn, { flags });
  const ask = async (uri, token) => (await post(rpc('resources/read', { uri }), token)).body;

  expect((await post(rpc('resources/read', { uri: TILE }))).status).toBe(401);
  expect((await ask(TILE, searcher)).error.code).toBe(-32002);
  expect((await ask(ISOCHRONES, planner)).error.code).toBe(-32002);
  expect((await ask(TILE, planner)).result._meta['dgis/units']).toEqual({ tiles: 1 });
  expect((await ask(TILE, planner)).error.data.code).toBe('rate_limited');
  expect(standIn.requests).toHaveLength(1);
});

test('a line costs one route with the options of the call, and no lookup', async () => {
  const town = await inTown();
  const query = new URLSearchParams({
    points: JSON.stringify(POINTS),
    transport: 'truck',
    avoid: '["toll_road"]',
    truck: '{"mass":12}',
  });
  const { contents, _meta } = await town.client.readResource({ uri: `mcp-2gis://map/line?${query}` });
  expect(_meta['dgis/units']).toEqual({ routing: 1 });
  expect(town.sent('/routing/7.0.0/global')).toMatchObject([
    { body: { points: POINTS, transport: 'truck', filters: ['toll_road'], params: { truck: { mass: 12 } } } },
  ]);
  const { coordinates } = JSON.parse(contents[0].text).line;
  expect(coordinates.length).toBeGreaterThan(2);
  expect(coordinates[0]).toEqual([expect.closeTo(40.2, 2), expect.closeTo(57.3, 2)]);

  for (const uri of ['line?points=["Тестоград, Галерея","Музей часов"]', 'hours?place=Музей часов'])
    expect((await failureOf(town, `mcp-2gis://map/${uri}`)).data.code).toBe('invalid_argument');
});
