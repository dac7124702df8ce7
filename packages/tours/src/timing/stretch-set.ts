import type { Window } from '../problem.ts';
import { ROUNDING, type Shift } from './shift.ts';
import { Stretch, type Timing, Verdict } from './stretch.ts';

const lunch = new Stretch();
const rested = new Stretch();
const candidate = new Verdict();

/** Whether `one` ends no later than `other`, from any start that `other` allows. */
const covers = (one: Stretch, other: Stretch): boolean =>
  one.duration <= other.duration + ROUNDING &&
  one.latest >= other.latest &&
  one.earliest + one.duration <= other.earliest + other.duration + ROUNDING;

const overlap = (one: Stretch, other: Stretch): boolean =>
  Math.abs(one.duration - other.duration) <= ROUNDING &&
  one.earliest <= other.latest &&
  other.earliest <= one.latest;

function isPreferred(one: Verdict, other: Verdict, shift: Shift): boolean {
  if (shift.finishesEarly && Math.abs(one.finish - other.finish) > ROUNDING) return one.finish < other.finish;
  if (Math.abs(one.cost - other.cost) > ROUNDING) return one.cost < other.cost;
  if (Math.abs(one.departure - other.departure) > ROUNDING) return one.departure < other.departure;
  return one.hasBreak === other.hasBreak ? one.finish < other.finish : other.hasBreak;
}

/**
 * Visits in a row that leave a choice: which window to use, and where to take the break. It holds a stretch
 * for each choice that keeps the rules and that no other choice beats, which is seldom more than three.
 */
export class StretchSet implements Timing {
  static readonly #joined = new StretchSet();
  /** Those past `#count` are spares, so that joining allocates nothing. */
  #stretches: Stretch[] = [];
  #count = 0;

  static of(stay: number, windows: readonly Required<Window>[]): StretchSet {
    const set = new StretchSet();
    for (const { earliest, latest } of windows) set.#admit(set.#spare().set(stay, earliest, latest));
    return set;
  }

  soonestEnd(): number {
    let soonest = Infinity;
    for (let index = 0; index < this.#count; index++)
      soonest = Math.min(soonest, this.#at(index).soonestEnd());
    return soonest;
  }

  lastStart(): number {
    let last = -Infinity;
    for (let index = 0; index < this.#count; index++) last = Math.max(last, this.#at(index).latest);
    return last;
  }

  join(first: StretchSet, leg: number, second: StretchSet, shift: Shift): void {
    const joined = StretchSet.#joined;
    joined.#count = 0;
    if (shift.break) lunch.set(shift.break.duration, shift.break.earliest, shift.break.latest);
    for (let index = 0; index < first.#count; index++) {
      const one = first.#at(index);
      joined.#addEach(one, leg, second, shift);
      if (!shift.break || one.hasBreak) continue;
      rested.join(one, 0, lunch);
      rested.hasBreak = true;
      if (rested.lateness <= ROUNDING) joined.#addEach(rested, leg, second, shift);
    }
    const spares = this.#stretches;
    this.#stretches = joined.#stretches;
    this.#count = joined.#count;
    joined.#stretches = spares;
  }

  /** A set keeps no stretch that is late, so it cannot tell by how much a tour fails. */
  judge(shift: Shift, work: number, verdict: Verdict): void {
    verdict.overtime = 1;
    verdict.cost = verdict.finish = 0;
    const breakIsDue = (shift.break?.latest ?? Infinity) + ROUNDING;
    for (let index = 0; index < this.#count; index++) {
      this.#at(index).judge(shift, work, candidate);
      if (candidate.overtime > 0 || (!candidate.hasBreak && candidate.finish > breakIsDue)) continue;
      if (verdict.overtime > 0 || isPreferred(candidate, verdict, shift)) verdict.copy(candidate);
    }
  }

  #at(index: number): Stretch {
    return this.#stretches[index] as Stretch;
  }

  #spare(): Stretch {
    if (this.#count === this.#stretches.length) this.#stretches.push(new Stretch());
    return this.#at(this.#count);
  }

  #addEach(one: Stretch, leg: number, second: StretchSet, shift: Shift): void {
    for (let index = 0; index < second.#count; index++) {
      const other = second.#at(index);
      if (one.hasBreak && other.hasBreak) continue;
      const stretch = this.#spare();
      stretch.join(one, leg, other);
      stretch.hasBreak = one.hasBreak || other.hasBreak;
      if (stretch.lateness <= ROUNDING && stretch.latest >= shift.earliest - ROUNDING) this.#admit(stretch);
    }
  }

  /** Makes the first spare a member, unless a member covers it, and drops the members that it covers. */
  #admit(stretch: Stretch): void {
    const stretches = this.#stretches;
    for (let index = this.#count - 1; index >= 0; index--) {
      const member = this.#at(index);
      if (member.hasBreak !== stretch.hasBreak) continue;
      if (covers(member, stretch)) return;
      if (overlap(member, stretch)) {
        stretch.earliest = Math.min(stretch.earliest, member.earliest);
        stretch.latest = Math.max(stretch.latest, member.latest);
      } else if (!covers(stretch, member)) continue;
      const last = --this.#count;
      stretches[index] = this.#at(last);
      stretches[last] = stretch;
      stretches[last + 1] = member;
    }
    this.#count++;
  }
}
