import { startSandbox } from '@mcp-2gis/sandbox';
import { describe, expect, it } from 'vitest';
import { forThisTest, raw } from '../support/index.ts';
import { CALL_TO, HOME } from '../support/samples.ts';
import {
  addresses,
  beforeStandIn,
  claimsOf,
  clockedService,
  GEOCODE,
  HEALTHY,
  NO_LIMITS,
  skippableClock,
} from './clocked-service.ts';

const PATIENT = { limits: NO_LIMITS };

async function withDemoKey(requestLimits) {
  const clock = skippableClock();
  const paths = [];
  const keys = { 'demo-key': { plan: 'demo', requestLimits } };
  const { url } = await forThisTest(
    startSandbox({ keys, now: clock.now, onRequest: ({ path }) => paths.push(path) }),
  );
  return { ...clockedService({ url, key: 'demo-key' }, clock), paths };
}

describe('Retry-After', () => {
  it('holds back every call until it has passed', async () => {
    const times = [];
    const geocoder = (...exchange) =>
      (times.push(performance.now()) === 1 ? raw(429, '', { 'retry-after': '20' }) : HEALTHY.geocoder)(
        ...exchange,
      );
    const { call } = await beforeStandIn({ geocoder });
    const hasty = { limits: { timeoutMs: 10_000 } };
    expect(await call(GEOCODE, hasty)).toMatchObject({ code: 'rate_limited', retry_after_seconds: 20 });
    expect(await call(claimsOf(50), hasty)).toMatchObject({
      code: 'rate_limited',
      message: expect.stringMatching(/^2GIS/),
    });
    expect((await call(claimsOf(50))).code).toBe('ok');
    expect(times).toHaveLength(51);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(20_000);
  });

  it("holds back a call's own queued requests", async () => {
    const { call, sent } = await beforeStandIn({ geocoder: raw(429, '', { 'retry-after': '40' }) });
    expect((await call(claimsOf(50))).code).toBe('rate_limited');
    expect(sent('geocoder').length).toBeLessThanOrEqual(16);
  });

  it('of one service keeps a call from paying for its lookups in another', async () => {
    const { call, sent } = await beforeStandIn({ routing: raw(429, '', { 'retry-after': '40' }) });
    await call(CALL_TO.routing);
    expect((await call(['build_route', { points: addresses(2) }])).code).toBe('rate_limited');
    expect(sent('geocoder')).toEqual([]);
  });

  it('holds back no other key', async () => {
    const { call, standIn } = await beforeStandIn({ geocoder: raw(429, '', { 'retry-after': '40' }) });
    await call(GEOCODE);
    standIn.script = HEALTHY;
    const keys = { catalog: 'another-key', routing: 'another-key', static: 'another-key' };
    expect((await call(GEOCODE, { caller: { keys } })).code).toBe('ok');
  });

  it('of hours is not waited out even by a call without limits', async () => {
    const { call, waits } = await beforeStandIn({ geocoder: raw(429, '', { 'retry-after': '7200' }) });
    expect(await call(GEOCODE, PATIENT)).toMatchObject({ code: 'rate_limited', retry_after_seconds: 7200 });
    expect(waits).toEqual([]);
  });
});

describe("a demo key's unpublished limits", () => {
  const BY_TIME = [
    'search_places',
    { query: 'кафе', near: 'Тестоград, улица Ленина, 15', within_minutes: 60, limit: 50 },
  ];

  it('lose no place of a search by time: the pace is learnt, and then kept', async () => {
    const { call, skip, paths } = await withDemoKey({ matrix: { perMinute: 10 } });
    const first = await call(BY_TIME);
    expect(first.units.matrix).toBeGreaterThan(30);
    expect((await call(BY_TIME)).items).toEqual(first.items);
    const third = await call(BY_TIME);
    expect(third).toMatchObject({ code: 'rate_limited', retry_after_seconds: expect.any(Number) });

    skip(third.retry_after_seconds);
    for (let n = 0; n < 2; n++) expect((await call(BY_TIME)).total).toBe(first.total);
    const sentBefore = paths.length;
    expect(await call(BY_TIME)).toMatchObject({
      code: 'rate_limited',
      message: expect.stringContaining('about 10 matrix requests a minute'),
      units: {},
    });
    expect(paths).toHaveLength(sentBefore);
  });

  it('make a call without limits finish slowly, after one lock-out', async () => {
    const { call, waits } = await withDemoKey({ geocoder: { perMinute: 8, lockOutSeconds: 210 } });
    const claims = Array.from({ length: 24 }, (_, n) => ({ address: `Sampleton, Main Street ${n + 1}` }));
    const { results } = await call(['verify_places', { claims }], PATIENT);
    expect(results.filter(({ verdict }) => verdict === 'unchecked')).toEqual([]);
    expect(results).toHaveLength(24);
    expect(waits.map(({ seconds }) => seconds).filter((seconds) => seconds > 60)).toEqual([240]);
  });

  it('refuse first a call that needs more requests than the pace allows in its time', async () => {
    const { call, skip, paths } = await withDemoKey({ geocoder: { perMinute: 5 } });
    const lookUp = ['geocode_address', { address: HOME }];
    for (let n = 0; n < 6; n++) await call(lookUp);
    skip(61);
    expect(await call(claimsOf(20))).toMatchObject({
      code: 'key_limit',
      next_step: 'Pass at most 5 claims in one call.',
    });
    expect(paths).toHaveLength(6);
  });

  it('are forgotten after a while, since another program may have caused the refusal', async () => {
    const { call, skip, standIn } = await beforeStandIn();
    await call(claimsOf(5));
    standIn.script = { geocoder: raw(429, '') };
    await call(GEOCODE);
    standIn.script = HEALTHY;
    skip(601);
    expect((await call(claimsOf(20))).code).toBe('ok');
  });
});

describe('429 with no time', () => {
  it('is followed by 30 s, then by minutes and a word of the daily cap', async () => {
    const { call, skip, sent } = await beforeStandIn({ routing: raw(429, 'too many requests') });
    expect(await call(CALL_TO.routing)).toMatchObject({ retry_after_seconds: 30 });
    skip(30);
    const seconds = await Promise.all([call(CALL_TO.routing), call(CALL_TO.routing)]);
    for (const second of seconds) {
      expect(second).toMatchObject({ code: 'rate_limited', message: expect.stringContaining('daily cap') });
      expect(second.retry_after_seconds).toBeGreaterThan(200);
    }
    expect(sent('routing')).toHaveLength(2);
  });

  it('ends a call without limits once the quota is plainly spent', async () => {
    const { call, waits, paths } = await withDemoKey({ geocoder: { perMinute: 25, perDay: 1 } });
    const lookUp = ['geocode_address', { address: HOME }];
    expect((await call(lookUp, PATIENT)).code).toBe('ok');
    expect(await call(lookUp, PATIENT)).toMatchObject({
      code: 'rate_limited',
      message: expect.stringContaining('quota is probably spent'),
    });
    expect(waits.map(({ seconds }) => Math.ceil(seconds / 30) * 30)).toEqual([30, 240]);
    expect(paths).toHaveLength(4);
  });
});
