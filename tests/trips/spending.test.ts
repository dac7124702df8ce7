import { describe, expect, it, vi } from 'vitest';
import { codesOf, inSandbox } from '../places/towns.ts';
import { json, raw } from '../support/index.ts';
import { addressAt } from '../support/town-data.ts';
import { answering, corner, inGridTown, reasonsOf, scattered, unitsOf } from './grid-town.ts';

const tooMany = raw(429, 'too many requests');

describe("a demo key's ten requests a minute", () => {
  it('give 50 stops a whole plan, with a word that it may not be the best', async () => {
    const town = await inGridTown({ matrix: answering(10, tooMany) });
    const args = { stops: scattered(50), end: corner(0) };
    const trip = await town.checkedPlan(args);
    expect([trip.unplanned, codesOf(trip)]).toEqual([[], ['requests_failed']]);
  });

  it('time 50 stops in their own order', async () => {
    const town = await inGridTown({ matrix: answering(10, tooMany) });
    const args = { stops: scattered(50), end: corner(0), keep_order: true, transport: 'bicycle' };
    const trip = await town.checkedPlan(args);
    expect([trip.unplanned, codesOf(trip)]).toEqual([[], []]);
  });

  it('are too few where the first plan cannot be checked, and the call says when to come back', async () => {
    const { refuse } = await inGridTown({ matrix: answering(2, tooMany) });
    expect(await refuse({ stops: scattered(25) })).toMatchObject({
      code: 'rate_limited',
      retry_after_seconds: expect.any(Number),
    });
  });
});

it.each([0, 3, 23])("a stop beyond a demo key's 50 km is unreachable beside %i others", async (count) => {
  const { data, sent } = await inSandbox({
    key: { plan: 'demo', requestLimits: { matrix: { perMinute: 10 } } },
  });
  const houses = Array.from(
    { length: count },
    (_, n) => `Тестоград, улица ${n % 2 ? 'Пушкина' : 'Гагарина'}, ${2 + 2 * Math.floor(n / 2)}`,
  );
  const stops = [...houses, 'Sampleton, Main Street 10', 'lat=58.2,lon=40.2'];
  const trip = await data('plan_trip', {
    start: 'Тестоград, улица Ленина, 9',
    stops,
    trust_coordinates: true,
  });
  expect(reasonsOf(trip)).toEqual({ [count]: 'unreachable', [count + 1]: 'unreachable' });
  expect(new Set(codesOf(trip))).toEqual(new Set(['too_far', 'stops_unplanned']));
  expect(sent('/get_dist_matrix').length).toBeLessThanOrEqual(10);
});

describe('the cap on one call', () => {
  const env = { DGIS_MAX_UNITS_PER_CALL: '150' };

  it('makes a trip do with fewer cells', async () => {
    const town = await inGridTown({}, { env });
    const args = { stops: scattered(25) };
    const trip = await town.checkedPlan(args);
    expect(trip.unplanned).toEqual([]);
    expect(unitsOf(town.sent())).toBeLessThanOrEqual(150);
  });

  it('refuses one that it cannot hold before any lookup, and says how many stops it would', async () => {
    const { refuse, standIn } = await inGridTown({}, { env });
    const error = await refuse({ stops: Array.from({ length: 40 }, (_, n) => addressAt(n + 1)) });
    expect(error.next_step).toContain('at most 29 stops');
    expect(standIn.requests).toEqual([]);
  });
});

it('an outage of the matrix fails the call, and is not taken for stops with no way', async () => {
  const { fault, usual } = await inGridTown({ matrix: json({}, 502) });
  expect(await fault('plan_trip', { ...usual, stops: scattered(3) })).toMatchObject({
    code: 'upstream_unavailable',
  });
});

it('reports progress that rises through the lookups and the requests', async () => {
  const { client, usual, sent } = await inGridTown();
  const reports = [];
  const call = { name: 'plan_trip', arguments: { ...usual, stops: scattered(15) } };
  await client.callTool(call, undefined, { onprogress: (report) => reports.push(report) });
  expect(reports.map(({ progress }) => progress)).toEqual(
    Array.from({ length: 16 + sent().length }, (_, n) => n + 1),
  );
  expect(reports.filter(({ progress, total }) => progress >= total)).toEqual([]);
});

it('answers another call while it searches, and sends nothing more once it is cancelled', async () => {
  const town = await inGridTown();
  const cancel = new AbortController();
  const call = { name: 'plan_trip', arguments: { ...town.usual, stops: scattered(50) } };
  const large = town.client.callTool(call, undefined, { signal: cancel.signal });
  await vi.waitUntil(() => town.sent().length >= 10, { timeout: 30_000, interval: 1 });
  expect((await town.plan({ stops: [corner(0)] })).tours).toHaveLength(1);

  cancel.abort('Never mind');
  await expect(large).rejects.toThrow('Never mind');
  await town.close();
  expect(town.sent()).toHaveLength(10);
});

it('stops searching at the deadline', async () => {
  const { fault, usual } = await inGridTown({}, { env: { DGIS_TIMEOUT_MS: '20' } });
  expect(await fault('plan_trip', { ...usual, stops: scattered(50) })).toMatchObject({
    code: 'upstream_timeout',
  });
});
