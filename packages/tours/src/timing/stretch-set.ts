import type { Window } from '../problem.ts';
import { ROUNDING, type Shift } from './shift.ts';
import { Stretch, type Timing, Verdict } from './stretch.ts';

/** Only a tour through many days of opening hours has more choices. It may then wait longer than it must. */
const MOST_STRETCHES = 16;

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

const sooner = (one: Stretch, other: Stretch | undefined): Stretch =>
  other && other.soonestEnd() <= one.soonestEnd() ? other : one;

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
    while (joined.#count > MOST_STRETCHES) joined.#dropLongest();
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
    const soonestArrival = one.soonestEnd() + leg;
    const lastArrival = one.latest + one.duration + leg;
    // Of those that the vehicle must wait for, the one that ends soonest covers the others of its kind.
    let awaited: Stretch | undefined;
    let awaitedWithBreak: Stretch | undefined;
    for (let index = 0; index < second.#count; index++) {
      const other = second.#at(index);
      if ((one.hasBreak && other.hasBreak) || soonestArrival > other.latest + ROUNDING) continue;
      if (other.earliest <= lastArrival + ROUNDING) this.#add(one, leg, other, shift, shift.maxDuration);
      else if (other.hasBreak) awaitedWithBreak = sooner(other, awaitedWithBreak);
      else awaited = sooner(other, awaited);
    }
    const longest = Math.min(shift.maxDuration, shift.maxDurationWithWaiting);
    if (awaited) this.#add(one, leg, awaited, shift, longest);
    if (awaitedWithBreak) this.#add(one, leg, awaitedWithBreak, shift, longest);
  }

  #add(one: Stretch, leg: number, other: Stretch, shift: Shift, longest: number): void {
    const stretch = this.#spare();
    stretch.join(one, leg, other);
    stretch.hasBreak = one.hasBreak || other.hasBreak;
    if (stretch.duration > longest + ROUNDING || stretch.latest < shift.earliest - ROUNDING) return;
    if (stretch.soonestEnd() <= shift.latest + ROUNDING) this.#admit(stretch);
  }

  /** It spares those that end soonest or start last, since they decide whether the windows can be kept. */
  #dropLongest(): void {
    const stretches = this.#stretches;
    let longest = -1;
    for (let index = 0; index < this.#count; index++) {
      const stretch = this.#at(index);
      if ((longest < 0 || stretch.duration > this.#at(longest).duration) && !this.#isExtreme(stretch))
        longest = index;
    }
    const last = --this.#count;
    if (longest >= 0) [stretches[longest], stretches[last]] = [this.#at(last), this.#at(longest)];
  }

  #isExtreme(stretch: Stretch): boolean {
    let [endsSoonest, startsLast] = [true, true];
    for (let index = 0; index < this.#count; index++) {
      const other = this.#at(index);
      if (other.hasBreak !== stretch.hasBreak) continue;
      endsSoonest &&= other.soonestEnd() >= stretch.soonestEnd();
      startsLast &&= other.latest <= stretch.latest;
    }
    return endsSoonest || startsLast;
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
