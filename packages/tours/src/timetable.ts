import type { Visit } from './problem.ts';

/** A visit, a reload or a break, with the leg that leads to it. */
export interface Halt {
  kind: 'stop' | 'pickup' | 'reload' | 'break';
  /** Absent for a reload and a break. */
  visit?: Visit;
  place: number;
  /** It is 0 for a break, which is taken where the vehicle stands. */
  travel: number;
  arrival: number;
  wait: number;
  departure: number;
}

export interface Timetable {
  departure: number;
  halts: Halt[];
  /** The travel from the last halt to the vehicle's end. */
  lastLeg: number;
  finish: number;
  travel: number;
  wait: number;
  /** As the problem's `minimise` counts it. */
  cost: number;
}
