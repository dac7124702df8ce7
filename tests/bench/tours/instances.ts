import { ANY_TIME, type Problem, type Stop } from '@mcp-2gis/tours';

/** A benchmark instance: closed tours from place 0. */
export interface Instance {
  problem: Problem;
  times: number[][];
}

const numbersIn = (text: string): number[] => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);

const rowsOf = (values: number[], width: number): number[][] =>
  Array.from({ length: Math.floor(values.length / width) }, (_, row) =>
    values.slice(row * width, (row + 1) * width),
  );

/** The numbers after a keyword, up to the next word. */
const section = (text: string, keyword: string): number[] =>
  numbersIn(new RegExp(`${keyword}[\\s:]*([-\\d.\\s]+)`).exec(text)?.[1] ?? '');

const distances = (points: number[][], round: (distance: number) => number): number[][] =>
  points.map(([, x = 0, y = 0]) => points.map(([, u = 0, v = 0]) => round(Math.hypot(x - u, y - v))));

const between = (earliest = 0, latest = Infinity): Stop['windows'] => [{ earliest, latest }];

function instance(
  times: number[][],
  stopAt: (place: number) => Partial<Stop>,
  rest: Partial<Problem>,
): Instance {
  const stops = times.map((_, place) => ({ place, stay: 0, load: 0, windows: ANY_TIME, ...stopAt(place) }));
  const usual = { start: 0, end: 0, vehicles: 1, capacity: Infinity, finishBy: Infinity, balance: false };
  return { times, problem: { ...usual, stops: stops.slice(1), ...rest } };
}

/** A reader for each kind's usual file format. */
export const READERS: Record<'ATSP' | 'TSPTW' | 'VRPTW' | 'CVRP', (text: string) => Instance> = {
  ATSP(text) {
    const [size = 0] = section(text, 'DIMENSION');
    return instance(rowsOf(section(text, 'EDGE_WEIGHT_SECTION'), size), () => ({}), {});
  },

  TSPTW(text) {
    const [size = 0, ...values] = numbersIn(text.replace(/^#.*/gm, ''));
    const windows = rowsOf(values.slice(size * size), 2);
    const times = rowsOf(values.slice(0, size * size), size);
    return instance(times, (place) => ({ windows: between(...(windows[place] ?? [])) }), {
      finishBy: windows[0]?.[1],
    });
  },

  VRPTW(text) {
    const [vehicles, capacity] = section(text, 'CAPACITY');
    const rows = rowsOf(section(text, 'SERVICE +TIME'), 7);
    const stopAt = (place: number): Partial<Stop> => {
      const [, , , load, earliest, latest, stay] = rows[place] ?? [];
      return { load, stay, windows: between(earliest, latest) };
    };
    return instance(distances(rows, Number), stopAt, { vehicles, capacity, finishBy: rows[0]?.[5] });
  },

  CVRP(text) {
    const [capacity = 0] = section(text, 'CAPACITY');
    const loads = rowsOf(section(text, 'DEMAND_SECTION'), 2).map(([, load = 0]) => load);
    const times = distances(rowsOf(section(text, 'NODE_COORD_SECTION'), 3), Math.round);
    // The fleet is free, and two vehicles more than the load needs are plenty.
    const vehicles = Math.ceil(loads.reduce((total, load) => total + load) / capacity) + 2;
    return instance(times, (place) => ({ load: loads[place] }), { vehicles, capacity });
  },
};
