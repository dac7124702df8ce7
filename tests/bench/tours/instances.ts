// Readers for the published instances. Each is closed tours that serve every stop with the least travel.
import type { Problem, Site, Stop, Vehicle } from '@mcp-2gis/tours/public';

const MOST_VEHICLES = 500;

const numbersIn = (text: string): number[] => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);

const rowsOf = (values: number[], width: number): number[][] =>
  Array.from({ length: Math.floor(values.length / width) }, (_, row) =>
    values.slice(row * width, (row + 1) * width),
  );

/** The text after a keyword, up to the next word. */
const textOf = (text: string, keyword: string): string =>
  new RegExp(`\\b${keyword}\\b[\\s:]*([-\\d.\\s]+)`).exec(text)?.[1] ?? '';

const section = (text: string, keyword: string): number[] => numbersIn(textOf(text, keyword));

const linesOf = (text: string): number[][] =>
  text
    .split('\n')
    .map(numbersIn)
    .filter((line) => line.length > 0);

const distances = (points: number[][], round: (distance: number) => number = Number): number[][] =>
  points.map(([, x = 0, y = 0]) =>
    points.map(([, u = 0, v = 0]) => round(Math.sqrt((x - u) ** 2 + (y - v) ** 2))),
  );

const between = (earliest?: number, latest?: number): Site['windows'] =>
  latest === undefined ? undefined : [{ earliest, latest }];

const alike = (count: number, vehicle: Partial<Vehicle>): Vehicle[] =>
  Array(count).fill({ start: 0, end: 0, ...vehicle });

function fromFirstPlace(
  times: number[][],
  stopAt: (place: number) => Partial<Stop>,
  vehicles: Vehicle[],
): Problem {
  const stops = times.map((_, place) => ({ place, ...stopAt(place) })).slice(1);
  return { times, vehicles, stops, minimise: 'travel' };
}

/** Each kind has its customary rounding of distances. */
const ROUNDINGS: Record<string, (distance: number) => number> = {
  CVRP: Math.round,
  VRPTW: (distance) => Math.floor(10 * distance) / 10,
};

/** The VRPLIB format, in PyVRP's dialect, whose nodes and vehicles count from 1. */
function readVrplib(text: string): Problem {
  const table = (keyword: string): number[][] =>
    linesOf(textOf(text, `${keyword}_SECTION`)).map((row) => row.slice(1));
  const times = distances(
    linesOf(textOf(text, 'NODE_COORD_SECTION')),
    ROUNDINGS[/^TYPE\W+(\w+)/m.exec(text)?.[1] ?? ''],
  );
  const [loads, stays, windows] = [table('DEMAND'), table('SERVICE_TIME'), table('TIME_WINDOW')];
  const [capacities, homes, allowed] = [
    table('CAPACITY'),
    table('VEHICLES_DEPOT'),
    table('VEHICLES_ALLOWED_CLIENTS'),
  ];
  const [count = Math.min(times.length - 1, MOST_VEHICLES)] = section(text, 'VEHICLES');
  const [capacity, stay, maxDuration] = ['CAPACITY', 'SERVICE_TIME', 'VEHICLES_MAX_DURATION'].map(
    (keyword) => section(text, keyword)[0],
  );
  const vehicles = Array.from({ length: count }, (_, index): Vehicle => {
    const start = (homes[index]?.[0] ?? 1) - 1;
    const [earliest, latest] = windows[start] ?? [];
    const skills = allowed[index]?.map(String);
    return {
      start,
      end: start,
      capacity: capacities[index]?.[0] ?? capacity,
      earliest,
      latest,
      maxDuration,
      skills,
    };
  });
  const stops = times.map((_, place) => ({
    place,
    load: loads[place]?.[0],
    stay: stays[place]?.[0] ?? stay,
    windows: between(...(windows[place] ?? [])),
    needs: allowed.length > 0 ? [String(place + 1)] : undefined,
  }));
  const depots = Math.max(1, ...section(text, 'DEPOT_SECTION'));
  return { times, vehicles, stops: stops.slice(depots), minimise: 'travel' };
}

/** A reader for each kind's usual file format. `fleet` overrules the file's number of vehicles. */
export const READERS = {
  ATSP(text) {
    const [size = 0] = section(text, 'DIMENSION');
    return fromFirstPlace(rowsOf(section(text, 'EDGE_WEIGHT_SECTION'), size), () => ({}), alike(1, {}));
  },

  TSPTW(text) {
    const [size = 0, ...values] = numbersIn(text.replace(/^#.*/gm, ''));
    const windows = rowsOf(values.slice(size * size), 2);
    const times = rowsOf(values.slice(0, size * size), size);
    const stopAt = (place: number): Partial<Stop> => ({ windows: between(...(windows[place] ?? [])) });
    return fromFirstPlace(times, stopAt, alike(1, { latest: windows[0]?.[1] }));
  },

  VRPTW(text) {
    const [count = 0, capacity] = section(text, 'CAPACITY');
    const rows = rowsOf(section(text, 'SERVICE +TIME'), 7);
    const stopAt = (place: number): Partial<Stop> => {
      const [, , , load, earliest, latest, stay] = rows[place] ?? [];
      return { load, stay, windows: between(earliest, latest) };
    };
    return fromFirstPlace(distances(rows), stopAt, alike(count, { capacity, latest: rows[0]?.[5] }));
  },

  CVRP: readVrplib,

  PDPTW(text, fleet) {
    const [[count = 0, capacity] = [], ...rows] = linesOf(text);
    const siteAt = (place: number): Site => {
      const [, , , , earliest, latest, stay] = rows[place] ?? [];
      return { place, stay, windows: between(earliest, latest) };
    };
    const stops = rows.flatMap(([place = 0, , , load = 0, , , , pickup = 0]) =>
      pickup > 0 ? { ...siteAt(place), load: -load, pickup: siteAt(pickup) } : [],
    );
    const vehicles = alike(fleet ?? count, { capacity, latest: rows[0]?.[5] });
    return { times: distances(rows), vehicles, stops, minimise: 'travel' };
  },
} satisfies Record<string, (text: string, fleet?: number) => Problem>;

export const readLarge = (file: string, text: string, fleet?: number): Problem =>
  file.endsWith('.vrp') ? readVrplib(text) : READERS.PDPTW(text, fleet);
