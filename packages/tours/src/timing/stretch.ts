import { ROUNDING, type Shift, WEIGHTS } from './shift.ts';

/** What the timing of a whole tour comes to. */
export class Verdict {
  /** Of waiting and of leaving late. */
  cost = 0;
  /** By how much time the tour breaks its rules. */
  overtime = 0;
  departure = 0;
  finish = 0;
  hasBreak = false;

  copy(other: Verdict): void {
    this.cost = other.cost;
    this.overtime = other.overtime;
    this.departure = other.departure;
    this.finish = other.finish;
    this.hasBreak = other.hasBreak;
  }
}

/** All that time asks of some visits in a row, summed up so that no move needs to know the rules. */
export interface Timing {
  /** The soonest that the vehicle can leave the last visit. */
  soonestEnd(): number;
  /** The last arrival at the first visit that keeps all windows. */
  lastStart(): number;
  /** Becomes `first`, then a leg, then `second`. It may itself be one of the two. */
  join(first: this, leg: number, second: this, shift: Shift): void;
  /** For a whole tour, in which travel and stays take `work`. */
  judge(shift: Shift, work: number, verdict: Verdict): void;
}

/** Visits in a row with one window each, in the four numbers of Vidal et al. (2013), which join in constant time. */
export class Stretch implements Timing {
  /** Travel, stays, and the waiting that no start avoids. */
  duration = 0;
  /** The time that the vehicle would have to go back to keep every window. */
  lateness = 0;
  /** An earlier start only waits longer, and a later one misses a window. */
  earliest = 0;
  latest = 0;
  hasBreak = false;

  set(duration: number, earliest: number, latest: number, hasBreak = false): this {
    this.duration = duration;
    this.lateness = 0;
    this.earliest = earliest;
    this.latest = latest;
    this.hasBreak = hasBreak;
    return this;
  }

  soonestEnd(): number {
    return this.earliest + this.duration - this.lateness;
  }

  lastStart(): number {
    return this.latest;
  }

  join(first: Stretch, leg: number, second: Stretch): void {
    const offset = first.duration - first.lateness + leg;
    const opens = second.earliest - offset;
    const closes = second.latest - offset;
    const { earliest, latest } = first;
    this.duration = first.duration + leg + second.duration;
    this.lateness = first.lateness + second.lateness;
    if (opens > latest) {
      this.duration += opens - latest;
      this.earliest = this.latest = latest;
    } else if (closes < earliest) {
      this.lateness += earliest - closes;
      this.earliest = this.latest = earliest;
    } else {
      this.earliest = Math.max(opens, earliest);
      this.latest = Math.min(closes, latest);
    }
  }

  judge(shift: Shift, work: number, verdict: Verdict): void {
    const { duration, earliest, hasBreak } = this;
    const wait = duration - work - (hasBreak ? (shift.break?.duration ?? 0) : 0);
    const longest = Math.min(shift.maxDuration, Math.max(shift.maxDurationWithWaiting, duration - wait));
    const overtime = this.lateness + (duration > longest ? duration - longest : 0);
    verdict.overtime = overtime > ROUNDING ? overtime : 0;
    verdict.finish = this.soonestEnd();
    verdict.hasBreak = hasBreak;
    if (shift.countsWaiting) {
      verdict.departure = earliest;
      verdict.cost = WEIGHTS.waiting * wait + shift.lateStartWeight * (earliest - shift.earliest);
    } else {
      verdict.departure = Math.max(shift.earliest, verdict.finish - longest);
      verdict.cost = 0;
    }
  }
}
