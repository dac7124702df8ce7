import { everyPlan } from '@mcp-2gis/tours/checker';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corner, inGridTown } from './grid-town.ts';

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const seldom = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, arbitrary);
const clockOf = (quarters) => new Date(quarters * 900_000).toISOString().slice(11, 16);
const clock = (fromHour, toHour) => whole(4 * fromHour, 4 * toHour).map(clockOf);
/** Times between 07:00 and 16:00, in order. */
const clocks = (count) =>
  fc
    .uniqueArray(whole(28, 64), { minLength: count, maxLength: count })
    .map((quarters) => quarters.sort((a, b) => a - b).map(clockOf));

const weeks = fc.oneof(
  clocks(2).map(([from, to]) => ({ Mon: [{ from, to }] })),
  clocks(4).map(([from, lunch, back, to]) => ({
    Mon: [
      { from, to: lunch },
      { from: back, to },
    ],
  })),
  clocks(1).map(([to]) => ({ Sun: [{ from: '20:00', to }], Tue: [{ from: '08:00', to: '20:00' }] })),
);

const points = fc.tuple(whole(0, 12), whole(0, 12)).map(([north, east]) => corner(north, east));
const windows = clocks(2).map(([earliest, latest]) => ({ earliest, latest }));

const stops = fc.record({
  point: points,
  week: seldom(weeks),
  windows: maybe(fc.array(windows, { minLength: 1, maxLength: 2 })),
  stay_minutes: fc.constantFrom(undefined, 0, 5, 30),
  load: whole(0, 9),
  volume: seldom(whole(1, 4)),
  pickup: seldom(fc.record({ place: points, latest: maybe(clock(9, 14)) })),
  needs: seldom(fc.constant(['cold'])),
  priority: seldom(whole(1, 3)),
  vehicle: seldom(fc.constant(1)),
});

const vehicles = fc.record({
  start: seldom(points),
  end: seldom(points),
  volume: seldom(whole(2, 8)),
  skills: maybe(fc.constant(['cold'])),
  departure_time: seldom(clock(7, 10)),
  finish_by: seldom(clock(11, 17)),
  max_hours: seldom(whole(1, 6)),
  break: seldom(fc.record({ minutes: fc.constant(30), earliest: clock(10, 11), latest: clock(11, 13) })),
  reload_minutes: seldom(whole(0, 20)),
});

const trips = (minLength, maxLength, maxVehicles) =>
  fc.record({
    stops: fc.noBias(fc.array(stops, { minLength, maxLength, size: 'max' })),
    end: maybe(points),
    finish_by: maybe(clock(10.25, 16)),
    capacity: maybe(whole(5, 40)),
    fleet: fc.array(vehicles, { minLength: 1, maxLength: maxVehicles }),
    minimise: seldom(fc.constant('travel')),
    balance: maxVehicles > 2 ? fc.boolean() : fc.constant(false),
  });

async function forEvery(arbitrary, numRuns, alsoCheck = undefined) {
  const town = await inGridTown({}, { env: { DGIS_UNITS_PER_MINUTE: '0' } });
  const property = fc.asyncProperty(arbitrary, async (given) => {
    const stops = given.stops.map(({ point, week, ...rest }) => ({
      place: week ? town.open(point, week) : point,
      ...rest,
    }));
    // As JSON, which has no undefined fields.
    await town.checkedPlan(JSON.parse(JSON.stringify({ ...given, stops, stay_minutes: 10 })), alsoCheck);
  });
  await fc.assert(property, { seed: 13, numRuns, endOnFailure: true });
}

it('no plan breaks a rule, in any mix of rules', () => forEvery(trips(4, 12, 3), 20), 60_000);

it('a small plan is the best of all', () =>
  forEvery(trips(1, 4, 2), 25, ({ problem, judged }) => {
    const rankOf = ({ left, cost }) => left.reduce((sum, priority) => sum + 1e5 * 10 ** priority, cost);
    expect(rankOf(judged)).toBeCloseTo(Math.min(...everyPlan(problem).map(rankOf)), 3);
  }));
