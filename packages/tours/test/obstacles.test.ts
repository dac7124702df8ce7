import { expect, it } from 'vitest';
import { roomIn } from '../src/obstacles.ts';
import { range } from '../src/problem.ts';
import { obstaclesOf, type Rule, type Stop, solve, type Vehicle } from '../src/public.ts';

/** Places 10 apart along one road. The last is an island. */
const times = range(6).map((from) =>
  range(6).map((to) => (from === 5 || to === 5 ? Infinity : 10 * Math.abs(from - to))),
);

/** The first stop comes before the second, which each case keeps out. */
const CASES: [
  rule: Rule,
  evenAlone: boolean,
  vehicle: Partial<Vehicle>,
  second: Partial<Stop>,
  first?: Partial<Stop>,
][] = [
  ['skills', true, { skills: ['lift'] }, { needs: ['cold'] }],
  ['unreachable', true, {}, { place: 5 }],
  ['unreachable', true, {}, { pickup: { place: 5 } }],
  ['capacity', true, { capacity: 5 }, { load: 6 }],
  ['capacity', false, { volume: 5 }, { volume: 3 }, { volume: 3 }],
  ['window', true, { capacity: 5 }, { load: 3, windows: [{ latest: 15 }] }, { load: 3 }],
  ['window', false, { latest: 999 }, { windows: [{ latest: 25 }] }, { stay: 10, windows: [{ latest: 10 }] }],
  ['window', true, {}, { windows: [{ latest: 50 }], pickup: { place: 1, windows: [{ earliest: 60 }] } }],
  ['latest', true, { latest: 100 }, { windows: [{ earliest: 90 }] }],
  ['latest', false, { latest: 50 }, { stay: 8 }, { stay: 8 }],
  ['maxDuration', true, { maxDuration: 30 }, {}],
  ['break', false, { latest: 50, break: { duration: 20, latest: 45 } }, {}, { stay: 8 }],
  [
    'maxDurationWithWaiting',
    false,
    { maxDurationWithWaiting: 99 },
    { windows: [{ earliest: 500 }] },
    { windows: [{ latest: 20 }] },
  ],
];

it.each(
  CASES.map(([rule, evenAlone, vehicle, second, first]) => ({ rule, evenAlone, vehicle, second, first })),
)('blames $rule, even alone: $evenAlone', async ({ rule, evenAlone, vehicle, second, first }) => {
  const stops = [
    { place: 1, priority: 2, ...first },
    { place: 2, ...second },
  ];
  const problem = { times, stops, vehicles: [{ start: 0, end: 0, ...vehicle }] };
  expect(await obstaclesOf(problem, await solve(problem))).toEqual([{ stop: 1, rule, evenAlone }]);
});

it('blames the shift of the only vehicle that may take the stop', async () => {
  const stops = [{ place: 1, vehicle: 1, windows: [{ latest: 50 }] }];
  const problem = { times, stops, vehicles: [{ start: 0 }, { start: 0, earliest: 60 }] };
  expect(await obstaclesOf(problem, await solve(problem))).toEqual([
    { stop: 0, rule: 'earliest', evenAlone: true },
  ]);
});

it('blames nothing for a stop that fits, and shows where', async () => {
  const problem = { times, stops: [{ place: 1 }, { place: 3 }, { place: 2 }], vehicles: [{ start: 0 }] };
  const tours = [{ vehicle: 0, visits: [{ stop: 0 }, { stop: 1 }] }];
  expect(await obstaclesOf(problem, { tours, unplanned: [2] })).toEqual([{ stop: 2, evenAlone: false }]);
  expect((await roomIn(problem, tours))(2)?.visits).toEqual([{ stop: 0 }, { stop: 2 }, { stop: 1 }]);
});
