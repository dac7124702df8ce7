import fc from 'fast-check';
import { expect, it } from 'vitest';
import { everyOrder, rulesOf } from './checker.ts';
import { corner, inGridTown, ordersOf, travel } from './grid-town.ts';

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const clockOf = (quarters) => new Date(quarters * 900_000).toISOString().slice(11, 16);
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

const stops = fc.record({
  point: points,
  week: maybe(weeks),
  window: maybe(clocks(2)),
  stay_minutes: fc.constantFrom(undefined, 0, 5, 30),
  load: whole(0, 9),
});

const trips = (minLength, maxLength, maxVehicles) =>
  fc.record({
    stops: fc.noBias(fc.array(stops, { minLength, maxLength, size: 'max' })),
    end: maybe(points),
    finish_by: maybe(whole(40, 64).map(clockOf)),
    capacity: maybe(whole(5, 40)),
    vehicles: whole(1, maxVehicles),
    balance: maxVehicles > 1 ? fc.boolean() : fc.constant(false),
  });

async function forEvery(arbitrary, numRuns, alsoCheck = () => {}) {
  const town = await inGridTown({}, { env: { DGIS_UNITS_PER_MINUTE: '0' } });
  const property = fc.asyncProperty(arbitrary, async (given) => {
    const args = {
      ...town.usual,
      ...given,
      stay_minutes: 10,
      stops: given.stops.map(({ point, week, window: [earliest, latest] = [], ...rest }) => ({
        place: week ? town.open(point, week) : point,
        ...{ earliest, latest, ...rest },
      })),
    };
    const rules = rulesOf(args, { ...given, start: args.start, travel });
    const trip = await town.plan(args);
    rules.check(trip);
    alsoCheck(trip, rules, args);
  });
  await fc.assert(property, { seed: 13, numRuns, endOnFailure: true });
}

it('no plan breaks a window, an opening hour or a capacity', () => forEvery(trips(4, 18, 3), 25));

it('up to 7 stops, the plan is the best of all orders', () =>
  forEvery(trips(1, 7, 1), 25, (trip, { drive }, args) => {
    const sound = everyOrder([...args.stops.keys()]).flatMap(
      (order) => (order.length > 0 && drive(order)) || [],
    );
    const [best] = sound.sort((a, b) => b.visits.length - a.visits.length || a.duration - b.duration);
    expect([ordersOf(trip).flat().length, trip.travel_seconds]).toEqual([
      best?.visits.length ?? 0,
      best?.duration ?? 0,
    ]);
  }));
