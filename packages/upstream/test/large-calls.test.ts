import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LargeCalls } from '../src/large-calls.ts';
import { CALL_ENDED, Lifetime } from '../src/lifetime.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const TICK_MS = 100;

/** Calls that all arrive at once. Each needs `cpuMs` of the one processor, and `waitMs` in which it needs none. */
function burst(jobs, largeCalls = new LargeCalls()) {
  const calls = jobs.map(({ kind = 'plan', units = 600, cpuMs = 0, waitMs = 0, pays = units }) => {
    const lifetime = new Lifetime();
    lifetime.expireIn(30_000);
    return { kind, units, cpuMs, waitMs, lifetime, spent: () => pays, state: 'refused' };
  });
  for (let ms = 0; ms < 30_000; ms += TICK_MS) {
    for (const call of calls)
      if (call.state === 'refused' && ms < 22_500 && !largeCalls.admit(call)) call.state = 'timed out';
    vi.advanceTimersByTime(TICK_MS);
    const running = calls.filter(({ state }) => state === 'timed out');
    const computing = running.filter(({ waitMs }) => waitMs <= 0).length;
    for (const call of running) {
      if (call.waitMs > 0) call.waitMs -= TICK_MS;
      else call.cpuMs -= TICK_MS / computing;
      if (call.waitMs > 0 || call.cpuMs > 0) continue;
      call.state = 'done';
      call.lifetime.stop(CALL_ENDED);
    }
  }
  const count = (state) => calls.filter((call) => call.state === state).length;
  return { done: count('done'), timedOut: count('timed out') };
}

const many = (count, job) => Array(count).fill(job);

test.each([
  ['that compute', many(25, { cpuMs: 2000 }), 11],
  ['that compute for long', many(25, { cpuMs: 11_000 }), 2],
  ['that first wait for 2GIS', many(25, { waitMs: 3000, cpuMs: 2000 }), 7],
  ['that are smaller', many(200, { units: 120, cpuMs: 300 }), 70],
  [
    'among quick ones of another kind',
    many(25, [{ kind: 'matrix', waitMs: 100 }, { cpuMs: 2000 }]).flat(),
    20,
  ],
  ['among some that fail at once', [...many(3, { pays: 1 }), ...many(25, { cpuMs: 2000 })], 14],
  ['that only wait for 2GIS', many(100, { waitMs: 1000 }), 100],
])('of too many calls %s, those that start finish', (_, jobs, leastDone) => {
  const { done, timedOut } = burst(jobs);
  expect(timedOut).toBe(0);
  expect(done).toBeGreaterThanOrEqual(leastDone);
});

test('small calls are never held back', () => {
  expect(burst(many(100, { units: 50, waitMs: 29_000 })).done).toBe(100);
});
