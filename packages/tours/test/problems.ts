import fc from 'fast-check';
import { ANY_TIME, type Problem, type Source, type Stop } from '../src/index.ts';

export const stopAt = (place: number, rest: Partial<Stop> = {}): Stop => ({
  place,
  stay: 0,
  load: 0,
  windows: ANY_TIME,
  ...rest,
});

export const problemOf = (stops: Stop[], rest: Partial<Problem> = {}): Problem => ({
  stops,
  start: 0,
  vehicles: 1,
  capacity: Infinity,
  finishBy: Infinity,
  balance: false,
  ...rest,
});

const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const exactly = <T>(item: fc.Arbitrary<T>, length: number) =>
  fc.array(item, { minLength: length, maxLength: length });

/** None, one, or several as with a lunch break. */
const windows = (day: number) =>
  fc.oneof(
    { arbitrary: fc.constant(ANY_TIME), weight: 2 },
    fc
      .uniqueArray(whole(0, day), { maxLength: 6 })
      .map((times) =>
        times
          .sort((a, b) => a - b)
          .flatMap((earliest, index) =>
            index % 2 ? [] : [{ earliest, latest: times[index + 1] ?? Infinity }],
          ),
      ),
  );

function problems(count: number, maxVehicles: number): fc.Arbitrary<Problem> {
  const day = count * 500;
  const stop = (index: number) =>
    fc.record({
      place: fc.oneof({ arbitrary: fc.constant(index + 1), weight: 6 }, whole(0, count)),
      stay: fc.constantFrom(0, 60, 300),
      load: whole(0, 30).map((tenths) => tenths / 10),
      windows: windows(day),
    });
  return fc.record({
    stops: fc.tuple(...Array.from({ length: count }, (_, index) => stop(index))),
    start: fc.constant(0),
    end: fc.constantFrom(undefined, 0, count + 1),
    vehicles: whole(1, maxVehicles),
    capacity: fc.oneof(fc.constant(Infinity), whole(1, 2 * count)),
    finishBy: fc.oneof(fc.constant(Infinity), whole(day / 4, day)),
    balance: fc.boolean(),
  });
}

/** Times that follow no map: a way round may be the quicker one, and some pairs have no way at all. */
const wildTimes = (size: number) =>
  exactly(exactly(fc.oneof({ arbitrary: whole(0, 900), weight: 12 }, fc.constant(Infinity)), size), size);

export const wildCases = (min: number, max: number, maxVehicles: number) =>
  whole(min, max).chain((count) =>
    fc.record({ problem: problems(count, maxVehicles), times: wildTimes(count + 2) }),
  );

export type Point = [x: number, y: number];

/** Along a grid of streets, and slower uphill, which is east. */
export function townOf(points: Point[]) {
  return {
    distances: points.map(([x, y]) => points.map(([u, v]) => Math.hypot(x - u, y - v))),
    times: points.map(([x, y]) =>
      points.map(([u, v]) => Math.ceil((Math.abs(x - u) + Math.abs(y - v) + Math.max(0, u - x) / 2) / 10)),
    ),
  };
}

export const townCases = (min: number, max: number, maxVehicles: number) =>
  whole(min, max)
    .chain((count) =>
      fc.tuple(problems(count, maxVehicles), exactly(fc.tuple(whole(0, 5000), whole(0, 5000)), count + 2)),
    )
    .map(([problem, points]) => ({ problem, ...townOf(points) }));

/** A source that answers from the whole matrix, and keeps its requests. */
export function sourceOf({ distances, times }: ReturnType<typeof townOf>, units: number, requests = 10) {
  const blocks: { sources: number[]; targets: number[] }[] = [];
  const source: Source = {
    distances,
    units,
    requests,
    assumedPace: 0.2,
    async fetch(block) {
      blocks.push(block);
      return block.sources.map((from) =>
        block.targets.map((to) => {
          const seconds = times[from]?.[to] ?? Infinity;
          return seconds < Infinity ? { seconds, meters: seconds * 10 } : 'no_route';
        }),
      );
    },
  };
  const spent = () =>
    blocks.reduce((total, { sources, targets }) => total + sources.length * targets.length, 0);
  return { source, blocks, spent };
}
