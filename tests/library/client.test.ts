import { join } from 'node:path';
import { createClient, DgisError } from '@mcp-2gis/client';
import { SAMPLES } from '@mcp-2gis/tools/samples';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect, forThisTest, json, ROOT, raw, run, startStandIn, upstreamEnv } from '../support/index.ts';

const HOUSE = 'Sampleton, Main Street 10';
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const failureOf = (call) => call.then(expect.unreachable, (error) => error);

function open(options) {
  const dgis = createClient({ env: {}, ...options });
  onTestFinished(() => dgis.close());
  return dgis;
}

test.each(Object.entries(SAMPLES))('%s gives what its tool gives', async (tool, { call }) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const server = await forThisTest(connect({ sandbox: true }));
  const { png, ...result } = await open({ sandbox: true })[camelCase(tool)](call);
  expect(result).toStrictEqual(await server.data(tool, call));
  expect(png && Buffer.from(png).toString('latin1', 1, 4)).toBe(
    tool === 'render_static_map' ? 'PNG' : undefined,
  );
});

test("a model's limits do not apply, and a program's are stated", async () => {
  const dgis = open({ sandbox: true });
  const claims = Array.from({ length: 400 }, (_, id) => ({
    id: String(id),
    address: 'Sampleton, Main Street 999',
  }));
  const { results, warnings } = await dgis.verifyPlaces({ claims });
  expect(JSON.stringify(results).length).toBeGreaterThan(80_000);
  expect([results.length, warnings]).toEqual([400, undefined]);

  const tooMany = dgis.verifyPlaces({ claims: Array(10_001).fill(HOUSE) });
  expect(await failureOf(tooMany)).toMatchObject({
    argument: 'claims',
    message: expect.stringContaining('10000'),
  });
});

test('a place may be an object of coordinates, and a time a Date', async () => {
  const dgis = open({ sandbox: true });
  const { coordinates } = (await dgis.geocodeAddress({ address: HOUSE })).items[0];
  const departure_time = new Date('2099-03-02T04:30:00Z');
  const { routes } = await dgis.buildRoute({ points: [coordinates, 'Sampleton Mall'], departure_time });
  expect(routes[0].departure_time).toMatch(/^2099-03-02T08:30.*\+04:00$/);

  const never = dgis.buildRoute({ points: [HOUSE, 'Sampleton Mall'], departure_time: new Date('never') });
  expect(await failureOf(never)).toMatchObject({ code: 'invalid_argument', argument: 'departure_time' });
});

describe('a failure', () => {
  test.each([
    [{ points: [HOUSE] }, 'invalid_argument', 'points'],
    [{ points: [HOUSE, HOUSE], transprot: 'taxi' }, 'invalid_argument', 'transprot'],
    [{ points: [HOUSE, HOUSE], truck: { mass: 3 } }, 'invalid_argument', 'truck'],
    [{ points: [HOUSE, 'Sampleton, Main Street 999'] }, 'place_inexact', 'points[1]'],
    [{ points: ['Тестоград, улица Ленина 9', { lat: 40.2, lon: 57.3 }] }, 'coordinates_swapped', 'points[1]'],
  ])('of %j is %s, and names its argument', async (args, code, argument) => {
    const error = await failureOf(open({ sandbox: true }).buildRoute(args));
    expect(error).toBeInstanceOf(DgisError);
    expect(error).toMatchObject({ code, argument, retryable: false });
  });

  test('has candidates that the next call takes', async () => {
    const dgis = open({ sandbox: true });
    const { candidates } = await failureOf(dgis.getPlace({ place: 'Sampleton, Main Street 999' }));
    expect((await dgis.getPlace({ place: candidates[0].ref })).place.address).toBe(candidates[0].address);
  });

  test.each([
    [raw(502, ''), 'upstream_unavailable', true],
    [(response, { url }) => json({ message: `${url} is forbidden` }, 403)(response), 'access_denied', false],
  ])('of 2GIS says whether to retry, and holds no key', async (geocoder, code, retryable) => {
    const standIn = await forThisTest(startStandIn({ geocoder }));
    const error = await failureOf(open({ env: upstreamEnv(standIn) }).geocodeAddress({ address: HOUSE }));
    expect(error).toMatchObject({ code, retryable });
    expect(JSON.stringify(error) + error.stack).not.toContain(standIn.key);
  });

  test('of the settings comes at once, or with the first call where a file must be read', async () => {
    expect(() => createClient({ env: { DGIS_TIMEOUT_MS: '30s' } })).toThrow(DgisError);
    expect(await failureOf(open({}).authProbe())).toMatchObject({ code: 'missing_api_key' });
    const noZones = open({ sandbox: true, zones: 'no-such.geojson' }).authProbe();
    expect(await failureOf(noZones)).toMatchObject({ code: 'invalid_argument' });
  });
});

test('options overrule the variables', async () => {
  const standIn = await forThisTest(startStandIn());
  const env = { ...upstreamEnv(standIn), DGIS_ROUTING_API_KEY: 'of-routing' };
  await open({ env, key: 'of-the-option' }).authProbe();
  expect(new Set(standIn.requests.map(({ query }) => query.key))).toEqual(new Set(['of-the-option']));

  const capped = open({ sandbox: true, maxUnitsPerCall: 1 });
  const matrix = { origins: [HOUSE], destinations: [HOUSE, 'Sampleton Mall'], transport: 'driving' };
  expect((await failureOf(capped.calculateDistanceMatrix(matrix))).message).toContain('may spend 1');
});

test('zones come from a file or from GeoJSON', async () => {
  const ring = [
    [40, 57],
    [41, 57],
    [41, 58],
    [40, 58],
    [40, 57],
  ];
  const feature = {
    type: 'Feature',
    properties: { name: 'All' },
    geometry: { type: 'Polygon', coordinates: [ring] },
  };
  const zonesAt = async (zones) =>
    (await open({ sandbox: true, zones }).geocodeAddress({ address: 'Тестоград, улица Ленина 9' })).items[0]
      .zones;
  expect(await zonesAt(feature)).toEqual(['All']);
  expect(await zonesAt(join(ROOT, 'examples/zones.geojson'))).not.toEqual([]);
});

test('a signal stops the call with its reason, and the units are told', async () => {
  const stop = new AbortController();
  const standIn = await forThisTest(startStandIn({ geocoder: () => stop.abort('enough') }));
  const onUnits = vi.fn();
  const call = open({ env: upstreamEnv(standIn) }).geocodeAddress(
    { address: HOUSE },
    { signal: stop.signal, onUnits },
  );
  expect(await failureOf(call)).toBe('enough');
  expect(onUnits).toHaveBeenCalledWith({ geocoder: 1 });
});

test('an import starts nothing, and an idle client lets the process end', async () => {
  const standIn = await forThisTest(startStandIn());
  const program = `
    const { createClient } = await import('mcp-2gis');
    await Promise.all([import('mcp-2gis/server'), createClient({ sandbox: true }).authProbe(), createClient().authProbe()]);
    console.log(process.listenerCount('SIGINT'), process.listenerCount('unhandledRejection'));`;
  const options = { cwd: ROOT, env: upstreamEnv(standIn) };
  expect(await run(process.execPath, ['--input-type=module', '-e', program], options)).toEqual({
    code: 0,
    stdout: '0 0\n',
    stderr: '',
  });
});
