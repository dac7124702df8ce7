import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  catalogError,
  connect,
  MODES,
  raw,
  SERVERS,
  type Session,
  scripted,
  textOf,
} from '../support/index.ts';
import { CALL_TO, HOME, SAMPLE_CALLS } from '../support/samples.ts';

const COMMON = ['geocode_address', 'render_static_map', 'auth_probe'];
const allBut = (...names) =>
  Object.keys(SAMPLE_CALLS).filter((name) => ![...COMMON, ...names].includes(name));
const WITHOUT = {
  'mcp-2gis': [],
  'mcp-2gis-geo-search': allBut('search_places', 'get_place', 'reverse_geocode', 'verify_places'),
  'mcp-2gis-routing': allBut('build_route', 'calculate_isochrone', 'calculate_distance_matrix'),
};

const home = {
  address: 'Sampleton, 10, Main Street',
  match: 'exact',
  ref: expect.stringMatching(/^2gis:\d+$/),
};
const between = (least, most) => expect.toSatisfy((value) => value >= least && value <= most);
// By the town plan, the two houses are about 1 km apart.
const trip = { distance_meters: between(700, 3000), duration_seconds: between(30, 900) };
const RESULTS = {
  search_places: { center: home, total: 3, complete: true },
  geocode_address: { match: 'exact', items: expect.arrayContaining([expect.objectContaining(home)]) },
  get_place: { place: { name: 'Wellspring, pharmacy' }, local_time: expect.stringMatching(/\+04:00$/) },
  verify_places: { results: [{ verdict: 'confirmed', place: home }] },
  calculate_distance_matrix: { origins: [home], matrix: [[{ status: 'OK', ...trip }]], nearest: [trip] },
  reverse_geocode: {
    point: { match: 'coordinates' },
    areas: expect.arrayContaining([expect.objectContaining({ name: 'Sampleton' })]),
  },
  build_route: { points: [home, { address: 'Sampleton, 14, Falcon Road' }], routes: [trip] },
  calculate_isochrone: {
    origin: home,
    zones: [
      { minutes: 5, reach_meters: between(200, 600) },
      { minutes: 10, reach_meters: between(600, 1200) },
    ],
  },
  render_static_map: { markers: [home, { address: 'Sampleton, 14, Falcon Road' }], route: trip },
  auth_probe: {
    services: expect.toSatisfy((rows) => rows.length > 0 && rows.every(({ status }) => status === 'ok')),
  },
};

describe.each(SERVERS.flatMap((server) => MODES.map((mode) => [server, mode])))('%s, %s', (server, mode) => {
  const served = Object.keys(SAMPLE_CALLS).filter((name) => !WITHOUT[server].includes(name));
  let session: Session;
  beforeAll(async () => {
    session = await connect({ server, mode, sandbox: true });
    return session.close;
  });
  afterAll(() => expect(session.log()).toMatch(mode === 'http' ? /^(\{.*"level":"info".*\}\n)+$/ : /^$/));

  it('introduces itself and answers a ping', async () => {
    expect(session.client.getServerVersion()).toEqual({
      name: server,
      version: expect.stringMatching(/^\d+\.\d+\.\d+/),
    });
    expect(await session.client.ping()).toEqual({});
  });

  it('lists its own tools and no others', () => {
    expect(session.tools.map(({ name }) => name).sort()).toEqual(served.toSorted());
  });

  it('points the model to no tool that it lacks', () => {
    const words = JSON.stringify([session.tools, session.client.getInstructions()]);
    expect(WITHOUT[server].filter((name) => words.includes(name))).toEqual([]);
  });

  it.each(served)('answers %s, with the same JSON as text and as structure', async (name) => {
    const result = await session.call(name, SAMPLE_CALLS[name]);
    const data = JSON.parse(textOf(result));
    expect(data).toMatchObject({ source: 'sandbox', ...RESULTS[name] });
    expect(textOf(result)).toBe(JSON.stringify(data));
    expect(result.structuredContent).toEqual(name === 'render_static_map' ? undefined : data);
  });

  it('takes a reference from one result as the place of the next call', async () => {
    const [found] = (await session.data('geocode_address', { address: HOME })).items;
    expect((await session.data('geocode_address', { address: found.ref })).items).toEqual([found]);
  });

  it('answers an unknown tool with a protocol error that names the nearest', async () => {
    expect(await session.fault('geocode_adress')).toMatchObject({
      rpcCode: -32602,
      message: expect.stringContaining('geocode_address'),
    });
  });

  it('keeps the two kinds of failure apart, and the key out of both', async () => {
    const byId = catalogError(403, 'forbidden', 'Authorization error, incorrect key.');
    const echo = (response, request) => raw(500, request.url)(response, request);
    const { call, fault, log, standIn } = await scripted({ byId, static: echo }, { server, mode });

    const refused = await call(...CALL_TO.byId);
    expect(refused).toEqual({ isError: true, content: [{ type: 'text', text: expect.any(String) }] });
    expect(JSON.parse(textOf(refused))).toEqual({
      error: { code: 'invalid_api_key', message: expect.any(String), next_step: expect.any(String) },
    });
    const failed = await fault(...CALL_TO.static);
    expect(failed).toMatchObject({ rpcCode: -32603, code: 'upstream_unavailable', retryable: true });
    expect(JSON.stringify([refused, failed, log()])).not.toContain(standIn.key);
  });
});
