import {
  lateStartWeightOf,
  type Rules,
  type Source,
  type Stop,
  type TripKind,
  type Vehicle,
} from '@mcp-2gis/tours';
import { Random } from '../../eval/random.ts';

/** A square of streets, 12 km a side. */
const SIDE = 41;
const BLOCK_METERS = 300;
/** Past this many orders, some share a corner. */
const MOST_CORNERS = 1600;
const BRIDGES = 3;
const METERS_PER_SECOND = { avenue: 13, street: 7 };
const HOUR = 3600;

/** A day starts at 06:00, so it meets both rush hours. Each builds up evenly to its peak, and then clears. */
const RUSH_HOURS = [
  { start: 1, peak: 2.5, end: 4 },
  { start: 10.5, peak: 12, end: 14 },
];
/** At the peak. An average trip then takes about 1.8 times as long. */
const DELAY = { avenue: 1, street: 0.65 };

type Street = { to: number; seconds: number; delay: number };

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
      const delay = DELAY[isAvenue ? 'avenue' : 'street'];
      const seconds = (): number =>
        Math.round(
          (BLOCK_METERS / METERS_PER_SECOND[isAvenue ? 'avenue' : 'street']) * (0.7 + random.next()),
        );
      if (isTwoWay || line % 2 === 0) streets[from]?.push({ to, seconds: seconds(), delay });
      if (isTwoWay || line % 2 === 1) streets[to]?.push({ to: from, seconds: seconds(), delay });
    }
  }
  return streets;
}

/** The quickest ways on empty roads, with their lengths and what the peak of a rush hour adds to them. */
function waysFrom(streets: Street[][], origin: number) {
  const seconds = new Float32Array(streets.length).fill(Infinity).with(origin, 0);
  const [meters, delays] = [new Float32Array(streets.length), new Float32Array(streets.length)];
  const queue = new Set([origin]);
  for (const corner of queue) {
    queue.delete(corner);
    for (const street of streets[corner] ?? []) {
      const arrival = (seconds[corner] ?? Infinity) + street.seconds;
      if (arrival >= (seconds[street.to] ?? 0)) continue;
      seconds[street.to] = arrival;
      meters[street.to] = (meters[corner] ?? 0) + BLOCK_METERS;
      delays[street.to] = (delays[corner] ?? 0) + street.seconds * street.delay;
      queue.add(street.to);
    }
  }
  return { seconds, meters, delays };
}

const congestionAt = (hour: number): number =>
  Math.max(
    0,
    ...RUSH_HOURS.map(({ start, peak, end }) =>
      Math.min((hour - start) / (peak - start), (end - hour) / (end - peak)),
    ),
  );

export const twoHoursWithin = (random: Random, hours: number): Stop['windows'] => {
  const earliest = random.int(0, hours - 2) * HOUR;
  return [{ earliest, latest: earliest + 2 * HOUR }];
};

export type Kind = (
  count: number,
  random: Random,
) => { vans?: number; van?: Partial<Vehicle>; stop?: () => Partial<Stop>; balance?: boolean };

export const KINDS = {
  'round trip': () => ({}),
  'open end': () => ({ van: { end: undefined } }),
  windows: (count, random) => ({
    stop: () => (random.next() < 0.4 ? { windows: twoHoursWithin(random, count > 25 ? 9 : 6) } : {}),
  }),
  'three vans': (count, random) => ({
    vans: 3,
    van: { capacity: count * 8 },
    stop: () => ({ load: random.int(5, 35) }),
  }),
  'three vans and windows': (count, random) => ({
    vans: 3,
    van: { capacity: count * 8 },
    stop: () => ({ load: random.int(5, 35), windows: twoHoursWithin(random, 5) }),
  }),
  'three vans, balanced': () => ({ vans: 3, balance: true }),
  'six vans and windows all day': (_, random) => ({
    vans: 6,
    stop: () => ({ windows: twoHoursWithin(random, 12) }),
  }),
} satisfies Record<string, Kind>;

export interface City {
  rules: Rules;
  kind: TripKind;
  /** Where each place is. Those at one corner are a metre apart. */
  points: { lat: number; lon: number }[];
  /** The whole matrix, on empty roads. */
  times: Float32Array[];
  secondsAt(from: number, to: number, moment: number): number;
  metersOf(from: number, to: number): number;
  source: Pick<Source, 'distances' | 'traffic' | 'timeOfDay' | 'assumedPace' | 'fetch'>;
}

/** `flat` has no rush hours, but the planner has to find that out. On foot, it knows. */
export type Roads = 'on foot' | 'flat' | 'rush hours';

/** A day's deliveries from a depot, which is place 0, in a city that the seed decides. */
export function cityOf(seed: string, count: number, kind: Kind, roads: Roads): City {
  const random = new Random(seed);
  const streets = streetsOf(random);
  const corners = new Set<number>();
  while (corners.size <= Math.min(count, MOST_CORNERS)) corners.add(random.int(0, streets.length - 1));
  const chosen = [...corners].map((corner) => ({ corner, ways: waysFrom(streets, corner) }));
  const doors = [...chosen, ...chosen.slice(1)].slice(0, count + 1);
  const places = doors.map(({ corner }) => corner);
  const figureOf = (figure: keyof ReturnType<typeof waysFrom>, from: number, to: number): number =>
    doors[from]?.ways[figure][places[to] ?? -1] ?? Infinity;
  const secondsAt: City['secondsAt'] = (from, to, moment) =>
    Math.round(
      figureOf('seconds', from, to) +
        figureOf('delays', from, to) * (roads === 'rush hours' ? congestionAt(moment / HOUR) : 0),
    );
  const distances = places.map((a) =>
    Float32Array.from(places, (b) => BLOCK_METERS * Math.hypot(xOf(a) - xOf(b), yOf(a) - yOf(b))),
  );
  const { stop, vans = 1, van, balance } = kind(count, random);
  const stops = places.slice(1).map((_, index) => ({ place: index + 1, stay: 300, ...stop?.() }));
  const fetch: Source['fetch'] = async ({ sources, targets, moment }) =>
    sources.map((from) =>
      targets.map((to) => {
        const seconds = secondsAt(from, to, moment);
        return seconds < Infinity ? { seconds, meters: figureOf('meters', from, to) } : 'no_route';
      }),
    );
  return {
    rules: {
      stops,
      vehicles: Array.from({ length: vans }, () => ({ start: 0, end: 0, ...van })),
      lateStartWeight: lateStartWeightOf(vans),
      balance,
      spareVehicles: !balance,
    },
    kind: vans > 1 || stop ? 'constrained' : 'plain',
    points: places.map((corner, place) => ({
      lat: Number((57 + (yOf(corner) * BLOCK_METERS + Number(place > MOST_CORNERS)) / 111_000).toFixed(6)),
      lon: Number((40 + (xOf(corner) * BLOCK_METERS) / 60_000).toFixed(6)),
    })),
    times: places.map((_, from) => Float32Array.from(places, (_, to) => figureOf('seconds', from, to))),
    secondsAt,
    metersOf: (from, to) => figureOf('meters', from, to),
    source: {
      distances,
      traffic: roads === 'on foot' ? 'none' : 'statistics',
      timeOfDay: 6 * HOUR,
      assumedPace: 0.16,
      fetch,
    },
  };
}
