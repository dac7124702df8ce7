/** Bounds the start of a stay. All times of a problem are in one unit, and count from one moment. */
export interface Window {
  earliest?: number;
  latest?: number;
}

/** Where a vehicle calls, when it may, and for how long. */
export interface Site {
  /** Its row and column in `times`. Sites may share a place. */
  place: number;
  stay?: number;
  /** The stay starts in any one of them. With none, or an empty list, it may start at any time. */
  windows?: readonly Window[];
}

export interface Stop extends Site {
  /** It is aboard from the vehicle's start or last reload, or else from the `pickup`. */
  load?: number;
  /** A second load, held against the vehicle's `volume`. */
  volume?: number;
  /** Skills that its vehicle must have. */
  needs?: readonly string[];
  /** The load comes from there, earlier and on the same vehicle, or neither is visited. */
  pickup?: Site;
  /** No number of stops outweighs one of a higher priority. By default 1. */
  priority?: number;
  /** The index of the vehicle that must take it, or those of the vehicles that may. */
  vehicle?: number | readonly number[];
  /** Other sites that would do as well as its own. Exactly one is visited. */
  alternatives?: readonly Site[];
}

/** Taken where the vehicle stands, before it drives on. `earliest` and `latest` bound its start. */
export interface Break extends Window {
  duration: number;
}

export interface Vehicle {
  start: number;
  /** With none, a tour is over when its last stay is. */
  end?: number;
  /** The most `load` aboard at any time. */
  capacity?: number;
  /** The most `volume` aboard at any time. */
  volume?: number;
  /** It leaves no earlier. By default 0. */
  earliest?: number;
  /** It leaves no later. */
  leaveBy?: number;
  /** Its tour is over by then. */
  latest?: number;
  /** From the departure, which may be late, to the end of the tour. */
  maxDuration?: number;
  /** Like `maxDuration`, but a tour that never waits may be longer. */
  maxDurationWithWaiting?: number;
  skills?: readonly string[];
  /** A tour that is over by the break's `latest` needs none, nor does a vehicle whose `earliest` is later. */
  break?: Break;
  /** It may return to its start for more, and stays this long. */
  reload?: number;
}

/** `times[from][to]`, which is Infinity where there is no way. From a place to itself takes no time. */
export type Times = readonly ArrayLike<number>[];

export interface Problem {
  times: Times;
  vehicles: readonly Vehicle[];
  stops: readonly Stop[];
  /**
   * By default `cost`: travel, plus 0.8 of waiting, plus 0.1 of the time by which tours leave late. With
   * `travel`, waiting is free, and a tour leaves late only to keep within its longest duration.
   */
  minimise?: 'cost' | 'travel';
  /** In place of the 0.1 that leaving late costs. */
  lateStartWeight?: number;
  /** Shares the stops among all vehicles, so that the last finishes early. Stops at one place stay together. */
  balance?: boolean;
  /** Sends no further vehicle only to save travel, which tours without an `end` otherwise do. */
  spareVehicles?: boolean;
}

export interface Visit {
  /** The stop's index. */
  stop: number;
  /** It is the visit to the stop's `pickup`. */
  pickup?: true;
  /** The index among the stop's `alternatives`, where one of them is visited. */
  alternative?: number;
  /** The vehicle returns to its start and reloads before this visit. */
  reload?: true;
}

export interface Tour {
  /** The vehicle's index. */
  vehicle: number;
  visits: readonly Visit[];
}

export interface Plan {
  /** One for each vehicle that leaves, in the order of the vehicles. */
  tours: Tour[];
  /** The indexes of the stops that are in no tour, in order. */
  unplanned: number[];
}

export interface SolveOptions {
  /** Searches for this long by the clock, so that two runs may differ. */
  seconds?: number;
  /** Searches for this many steps, each about the work of placing one stop. The default grows with the problem. */
  steps?: number;
  seed?: number;
  /** Ends the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Tours to improve on. They lose the stops that the problem does not allow. */
  from?: readonly Tour[];
}

export const MAX_STOPS = 2000;
export const MAX_VEHICLES = 500;

/** An item that is known to be there. */
export const at = <T>(list: ArrayLike<T>, index: number): T => list[index] as T;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** To the open end of a tour there is no way to go. */
export const timeBetween = (times: Times, from: number, to: number | undefined): number =>
  to === undefined || to === from ? 0 : at(at(times, from), to);

const ANY_TIME = [{ earliest: -Infinity, latest: Infinity }];

export const windowsOf = ({ windows }: Pick<Site, 'windows'>): readonly Required<Window>[] =>
  windows?.length
    ? windows.map(({ earliest = -Infinity, latest = Infinity }) => ({ earliest, latest }))
    : ANY_TIME;

/** The most that fits, allowing for sums such as 0.1 + 0.2, which comes out above 0.3. */
export const roomOf = (capacity: number = Infinity): number => capacity * (1 + 1e-12);

/** Whether the vehicle has the stop's skills, and is one that it is pinned to. */
export function mayTake({ vehicles }: Pick<Problem, 'vehicles'>, index: number, stop: Stop): boolean {
  const { needs = [], vehicle = index } = stop;
  const isPinnedToIt = typeof vehicle === 'number' ? vehicle === index : vehicle.includes(index);
  return isPinnedToIt && needs.every((need) => at(vehicles, index).skills?.includes(need));
}

/** The stops' priorities, each once, the highest first. */
export const prioritiesOf = ({ stops }: Pick<Problem, 'stops'>): number[] =>
  [...new Set(stops.map(({ priority = 1 }) => priority))].sort((a, b) => b - a);

/** The sites of which one is visited, then that of the pick-up. */
export const sitesOf = (stop: Stop): Site[] => [
  stop,
  ...(stop.alternatives ?? []),
  ...(stop.pickup ? [stop.pickup] : []),
];

export function siteOf({ stops }: Pick<Problem, 'stops'>, { stop, pickup, alternative }: Visit): Site {
  const own = at(stops, stop);
  return (pickup ? own.pickup : own.alternatives?.[alternative ?? -1]) ?? own;
}

/** The places that a tour passes, from its start to its end, with the start again at each reload. */
export function placesOf(problem: Pick<Problem, 'stops' | 'vehicles'>, { vehicle, visits }: Tour): number[] {
  const { start, end } = at(problem.vehicles, vehicle);
  const between = visits.flatMap((visit) => [...(visit.reload ? [start] : []), siteOf(problem, visit).place]);
  return [start, ...between, ...(end === undefined ? [] : [end])];
}
