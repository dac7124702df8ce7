import { ANY_TIME, type Problem, type Source, type Stop, type TripKind } from '@mcp-2gis/tours';
import { Random } from '../../eval/random.ts';

/** A square of streets, 12 km a side. */
const SIDE = 41;
const BLOCK_METERS = 300;
const BRIDGES = 3;
const METERS_PER_SECOND = { avenue: 13, street: 7 };
const HOUR = 3600;

type Street = { to: number; seconds: number };

const xOf = (corner: number): number => corner % SIDE;
const yOf = (corner: number): number => Math.floor(corner / SIDE);

/** Every eighth line is a quick two-way avenue, the others are one-way in turn, and a winding river has few bridges. */
function streetsOf(random: Random): Street[][] {
  const [middle, phase] = [random.int(14, 26), random.next() * 6];
  const isNorth = (corner: number): boolean => yOf(corner) > middle + 4 * Math.sin(phase + xOf(corner) / 6);
  const bridges = new Set(Array.from({ length: BRIDGES }, () => 8 * random.int(0, 5)));
  const streets = Array.from({ length: SIDE * SIDE }, (): Street[] => []);
  for (const from of streets.keys()) {
    for (const [to, line, isInside] of [
      [from + 1, yOf(from), xOf(from) < SIDE - 1],
      [from + SIDE, xOf(from), yOf(from) < SIDE - 1],
    ] as const) {
      const isBridge = to === from + SIDE && bridges.has(line);
      if (!isInside || (isNorth(from) !== isNorth(to) && !isBridge)) continue;
      const isAvenue = line % 8 === 0;
      const isTwoWay = isAvenue || isNorth(from - 2 * SIDE) !== isNorth(to + 2 * SIDE);
      const seconds = (): number =>
        Math.round(
          (BLOCK_METERS / METERS_PER_SECOND[isAvenue ? 'avenue' : 'street']) * (0.7 + random.next()),
        );
      if (isTwoWay || line % 2 === 0) streets[from]?.push({ to, seconds: seconds() });
      if (isTwoWay || line % 2 === 1) streets[to]?.push({ to: from, seconds: seconds() });
    }
  }
  return streets;
}

function secondsFrom(streets: Street[][], origin: number): number[] {
  const seconds = streets.map((_, corner) => (corner === origin ? 0 : Infinity));
  const queue = new Set([origin]);
  for (const corner of queue) {
    queue.delete(corner);
    for (const street of streets[corner] ?? []) {
      const arrival = (seconds[corner] ?? Infinity) + street.seconds;
      if (arrival >= (seconds[street.to] ?? 0)) continue;
      seconds[street.to] = arrival;
      queue.add(street.to);
    }
  }
  return seconds;
}

const twoHoursWithin = (random: Random, hours: number): Stop['windows'] => {
  const earliest = random.int(0, hours - 2) * HOUR;
  return [{ earliest, latest: earliest + 2 * HOUR }];
};

type Kind = (count: number, random: Random) => Partial<Problem> & { stop?: () => Partial<Stop> };

export const KINDS = {
  'round trip': () => ({}),
  'open end': () => ({ end: undefined }),
  windows: (count, random) => ({
    stop: () => (random.next() < 0.4 ? { windows: twoHoursWithin(random, count > 25 ? 9 : 6) } : {}),
  }),
  'three vans': (count, random) => ({
    vehicles: 3,
    capacity: count * 8,
    stop: () => ({ load: random.int(5, 35) }),
  }),
  'three vans and windows': (count, random) => ({
    vehicles: 3,
    capacity: count * 8,
    stop: () => ({ load: random.int(5, 35), windows: twoHoursWithin(random, 5) }),
  }),
  'three vans, balanced': () => ({ vehicles: 3, balance: true }),
} satisfies Record<string, Kind>;

export interface City {
  problem: Problem;
  kind: TripKind;
  /** The whole matrix. */
  times: number[][];
  source: Pick<Source, 'distances' | 'assumedPace' | 'fetch'>;
}

/** A day's deliveries from a depot, which is place 0, in a city that the seed decides. */
export function cityOf(seed: string, count: number, kind: Kind): City {
  const random = new Random(seed);
  const streets = streetsOf(random);
  const corners = new Set<number>();
  while (corners.size <= count) corners.add(random.int(0, streets.length - 1));
  const places = [...corners];
  const times = places.map((from) => {
    const seconds = secondsFrom(streets, from);
    return places.map((to) => seconds[to] ?? Infinity);
  });
  const distances = places.map((a) =>
    places.map((b) => BLOCK_METERS * Math.hypot(xOf(a) - xOf(b), yOf(a) - yOf(b))),
  );
  const { stop, ...rest } = kind(count, random);
  const stops = places
    .slice(1)
    .map((_, index) => ({ place: index + 1, stay: 300, load: 0, windows: ANY_TIME, ...stop?.() }));
  const fetch: Source['fetch'] = async ({ sources, targets }) =>
    sources.map((from) =>
      targets.map((to) => {
        const seconds = times[from]?.[to] ?? Infinity;
        return seconds < Infinity ? { seconds, meters: seconds * 9 } : 'no_route';
      }),
    );
  return {
    problem: {
      stops,
      start: 0,
      end: 0,
      vehicles: 1,
      capacity: Infinity,
      finishBy: Infinity,
      balance: false,
      ...rest,
    },
    kind: rest.vehicles || rest.finishBy || stop ? 'constrained' : 'plain',
    times,
    source: { distances, assumedPace: 0.16, fetch },
  };
}
