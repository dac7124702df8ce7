import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANY_TIME, type Problem, solve } from '../src/index.ts';
import { drive, everyPlan, judge, leftOut, plansWith } from './checker.ts';
import { type Point, problemOf, stopAt, townCases, townOf, wildCases } from './problems.ts';

const seeded = (numRuns: number) => ({ seed: 13, numRuns, endOnFailure: true });
const SLOW = { timeout: 60_000 };

/** The most stops that any plan serves, and the best figures among the plans that do. */
function bestOfAll(problem: Problem, times: number[][]) {
  const all = everyPlan(problem).flatMap((plan) => judge(problem, times, plan) ?? []);
  const served = all.reduce((most, each) => Math.max(most, each.served), 0);
  const least = (figure: 'travel' | 'lastFinish') =>
    all.reduce((best, each) => (each.served === served ? Math.min(best, each[figure]) : best), Infinity);
  return problem.balance ? { served, lastFinish: least('lastFinish') } : { served, travel: least('travel') };
}

describe('up to 7 stops', SLOW, () => {
  it('one vehicle takes the best of all orders, whatever the times', () =>
    fc.assert(
      fc.asyncProperty(wildCases(1, 7, 1), async ({ problem, times }) => {
        expect(judge(problem, times, await solve(problem, times))).toMatchObject(bestOfAll(problem, times));
      }),
      seeded(120),
    ));

  it('several vehicles that come back take the best of all plans', () =>
    fc.assert(
      fc.asyncProperty(townCases(1, 7, 3), async ({ problem: open, times }) => {
        const problem = { ...open, end: 0 };
        expect(judge(problem, times, await solve(problem, times))).toMatchObject(bestOfAll(problem, times));
      }),
      seeded(30),
    ));
});

describe('more stops', SLOW, () => {
  it('no plan breaks a window, a capacity or the finishing time, and no stop that fits is left out', () =>
    fc.assert(
      fc.asyncProperty(fc.oneof(wildCases(8, 24, 4), townCases(8, 24, 4)), async ({ problem, times }) => {
        const plan = await solve(problem, times, { steps: 2000 });
        expect(judge(problem, times, plan)).toBeDefined();
        const fuller = leftOut(problem, plan).flatMap((stop) => plansWith(plan, stop, problem.vehicles));
        expect(fuller.filter((each) => judge(problem, times, each))).toEqual([]);
      }),
      seeded(200),
    ));

  it('the search finds the best of all orders for 8 stops too', () =>
    fc.assert(
      fc.asyncProperty(townCases(8, 8, 1), async ({ problem, times }) => {
        expect(judge(problem, times, await solve(problem, times))).toMatchObject(bestOfAll(problem, times));
      }),
      seeded(10),
    ));
});

describe('vehicles', SLOW, () => {
  it('none is sent whose stops another could serve after its own', () =>
    fc.assert(
      fc.asyncProperty(townCases(2, 16, 4), async ({ problem: given, times }) => {
        const problem = { ...given, balance: false };
        const plan = await solve(problem, times, { steps: 2000 });
        const joined = plan.flatMap((one) =>
          plan.flatMap((other) => (one === other ? [] : [[...one, ...other]])),
        );
        expect(joined.filter((tour) => drive(problem, times, tour))).toEqual([]);
      }),
      seeded(60),
    ));

  it('with balance, all are sent', () =>
    fc.assert(
      fc.asyncProperty(townCases(4, 16, 4), async ({ problem: given, times }) => {
        const stops = given.stops.map((stop) => ({ ...stop, windows: ANY_TIME }));
        const problem = problemOf(stops, { vehicles: given.vehicles, end: given.end, balance: true });
        expect(await solve(problem, times, { steps: 2000 })).toHaveLength(problem.vehicles);
      }),
      seeded(40),
    ));

  const ring = Array.from(
    { length: 18 },
    (_, i): Point => [3000 * Math.cos(i / 2.87), 3000 * Math.sin(i / 2.87)],
  );
  const { times } = townOf([[0, 0], ...ring]);
  const stops = ring.map((_, index) => stopAt(index + 1, { stay: 600, load: 0.1 }));

  it('balance shares the work even where one late window fixes the last finish', async () => {
    const late = stops.with(0, stopAt(1, { windows: [{ earliest: 30_000, latest: 31_000 }] }));
    const plan = await solve(problemOf(late, { vehicles: 3, end: 0, balance: true }), times);
    expect(Math.min(...plan.map((tour) => tour.length))).toBeGreaterThanOrEqual(5);
  });

  it('three loads of 0.1 fit into 0.3', async () => {
    const plan = await solve(problemOf(stops, { vehicles: 6, capacity: 0.3 }), times);
    expect(plan.map((tour) => tour.length)).toEqual([3, 3, 3, 3, 3, 3]);
  });

  it('the same input gives the same plan, with pauses or without', async () => {
    const problem = problemOf(stops, { vehicles: 4, capacity: 0.5 });
    const pause = () => new Promise<void>((resolve) => setImmediate(resolve));
    expect(await solve(problem, times, { steps: 300, pause })).toEqual(
      await solve(problem, times, { steps: 300 }),
    );
  });

  it('a pause that rejects ends an endless search', async () => {
    let pauses = 0;
    const pause = () => (++pauses < 5 ? Promise.resolve() : Promise.reject(new Error('Cancelled')));
    await expect(solve(problemOf(stops), times, { steps: Infinity, pause })).rejects.toThrow('Cancelled');
    expect(pauses).toBe(5);
  });
});
