import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allowancesFor, type Problem, planTours, type Source, type Stop, solve } from '../src/index.ts';
import { drive, judge, plansWith } from './checker.ts';
import { type Point, problemOf, sourceOf, stopAt, townCases, townOf } from './problems.ts';

const seeded = (numRuns: number) => ({ seed: 13, numRuns, endOnFailure: true });

async function planned(problem: Problem, source: Source, keepsOrder = false) {
  const outcome = await planTours(problem, source, keepsOrder);
  if (!outcome) throw new Error('No plan');
  const indexOf = ({ stop }: { stop: Stop }) => problem.stops.indexOf(stop);
  return {
    tours: outcome.tours,
    plan: outcome.tours.map(({ visits }) => visits.map(indexOf)),
    unplanned: outcome.unplanned
      .map((each) => ({ ...each, stop: indexOf(each) }))
      .sort((a, b) => a.stop - b.stop),
  };
}

const scattered = (count: number) =>
  Array.from({ length: count }, (_, i): Point => [(i * i * 731) % 5003, (i * 2179) % 4999]);
const stopsAt = (count: number) => Array.from({ length: count }, (_, index) => stopAt(index + 1));

describe('the best order from few cells', { timeout: 120_000 }, () => {
  it('holds by the real times, stays within its units, and leaves out no stop that fits', () =>
    fc.assert(
      fc.asyncProperty(townCases(1, 22, 3), async ({ problem, ...town }) => {
        const { units, requests } = allowancesFor(problem.stops.length, 'constrained').usual;
        const { source, blocks, spent } = sourceOf(town, units, requests);
        const { plan, tours, unplanned } = await planned(problem, source);

        expect(judge(problem, town.times, plan)).toBeDefined();
        expect(tours.map(({ finish }) => finish)).toEqual(
          plan.map((tour) => drive(problem, town.times, tour)?.finish),
        );
        expect([...plan.flat(), ...unplanned.map(({ stop }) => stop)].sort()).toEqual(
          [...problem.stops.keys()].sort(),
        );
        const fuller = unplanned.flatMap(({ stop }) => plansWith(plan, stop, problem.vehicles));
        expect(fuller.filter((each) => judge(problem, town.times, each))).toEqual([]);
        expect(spent()).toBeLessThanOrEqual(units);
        expect(blocks.filter(({ sources, targets }) => sources.length > 10 || targets.length > 10)).toEqual(
          [],
        );
      }),
      seeded(40),
    ));

  const town = townOf(scattered(26));
  const problem = problemOf(stopsAt(25), { end: 0 });

  it('takes ten requests and ten units a stop for 25 stops, and comes close to the whole matrix', async () => {
    const { units, requests } = allowancesFor(25, 'plain').usual;
    const { source, blocks, spent } = sourceOf(town, units, requests);
    const found = judge(problem, town.times, (await planned(problem, source)).plan);
    const best = judge(problem, town.times, await solve(problem, town.times));
    expect(found?.served).toBe(25);
    expect(found?.travel).toBeLessThanOrEqual(1.02 * (best?.travel ?? 0));
    expect(blocks.length).toBeLessThanOrEqual(10);
    expect(spent()).toBeLessThanOrEqual(250);
  });

  it('serves every stop on the least allowance', async () => {
    const { units, requests } = allowancesFor(25, 'plain').least;
    const { source, spent } = sourceOf(town, units, requests);
    expect((await planned(problem, source)).unplanned).toEqual([]);
    expect(spent()).toBeLessThanOrEqual(units);
  });

  it.each([0.02, 2])(
    'keeps every window although the assumed pace of %s s/m is far off',
    async (assumedPace) => {
      let clock = 0;
      const stops = stopsAt(25).map(({ place }) => {
        clock += town.times[place - 1]?.[place] ?? 0;
        return stopAt(place, { windows: [{ earliest: clock - 300, latest: clock + 300 }] });
      });
      const { source } = sourceOf(town, 375);
      expect((await planned(problemOf(stops), { ...source, assumedPace })).unplanned).toEqual([]);
    },
  );

  it.each([
    ['one stop', (from: number, to: number) => (from === 7) !== (to === 7), [6]],
    ['an island of three', (from: number, to: number) => from > 22 !== to > 22, [22, 23, 24]],
    ['a stop with no way in', (_: number, to: number) => to === 3, [2]],
    ['a stop with no way out', (from: number) => from === 3, [2]],
  ])('loses no other stop to %s', async (_, isBroken, lost) => {
    const times = town.times.map((row, from) =>
      row.map((time, to) => (isBroken(from, to) ? Infinity : time)),
    );
    const { unplanned } = await planned(problem, sourceOf({ ...town, times }, 250).source);
    expect(unplanned).toEqual(lost.map((stop) => ({ stop, reason: 'unreachable', isDoubtful: false })));
  });

  it('gives the best plan so far when later requests fail, and none when the first do', async () => {
    const failingAfter = (answered: number): Source => {
      const { source, blocks } = sourceOf(town, 250);
      return { ...source, fetch: async (block) => (blocks.length < answered ? source.fetch(block) : []) };
    };
    expect(judge(problem, town.times, (await planned(problem, failingAfter(5))).plan)?.served).toBe(25);
    expect(await planTours(problem, failingAfter(2))).toBeUndefined();
  });

  it('names the limit that keeps each stop out, and fetches nothing for one that can never fit', async () => {
    const line = townOf([0, 100, 200, 300, 9000, 400, 20_000].map((y): Point => [0, y]));
    const stops = [
      stopAt(1, { load: 6 }),
      stopAt(2, { load: 6 }),
      stopAt(3, { load: 11 }),
      stopAt(4, { windows: [{ earliest: 0, latest: 600 }] }),
      stopAt(5, { windows: [] }),
      stopAt(6),
    ];
    const { source, blocks } = sourceOf(line, 100);
    const { unplanned } = await planned(problemOf(stops, { capacity: 10, finishBy: 1500 }), source);
    expect(unplanned.map(({ reason }) => reason)).toEqual([
      'capacity',
      'capacity',
      'window',
      'window',
      'finish_by',
    ]);
    expect(blocks).toEqual([{ sources: [0, 1, 2, 4, 6], targets: [1, 2, 4, 6] }]);
  });
});

describe('the order given', () => {
  it('skips just the stops that the real times shut out', { timeout: 60_000 }, () =>
    fc.assert(
      fc.asyncProperty(townCases(1, 30, 1), async ({ problem, ...town }) => {
        const { units } = allowancesFor(problem.stops.length, 'constrained').usual;
        const { source, spent } = sourceOf(town, units);
        const expected: number[] = [];
        for (const stop of problem.stops.keys())
          if (drive(problem, town.times, [...expected, stop])) expected.push(stop);
        expect((await planned(problem, source, true)).plan.flat()).toEqual(expected);
        expect(spent()).toBeLessThanOrEqual(units);
      }),
      seeded(150),
    ),
  );

  it('costs one unit a leg where the requests allow it', async () => {
    const { source, spent } = sourceOf(townOf(scattered(7)), 49);
    await planned(problemOf(stopsAt(6), { end: 0 }), source, true);
    expect(spent()).toBe(7);
  });
});
