import type { Times } from '../problem.ts';

/** Every time in this folder is in seconds, and every moment counts from the trip's earliest departure. */
export const HOUR = 3600;

/** What may be spent. */
export interface Budget {
  units: number;
  requests: number;
}

/** One request, which costs a unit for each source times each target. */
export interface Block {
  sources: number[];
  targets: number[];
  /** When its legs set out. */
  moment: number;
}

export interface Way {
  seconds: number;
  meters: number;
}

/** The pair is too far apart for the source, as is every other beyond this straight line. */
interface TooFar {
  reachMeters: number;
}

export type Cell = Way | TooFar | 'no_route';

/** What travel times depend on. With `live`, moment 0 stands for the traffic of now, which serves the first hour. */
export type Traffic = 'none' | 'live' | 'statistics' | 'timetable';

/** Where travel times come from, and how much of it may be used. */
export interface Source extends Budget {
  /** Straight lines between the places, in metres. */
  distances: Times;
  traffic: Traffic;
  /** The local time of day at moment 0, in seconds, which says when rush hours are to be expected. */
  timeOfDay: number;
  /** Seconds for a metre of straight line: a guess that only steers the first requests. */
  assumedPace: number;
  /** The source may refuse a whole request for one pair that is farther apart than this. */
  sureReachMeters?: number;
  /** `cells[source][target]`. A cell is undefined where its request failed, and then no more is asked for. */
  fetch(block: Block): Promise<(Cell | undefined)[][]>;
  /** Awaited between steps of the work. It lets other work run, and ends the planning by rejecting. */
  pause?: () => Promise<void>;
  /** Ends a search, and the planning with it. */
  signal?: AbortSignal;
  /** Ends the planning early, with the best plan on the legs fetched so far. */
  stop?: AbortSignal;
}
