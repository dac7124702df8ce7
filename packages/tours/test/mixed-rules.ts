// Random problems with any mix of the rules.
import fc from 'fast-check';
import type { Problem, Site, Stop, Vehicle } from '../src/problem.ts';

const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const exactly = <T>(item: fc.Arbitrary<T>, length: number) =>
  fc.array(item, { minLength: length, maxLength: length });
const tenths = (min: number, max: number) => whole(min, max).map((count) => count / 10);

const RULES = [
  'window',
  'windows',
  'load',
  'volume',
  'skills',
  'pickup',
  'priority',
  'pin',
  'alternatives',
  'shift',
  'duration',
  'break',
  'reload',
  'depots',
  'doors',
] as const;
type Rules = Record<(typeof RULES)[number], boolean>;

/** Half the time, where the problem has the rule at all. */
const some = <T>(hasRule: boolean, value: fc.Arbitrary<T>) =>
  hasRule ? fc.oneof(fc.constant(undefined), value) : fc.constant(undefined);

/** One, or several as with a lunch break. */
const windows = (day: number, most: number) =>
  fc
    .uniqueArray(whole(0, day), { minLength: 1, maxLength: 2 * most })
    .map((times) =>
      times
        .sort((a, b) => a - b)
        .flatMap((earliest, index) => (index % 2 ? [] : [{ earliest, latest: times[index + 1] }])),
    );

function problems(
  count: number,
  fleet: number,
  rules: Rules,
  times: fc.Arbitrary<number[][]>,
): fc.Arbitrary<Problem> {
  const day = 1000 + count * 400;
  const place = whole(0, count + 1);
  const site = (own: fc.Arbitrary<number>) => ({
    place: own,
    stay: fc.constantFrom(undefined, 60, 300),
    windows: some(rules.window || rules.windows, windows(day, rules.windows ? 3 : 1)),
  });
  const stop = (index: number): fc.Arbitrary<Stop> =>
    fc.record({
      ...site(rules.doors ? place : fc.constant(index + 1)),
      load: rules.load || rules.reload ? tenths(0, 30) : fc.constant(undefined),
      volume: some(rules.volume, whole(0, 30)),
      needs: some(rules.skills, fc.subarray(['cold', 'lift'])),
      pickup: some<Site>(rules.pickup, fc.record(site(place))),
      priority: some(rules.priority, whole(1, 3)),
      vehicle: some(rules.pin, fc.oneof(whole(0, fleet - 1), exactly(whole(0, fleet - 1), 2))),
      alternatives: some<Site[]>(rules.alternatives, exactly(fc.record(site(place)), 1)),
    });
  const vehicle: fc.Arbitrary<Vehicle> = fc.record({
    start: rules.depots ? place : fc.constant(0),
    end: rules.depots ? some(true, place) : fc.constant(0),
    capacity: tenths(20, 20 + 10 * count),
    volume: some(rules.volume, whole(10, 10 * count + 10)),
    earliest: some(rules.shift, whole(0, 500)),
    leaveBy: some(rules.shift && rules.duration, whole(500, day)),
    latest: some(rules.shift, whole(500, day)),
    maxDuration: some(rules.duration, whole(500, day)),
    maxDurationWithWaiting: some(rules.duration, whole(500, day)),
    skills: some(rules.skills, fc.constantFrom(['cold'], ['cold', 'lift'])),
    break: some(
      rules.break,
      whole(0, day / 2).map((earliest) => ({ duration: 200, earliest, latest: earliest + 400 })),
    ),
    reload: rules.reload ? fc.constantFrom(0, 100) : fc.constant(undefined),
  });
  return fc.record({
    times,
    stops: fc.tuple(...Array.from({ length: count }, (_, index) => stop(index))),
    vehicles: fc.oneof(
      exactly(vehicle, fleet),
      vehicle.map((each) => Array(fleet).fill(each)),
    ),
    minimise: fc.constantFrom(undefined, 'travel' as const),
    balance: fc.constantFrom(false, false, false, true),
  });
}

/** Times that follow no map: a way round may be the quicker one, and some pairs have no way at all. */
export const wildTimes = (size: number) =>
  exactly(exactly(fc.oneof({ arbitrary: tenths(0, 9000), weight: 12 }, fc.constant(Infinity)), size), size);

/** Along a grid of streets, and slower uphill, which is east. */
export const gridTimes = (points: readonly (readonly [number, number])[]) =>
  points.map(([x, y]) => points.map(([u, v]) => Math.abs(x - u) + Math.abs(y - v) + Math.max(0, u - x) / 2));

export const townTimes = (size: number) =>
  exactly(fc.tuple(whole(0, 500), whole(0, 500)), size).map(gridTimes);

export function mixedProblems(
  stops: [number, number],
  vehicles: number,
  times: typeof townTimes,
  without: Partial<Rules> = {},
) {
  const isOn = whole(0, 2).map((draw) => draw === 0);
  const rules = fc.record(Object.fromEntries(RULES.map((rule) => [rule, isOn]))) as fc.Arbitrary<Rules>;
  return fc.noBias(
    fc
      .tuple(whole(...stops), whole(1, vehicles), rules)
      .chain(([count, fleet, drawn]) => problems(count, fleet, { ...drawn, ...without }, times(count + 2))),
  );
}
