import { describe, expect, it } from 'vitest';
import { held, PATIENTLY } from '../service/serve.ts';
import { nothingFound, raw, runBin, scripted, upstreamEnv } from '../support/index.ts';
import { CALL_TO, FROM } from '../support/samples.ts';
import {
  addresses,
  beforeStandIn,
  claimsOf,
  GEOCODE,
  HEALTHY,
  matrixOf,
  NO_LIMITS,
} from './clocked-service.ts';

const OUR_BUDGET = {
  code: 'rate_limited',
  message: expect.stringMatching(/this server's own budget.*DGIS_UNITS_PER_MINUTE/),
  units: {},
};

describe('a call that cannot be paid in full spends nothing', () => {
  it('a 24×25 matrix after a 1×1 is refused, and passes after retry_after_seconds', async () => {
    const { call, skip, cellsSent } = await beforeStandIn();
    await call(matrixOf(1, 1));
    skip(10);
    const refusal = await call(matrixOf(24, 25));
    expect(refusal).toMatchObject({ ...OUR_BUDGET, next_step: expect.stringContaining('at most 599') });
    expect(cellsSent()).toBe(1);

    expect(refusal.retry_after_seconds).toBeLessThanOrEqual(50);
    skip(refusal.retry_after_seconds);
    const onWait = () => expect.unreachable('The time that it was given is enough.');
    expect(await call(matrixOf(24, 25), { onWait })).toMatchObject({ code: 'ok', units: { matrix: 600 } });
  });

  it('a wait that would leave no time to finish is not begun, and a shorter one is', async () => {
    const { call, skip, waits, cellsSent } = await beforeStandIn();
    await call(matrixOf(20, 20));
    skip(31);
    expect(await call(matrixOf(20, 20))).toMatchObject(OUR_BUDGET);
    expect([waits, cellsSent()]).toEqual([[], 400]);
    skip(10);
    expect(await call(matrixOf(20, 20))).toMatchObject({ code: 'ok', units: { matrix: 400 } });
    expect(waits).toHaveLength(1);
  });

  it('no address is looked up for a matrix that has no budget', async () => {
    const { call, sent } = await beforeStandIn();
    await call(matrixOf(24, 25));
    const byAddress = { origins: addresses(10), destinations: addresses(40, 11), transport: 'driving' };
    expect(await call(['calculate_distance_matrix', byAddress])).toMatchObject(OUR_BUDGET);
    expect(sent('geocoder')).toEqual([]);
  });

  it('a search by time after a large matrix names our own budget', async () => {
    const { call, sent } = await beforeStandIn();
    await call(matrixOf(24, 24));
    expect(await call(['search_places', { query: 'аптека', near: FROM, within_minutes: 10 }])).toMatchObject(
      OUR_BUDGET,
    );
    expect([...sent('places'), ...sent('geocoder')]).toEqual([]);
  });

  it('a matrix larger than a minute allows is told how to split', async () => {
    const { call, standIn } = await beforeStandIn({}, { DGIS_UNITS_PER_MINUTE: '60' });
    expect(await call(matrixOf(12, 12))).toMatchObject({
      ...OUR_BUDGET,
      code: 'invalid_argument',
      next_step: expect.stringContaining('at most 5 origins and 12 destinations'),
    });
    expect(standIn.requests).toEqual([]);
    expect(await call(matrixOf(5, 12))).toMatchObject({ code: 'ok', units: { matrix: 60 } });
  });

  it('units that one service has are not held for a call that another refuses', async () => {
    const { call } = await beforeStandIn({}, { DGIS_UNITS_PER_MINUTE: '10' });
    await call(claimsOf(10));
    const byAddress = { origins: addresses(1), destinations: addresses(9, 2), transport: 'driving' };
    expect(await call(['calculate_distance_matrix', byAddress])).toMatchObject(OUR_BUDGET);
    expect((await call(matrixOf(2, 5))).code).toBe('ok');
  });
});

describe('what was not billed goes back', () => {
  it.each([
    ['a 503', raw(503, '')],
    ['a 400', raw(400, 'bad')],
    ['a search that finds nothing', nothingFound],
  ])('%s', async (_, places) => {
    const { call, standIn } = await beforeStandIn(
      { places, geocoder: nothingFound },
      { DGIS_UNITS_PER_MINUTE: '1' },
    );
    expect((await call(CALL_TO.places)).units).toEqual({});
    standIn.script.places = HEALTHY.places;
    expect(await call(CALL_TO.places)).toMatchObject({ code: 'ok', units: { places: 1 } });
    expect((await call(CALL_TO.places)).code).toBe('rate_limited');
  });

  it('a reservation whose places were not found', async () => {
    const { call } = await beforeStandIn({
      otherwise: nothingFound,
      geocoder: nothingFound,
      places: nothingFound,
    });
    const byAddress = { origins: addresses(24), destinations: addresses(25), transport: 'driving' };
    expect((await call(['calculate_distance_matrix', byAddress])).code).toBe('place_not_found');
    expect((await call(matrixOf(24, 25))).code).toBe('ok');
  });

  it('the rest of a cancelled call', async () => {
    const cancel = new AbortController();
    const { call, sent } = await beforeStandIn({ geocoder: () => cancel.abort() });
    const byAddress = { origins: addresses(24), destinations: addresses(25), transport: 'driving' };
    expect((await call(['calculate_distance_matrix', byAddress], { signal: cancel.signal })).kind).toBe(
      'cancelled',
    );
    expect((await call(matrixOf(24, 25))).code).toBe('ok');
    expect(sent('geocoder').length).toBeLessThanOrEqual(16);
  });

  it('but not a reply that says there is no route', async () => {
    const { call } = await beforeStandIn({ routing: raw(204, '') });
    expect(await call(CALL_TO.routing)).toMatchObject({ code: 'route_not_found', units: { routing: 1 } });
  });
});

it('a resend after a dropped link counts against the cap of the call', async () => {
  const { call, cellsSent } = await beforeStandIn(
    { matrix: (response) => response.destroy() },
    { DGIS_UNITS_PER_MINUTE: '0' },
  );
  const fault = await call(matrixOf(24, 25));
  expect(fault.code).toBe('upstream_unavailable');
  expect(cellsSent()).toBeLessThanOrEqual(600);
  expect(fault.units).toEqual({ matrix: cellsSent() });
});

it("a call without limits takes minutes for more than a minute's budget, and stays within it", async () => {
  const sendings = [];
  const matrix = (response, request) => {
    sendings.push({
      at: performance.now(),
      units: request.body.sources.length * request.body.targets.length,
    });
    HEALTHY.matrix(response, request);
  };
  const { call, waits } = await beforeStandIn({ matrix }, { DGIS_UNITS_PER_MINUTE: '60' });
  const result = await call(matrixOf(12, 12), { limits: NO_LIMITS });
  expect(result).toMatchObject({ code: 'ok', units: { matrix: 144 } });
  expect(result.warnings).toBeUndefined();
  expect(waits[0].reason).toContain('DGIS_UNITS_PER_MINUTE');
  for (const { at } of sendings) {
    const minute = sendings.filter((other) => other.at >= at && other.at < at + 60_000);
    expect(minute.reduce((sum, { units }) => sum + units, 0)).toBeLessThanOrEqual(60);
  }
});

it('units count from when they are sent, not from when they were reserved', async () => {
  const geocoder = (response, request) => {
    skip(10);
    HEALTHY.geocoder(response, request);
  };
  const { call, skip } = await beforeStandIn({ geocoder }, { DGIS_UNITS_PER_MINUTE: '1' });
  await call(['build_route', { points: [...addresses(1), FROM], trust_coordinates: true }]);
  expect((await call(CALL_TO.routing)).retry_after_seconds).toBeGreaterThan(50);
});

describe('the units of a call', () => {
  it('are in the _meta of results and refusals', async () => {
    const { call } = await scripted({ ...HEALTHY, routing: raw(204, '') });
    expect((await call(...GEOCODE))._meta).toEqual({ 'dgis/units': { geocoder: 1 } });
    expect(await call('build_route', { points: addresses(2) })).toMatchObject({
      isError: true,
      _meta: { 'dgis/units': { geocoder: 2, routing: 1 } },
    });
    expect((await call('build_route', {}))._meta).toEqual({ 'dgis/units': {} });
  });

  it('are printed by `call` on stderr', async () => {
    const { standIn } = await beforeStandIn();
    const args = ['call', 'build_route', JSON.stringify({ points: addresses(2) })];
    const { code, stderr } = await runBin(args, { env: upstreamEnv(standIn) });
    expect([code, stderr]).toEqual([0, 'Units spent: routing 1, geocoder 2.\n']);
  });
});

it('with the budget off, a large call that could not finish beside the others is refused before it pays', async () => {
  const gate = held(HEALTHY.matrix);
  const { call, skip, cellsSent } = await beforeStandIn(
    { matrix: gate.responder },
    { DGIS_UNITS_PER_MINUTE: '0' },
  );
  const [first, second, third] = [1, 2, 3].map(() => call(matrixOf(20, 25)));
  await expect.poll(cellsSent, PATIENTLY).toBe(1000);
  skip(23);
  expect(await third).toMatchObject({
    code: 'rate_limited',
    message: expect.stringContaining('busy'),
    units: {},
  });
  gate.release();
  expect([(await first).code, (await second).code, cellsSent()]).toEqual(['ok', 'ok', 1000]);
});
