import { describe, expect, it } from 'vitest';
import { Fetcher } from '../src/fetching/fetcher.ts';
import { datedAbout, TourTimer } from '../src/fetching/timed-tours.ts';
import {
  budgetsFor,
  planTours,
  type Rules,
  type Source,
  type Stop,
  solve,
  type Vehicle,
} from '../src/index.ts';
import { drive, judge } from './checker.ts';
import { type Point, sourceOf, townOf } from './towns.ts';

async function planned(rules: Rules, source: Source, keepsOrder = false) {
  const { tours, ...rest } = await planTours(rules, source, keepsOrder);
  return {
    ...rest,
    tours: tours.map(({ vehicle, halts }) => ({
      vehicle,
      visits: halts.flatMap(({ visit }) => visit ?? []),
    })),
  };
}

const scattered = (count: number) =>
  Array.from({ length: count }, (_, i): Point => [(i * i * 731) % 5003, (i * 2179) % 4999]);
const stopsAt = (count: number): Stop[] =>
  Array.from({ length: count }, (_, index) => ({ place: index + 1 }));
const oneVan = (stops: Stop[], van: Partial<Vehicle> = {}): Rules => ({
  stops,
  vehicles: [{ start: 0, ...van }],
});

describe('the best order from few cells', { timeout: 60_000 }, () => {
  const town = townOf(scattered(26));
  const rules = oneVan(stopsAt(25), { end: 0 });
  const problem = { ...rules, times: town.times };

  it('takes ten requests and ten units a stop for 25 stops, and comes close to the whole matrix', async () => {
    const { units, requests } = budgetsFor(25, 'plain').usual;
    const { source, blocks, spent } = sourceOf(town, units, requests);
    const found = judge(problem, (await planned(rules, source)).tours);
    const best = judge(problem, (await solve(problem)).tours);
    expect(found?.served).toBe(25);
    expect(found?.travel).toBeLessThanOrEqual(1.02 * (best?.travel ?? 0));
    expect(blocks.length).toBeLessThanOrEqual(10);
    expect(
      Math.max(...blocks.flatMap(({ sources, targets }) => [sources.length, targets.length])),
    ).toBeLessThanOrEqual(10);
    expect(spent()).toBeLessThanOrEqual(250);
  });

  it('serves every stop on the least budget', async () => {
    const { units, requests } = budgetsFor(25, 'plain').least;
    const { source, spent } = sourceOf(town, units, requests);
    expect((await planned(rules, source)).leftOut).toEqual([]);
    expect(spent()).toBeLessThanOrEqual(units);
  });

  it.each([0.02, 2])(
    'keeps every window although the assumed pace of %s s/m is far off',
    async (assumedPace) => {
      let clock = 0;
      const stops = stopsAt(25).map(({ place }) => {
        clock += town.times[place - 1]?.[place] ?? 0;
        return { place, windows: [{ earliest: clock - 300, latest: clock + 300 }] };
      });
      const { source } = sourceOf(town, 375);
      expect((await planned(oneVan(stops), { ...source, assumedPace })).leftOut).toEqual([]);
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
    const { leftOut } = await planned(rules, sourceOf({ ...town, times }, 250).source);
    expect(leftOut).toMatchObject(lost.map((stop) => ({ stop, rule: 'unreachable', isDoubtful: false })));
  });

  it('gives the best plan so far when later requests fail, and says so when the first do', async () => {
    const failingAfter = (answered: number): Source => {
      const { source, blocks } = sourceOf(town, 250);
      return { ...source, fetch: async (block) => (blocks.length < answered ? source.fetch(block) : []) };
    };
    expect(judge(problem, (await planned(rules, failingAfter(5))).tours)?.served).toBe(25);
    expect((await planned(rules, failingAfter(2))).isWhole).toBe(false);
  });

  it('names the limit that keeps each stop out, and fetches nothing for one that can never fit', async () => {
    const line = townOf([0, 100, 200, 300, 9000, 20_000].map((y): Point => [0, y]));
    const stops = [
      { place: 1, load: 6 },
      { place: 2, load: 6 },
      { place: 3, load: 11 },
      { place: 4, windows: [{ latest: 600 }] },
      { place: 5 },
    ];
    const { source, blocks } = sourceOf(line, 100);
    const { leftOut } = await planned(oneVan(stops, { capacity: 10, latest: 1500 }), source);
    expect(leftOut.map(({ rule }) => rule)).toEqual(['capacity', 'capacity', 'window', 'latest']);
    expect(blocks).toEqual([{ sources: [0, 1, 2, 4, 5], targets: [1, 2, 4, 5], moment: 0 }]);
  });
});

it('a leg that is as quick at its own hour as at another counts as timed for its own', async () => {
  const fetcher = await Fetcher.of(sourceOf(townOf(scattered(2)), 10).source);
  for (const moment of [0, 20_000])
    fetcher.fetched.add({ from: 0, to: 1, moment }, { seconds: 60, meters: 600 });
  const rules = oneVan([{ place: 1, windows: [{ earliest: 20_060 }] }]);
  const { legs } = new TourTimer(rules, fetcher).stated(
    datedAbout(rules, { vehicle: 0, visits: [{ stop: 0 }] }),
  );
  expect(legs).toMatchObject([{ moment: 20_000, way: { moment: 20_000 } }]);
});

describe('the order given', () => {
  it.each([3, 5, 7, 11])(
    'skips just the stops that the real times shut out, with a window at every %i',
    async (step) => {
      const town = townOf(scattered(31));
      const stops = stopsAt(30).map(({ place }) => ({
        place,
        stay: 120,
        load: place % 4,
        windows: place % step < 2 ? [{ earliest: 300 * place, latest: 420 * place }] : [],
      }));
      const rules = oneVan(stops, { end: 0, capacity: 35, latest: 12_000 });
      const expected: { stop: number }[] = [];
      for (const stop of stops.keys())
        if (drive({ ...rules, times: town.times }, { vehicle: 0, visits: [...expected, { stop }] }))
          expected.push({ stop });
      const { source, spent } = sourceOf(town, 300);
      expect((await planned(rules, source, true)).tours).toEqual([{ vehicle: 0, visits: expected }]);
      expect([expected.length < 25, spent() <= 300]).toEqual([true, true]);
    },
  );

  it('costs one unit a leg where the requests allow it', async () => {
    const { source, spent } = sourceOf(townOf(scattered(7)), 49);
    await planned(oneVan(stopsAt(6), { end: 0 }), source, true);
    expect(spent()).toBe(7);
  });
});
