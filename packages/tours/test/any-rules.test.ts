import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Problem, Tour } from '../src/problem.ts';
import { obstaclesOf, solve, timetableOf } from '../src/public.ts';
import { drive, everyPlan, judge, leftOut, plansWith, replay } from './checker.ts';
import { mixedProblems, townTimes, wildTimes } from './mixed-rules.ts';

const seeded = (numRuns: number) => ({ seed: 13, numRuns, endOnFailure: true });
const SLOW = { timeout: 60_000 };

type Figures = NonNullable<ReturnType<typeof judge>>;

/** The figures that decide between plans, the first before the next. */
const rankOf = ({ balance }: Problem, { left, cost, doors, lastFinish }: Figures) => [
  ...[3, 2, 1].map((priority) => left.filter((each) => each === priority).length),
  ...(balance ? [doors, lastFinish] : [cost]).map((figure) => Math.round(figure * 1e4) / 1e4),
];

const byRank = (one: number[], other: number[]) =>
  one.map((figure, index) => figure - (other[index] ?? 0)).find(Boolean) ?? 0;

async function expectBestOfAll(problem: Problem) {
  const best = everyPlan(problem)
    .map((figures) => rankOf(problem, figures))
    .sort(byRank)[0];
  const found = judge(problem, (await solve(problem)).tours);
  expect(found && rankOf(problem, found)).toEqual(best);
}

/** The stated times are those of the rules, and no other departure or place for the break costs less. */
function expectTrueTimetable(problem: Problem, tour: Tour) {
  const {
    departure = Number.NaN,
    halts = [],
    finish = 0,
    cost = 0,
    wait = 0,
  } = timetableOf(problem, tour) ?? {};
  const breakAfter = halts.findIndex(({ kind }) => kind === 'break');
  const near = (figure: number) => expect.closeTo(figure, 5);
  expect(replay(problem, tour, { departure, ...(breakAfter >= 0 && { breakAfter }) })).toMatchObject({
    halts: halts.map(({ kind, place, arrival, departure }) => ({
      kind,
      place,
      arrival: near(arrival),
      departure: near(departure),
    })),
    finish: near(finish),
    wait: near(wait),
    cost: near(cost),
  });
  expect(drive(problem, tour)?.cost).toBeCloseTo(cost, 5);
}

describe('small plans equal the best of all', SLOW, () => {
  it('in a town, with any rules', () =>
    fc.assert(fc.asyncProperty(mixedProblems([1, 4], 3, townTimes), expectBestOfAll), seeded(100)));

  it('with up to seven stops for one vehicle', () => {
    const without = { pickup: false, alternatives: false, reload: false };
    return fc.assert(
      fc.asyncProperty(mixedProblems([5, 7], 1, townTimes, without), expectBestOfAll),
      seeded(15),
    );
  });

  it('whatever the times', () => {
    const without = { reload: false };
    return fc.assert(
      fc.asyncProperty(mixedProblems([1, 4], 2, wildTimes, without), expectBestOfAll),
      seeded(60),
    );
  });
});

describe('larger plans, with any rules', SLOW, () => {
  const problems = fc.oneof(mixedProblems([5, 18], 4, townTimes), mixedProblems([5, 18], 4, wildTimes));

  it('break none, have true timetables, and leave out no stop that fits', () =>
    fc.assert(
      fc.asyncProperty(problems, async (problem) => {
        const plan = await solve(problem, { steps: 1500 });
        expect(judge(problem, plan.tours)).toBeDefined();
        expect(plan.unplanned).toEqual(leftOut(problem, plan.tours));
        for (const tour of plan.tours) expectTrueTimetable(problem, tour);
        const fuller = plan.unplanned.flatMap((stop) => plansWith(problem, plan.tours, stop));
        expect(fuller.filter((tours) => drive(problem, tours.at(-1) as Tour))).toEqual([]);
        expect((await obstaclesOf(problem, plan)).filter(({ rule }) => !rule)).toEqual([]);
      }),
      seeded(150),
    ));

  it('are never worse than the plan that they start from', () =>
    fc.assert(
      fc.asyncProperty(problems, async (problem) => {
        const first = await solve(problem, { steps: 500 });
        const second = await solve(problem, { steps: 200, seed: 1, from: first.tours });
        const [before = [], after = []] = [first, second].map(({ tours }) =>
          rankOf(problem, judge(problem, tours) as Figures),
        );
        expect(byRank(after, before)).toBeLessThanOrEqual(0);
      }),
      seeded(50),
    ));

  it('break none when they start from the plan of another problem', () =>
    fc.assert(
      fc.asyncProperty(exactlyTen(), exactlyTen(), async (other, problem) => {
        const from = (await solve(other, { steps: 100 })).tours.filter(
          ({ vehicle }) => problem.vehicles[vehicle],
        );
        expect(judge(problem, (await solve(problem, { steps: 0, from })).tours)).toBeDefined();
      }),
      seeded(50),
    ));
});

function exactlyTen() {
  return mixedProblems([10, 10], 3, wildTimes);
}
