import { at, sum } from '../problem.ts';
import type { FetchedLegs, Timing } from './fetched-legs.ts';

/** Even the shortest way has a corner to turn, so it takes as long as this many metres more. */
export const FIXED_METERS = 400;
/** Timings this close together count as one moment. */
const STEP_SECONDS = 1200;
/** A pair timed twice says much more about the hours than two pairs do, whose roads differ. */
const DOUBT_OF_ONE_PAIR = 0.1;
const PASSES = 40;
/** As logarithms: the least change in one pair's time, and between the paces of two hours, that is not chance. */
const REAL_CHANGE = { ofPair: 0.02, ofHours: 0.25 };

/** The timings of one step of the day. */
interface Step {
  moment: number;
  count: number;
  /** The logarithm of how much slower it is than usual. */
  slowness: number;
  total: number;
}

interface Reading {
  step: Step;
  pace: number;
}

const paceOf = ({ seconds, meters }: Timing): number =>
  Math.log(Math.max(seconds, 1) / (meters + FIXED_METERS));

const spreadOf = (values: number[]): number => Math.max(...values) - Math.min(...values);

/** Parts each pace into what is due to its road and what to its hour, by turns. */
function fit(pairs: Reading[][], steps: Step[]): void {
  const usual = sum(pairs.map((readings) => at(readings, 0).pace)) / pairs.length;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const step of steps) step.total = 0;
    for (const readings of pairs) {
      let road = 0;
      if (pass > 0) for (const { step, pace } of readings) road += pace - usual - step.slowness;
      road /= readings.length + DOUBT_OF_ONE_PAIR;
      for (const { step, pace } of readings) step.total += pace - usual - road;
    }
    for (const step of steps) step.slowness = step.total / step.count;
  }
}

/** How much slower or quicker travel is through the day, by the legs fetched so far. It only steers the fetching. */
export class RushHours {
  /** In order. Empty while nothing shows that the hour matters. */
  readonly #steps: Step[] = [];
  /** The hour makes no difference, or none to the pairs that were timed more than once. */
  readonly areAbsent: boolean;

  constructor({ timings, traffic }: FetchedLegs) {
    this.areAbsent = traffic === 'none';
    if (traffic === 'none' || traffic === 'timetable') return;
    const byNumber = new Map<number, Step>();
    const readingOf = (timing: Timing): Reading => {
      const number = Math.round(timing.moment / STEP_SECONDS);
      const step = byNumber.get(number) ?? { moment: 0, count: 0, slowness: 0, total: 0 };
      byNumber.set(number, step);
      step.moment += (timing.moment - step.moment) / ++step.count;
      return { step, pace: paceOf(timing) };
    };
    const pairs = timings
      .flatMap((row) => [...row.values()])
      .map((each) => each.filter(({ seconds }) => seconds < Infinity).map(readingOf))
      .filter((readings) => readings.length > 0);
    const steps = [...byNumber.values()].sort((a, b) => a.moment - b.moment);
    fit(pairs, steps);
    const isReal =
      pairs.some((readings) => spreadOf(readings.map(({ pace }) => pace)) > REAL_CHANGE.ofPair) ||
      spreadOf(steps.filter(({ count }) => count >= 9).map(({ slowness }) => slowness)) > REAL_CHANGE.ofHours;
    if (isReal) this.#steps = steps;
    this.areAbsent = !isReal && pairs.some(({ length }) => length > 1);
  }

  get areSeen(): boolean {
    return this.#steps.length > 0;
  }

  /** By what a usual time is multiplied at this moment. */
  factorAt(moment: number): number {
    const after = this.#steps.find((step) => step.moment >= moment);
    const before = this.#steps.findLast((step) => step.moment < moment);
    if (!before || !after) return Math.exp((before ?? after)?.slowness ?? 0);
    const share = (moment - before.moment) / (after.moment - before.moment);
    return Math.exp(before.slowness + share * (after.slowness - before.slowness));
  }

  /** What the timing would be at another moment. */
  moved({ seconds, moment }: Timing, to: number): number {
    return this.areSeen ? (seconds * this.factorAt(to)) / this.factorAt(moment) : seconds;
  }
}
