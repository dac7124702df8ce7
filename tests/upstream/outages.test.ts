import { describe, expect, it, vi } from 'vitest';
import { raw } from '../support/index.ts';
import { CALL_TO, FROM, TO } from '../support/samples.ts';
import { beforeStandIn, claimsOf, GEOCODE, HEALTHY, NO_LIMITS } from './clocked-service.ts';

const hang = () => {};
const PATIENTLY = { timeout: 30_000 };

describe('steady 503s', () => {
  it('are backed off from, cost no budget, and end with the first answer', async () => {
    const { call, skip, sent, standIn } = await beforeStandIn(
      { geocoder: raw(503, '') },
      { DGIS_UNITS_PER_MINUTE: '50' },
    );
    for (let n = 0; n < 12; n++) {
      expect(await call(claimsOf(50))).toMatchObject({
        code: 'upstream_unavailable',
        message: expect.stringContaining('503'),
        units: {},
      });
    }
    expect(sent('geocoder').length).toBeLessThan(50);
    expect((await call(CALL_TO.routing)).code).toBe('ok');

    standIn.script = HEALTHY;
    skip(5);
    const { results } = await call(claimsOf(50));
    expect(results.map(({ verdict }) => verdict)).toEqual(Array(50).fill('confirmed'));
  });

  it("show no caller what 2GIS quoted of another's request", async () => {
    const { call } = await beforeStandIn({ geocoder: raw(503, 'Cannot find Secret Street') });
    await call(claimsOf(50));
    const outcomes = await Promise.all([call(GEOCODE), call(GEOCODE), call(GEOCODE), call(GEOCODE)]);
    const unsent = outcomes.filter(({ message }) => message.includes('not sent'));
    expect(unsent).not.toEqual([]);
    expect(JSON.stringify(unsent)).not.toContain('Secret');
  });
});

describe('each request has its own time limit', () => {
  const env = { DGIS_TIMEOUT_MS: '4000' };

  it('a route between coordinates goes ahead while only the geocoder hangs', async () => {
    const { call } = await beforeStandIn({ geocoder: hang }, env);
    const { routes, warnings } = await call(['build_route', { points: [FROM, TO] }]);
    expect(routes).toHaveLength(1);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'coordinates_unchecked' }));
  });

  it.each([{}, NO_LIMITS])('one hung row loses no table, with the limits %j', async (limits) => {
    const geocoder = (response, request) =>
      request.query.q.endsWith(' 2') || HEALTHY.geocoder(response, request);
    const { call } = await beforeStandIn({ geocoder }, env);
    const places = claimsOf(3)[1].claims.map(({ address }) => address);
    const table = { origins: places, destinations: [TO], transport: 'driving', trust_coordinates: true };
    const { matrix } = await call(['calculate_distance_matrix', table], { limits });
    expect(matrix.map(([{ status }]) => status)).toEqual(['OK', 'UNRESOLVED', 'OK']);
  });
});

it('a hanging service gets 256 connections, and leaves some for other services and callers', async () => {
  const geocoder = (response, request) =>
    request.query.q.endsWith(' 99') && HEALTHY.geocoder(response, request);
  const { call, sent } = await beforeStandIn(
    { geocoder },
    { DGIS_UNITS_PER_MINUTE: '0', DGIS_TIMEOUT_MS: '600000' },
  );
  const cancel = new AbortController();
  const heavy = Array.from({ length: 30 }, () =>
    call(claimsOf(20), { signal: AbortSignal.any([cancel.signal]), caller: { name: 'heavy' } }),
  );
  await vi.waitUntil(() => sent('geocoder').length >= 256, PATIENTLY);

  expect((await call(CALL_TO.routing, { caller: { name: 'heavy' } })).code).toBe('ok');
  const lookUp = ['geocode_address', { address: 'Тестоград, Садовая улица, 99' }];
  expect((await call(lookUp, { caller: { name: 'light' } })).code).toBe('ok');
  cancel.abort();
  await Promise.all(heavy);
  expect(sent('geocoder')).toHaveLength(257);
});

it('endless replies are dropped once they fill 64 MiB together', async () => {
  const chunk = Buffer.alloc(2 ** 20, ' ');
  const waiting = [];
  // Each stops short of the limit for one reply, so only the limit for all can end it.
  const geocoder = (response) => {
    if (waiting.push(response) < 8) return;
    for (const each of waiting) for (let n = 0; n < 15; n++) each.write(chunk);
  };
  const { call, standIn } = await beforeStandIn({ geocoder }, { DGIS_TIMEOUT_MS: '600000' });
  const cancel = new AbortController();
  const ended = [];
  const calls = Array.from({ length: 8 }, () =>
    call(GEOCODE, { signal: cancel.signal }).then((outcome) => ended.push(outcome)),
  );
  await vi.waitUntil(() => ended.length >= 4, PATIENTLY);
  expect(ended[0]).toMatchObject({ code: 'upstream_malformed', message: expect.stringContaining('64 MiB') });
  expect((await call(CALL_TO.routing)).code).toBe('ok');
  cancel.abort();
  await Promise.all([...calls, ...standIn.requests.map((request) => request.ended)]);
});
