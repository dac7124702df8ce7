/** Bounds the start of a stay. Like every time in this package, in seconds from the departure. */
export interface Window {
  earliest: number;
  latest: number;
}

export interface Stop {
  /** Its row and column in the travel times. Stops may share a place. */
  place: number;
  stay: number;
  load: number;
  /** In order, and not overlapping. The stay must start in one of them, so with none it never can. */
  windows: readonly Window[];
}

/** What is to be planned, apart from the travel times. */
export interface Problem<Each extends Stop = Stop> {
  stops: readonly Each[];
  start: number;
  /** With none, a tour ends when its last stay does. */
  end?: number;
  vehicles: number;
  capacity: number;
  finishBy: number;
  /** Finishing early counts for more than travelling little. */
  balance: boolean;
}

/** `times[from][to]`, which is Infinity where there is no way. */
export type Times = readonly ArrayLike<number>[];

/** For each vehicle that leaves, the indexes of its stops in order. A stop that is in no tour is unplanned. */
export type Plan = readonly (readonly number[])[];

export const ANY_TIME: readonly Window[] = [{ earliest: 0, latest: Infinity }];

/** An item that is known to be there. */
export const at = <T>(list: ArrayLike<T>, index: number): T => list[index] as T;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** To the open end of a tour there is no way to go. */
export const timeBetween = (times: Times, from: number, to: number | undefined): number =>
  to === undefined || to === from ? 0 : at(at(times, from), to);

/** The most that a vehicle takes, allowing for sums such as 0.1 + 0.2, which comes out above 0.3. */
export const maxLoadOf = ({ capacity }: Problem): number => capacity * (1 + 1e-12);

export const hasWindows = ({ windows }: Stop): boolean =>
  !windows.some(({ earliest, latest }) => earliest <= 0 && latest === Infinity);

/** Whether the time of day can keep a stop out of a tour. */
export const hasDeadlines = ({ stops, finishBy }: Problem): boolean =>
  finishBy < Infinity || stops.some(hasWindows);

export function unplannedIn({ stops }: Problem, plan: Plan): number[] {
  const planned = new Set(plan.flat());
  return range(stops.length).filter((stop) => !planned.has(stop));
}
