import {
  at,
  mayTake,
  type Problem,
  placesOf,
  roomOf,
  type Site,
  siteOf,
  sum,
  type Tour,
  timeBetween,
  type Visit,
  windowsOf,
} from './problem.ts';
import { ROUNDING, Shift } from './timing/shift.ts';
import { Verdict } from './timing/stretch.ts';
import { StretchSet } from './timing/stretch-set.ts';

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
  /** What is aboard when the vehicle leaves it. */
  load: number;
  volume: number;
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

/** A halt before it has its times. */
type Call = Site & Pick<Halt, 'kind' | 'visit' | 'travel' | 'load' | 'volume'>;

/** What is aboard at the start, and then after each reload and visit. */
function aboardOf({ stops }: Problem, visits: readonly Visit[], measure: 'load' | 'volume'): number[] {
  const changes = [0];
  let loading = 0;
  for (const visit of visits) {
    if (visit.reload) loading = changes.push(0) - 1;
    const stop = at(stops, visit.stop);
    const amount = stop[measure] ?? 0;
    if (!stop.pickup) changes[loading] = at(changes, loading) + amount;
    changes.push(visit.pickup ? amount : -amount);
  }
  let aboard = 0;
  return changes.map((change) => {
    aboard = Math.max(0, aboard + change);
    return aboard;
  });
}

/** Undefined where the vehicle may not take a stop, or has too much aboard. */
function callsOf(problem: Problem, { vehicle, visits }: Tour, legs: readonly number[]): Call[] | undefined {
  const { start, reload, capacity, volume } = at(problem.vehicles, vehicle);
  const [loads, volumes] = [aboardOf(problem, visits, 'load'), aboardOf(problem, visits, 'volume')];
  const isAllowed = (visit: Visit): boolean =>
    mayTake(problem, vehicle, at(problem.stops, visit.stop)) && (!visit.reload || reload !== undefined);
  if (!visits.every(isAllowed)) return undefined;
  if (Math.max(...loads) > roomOf(capacity) || Math.max(...volumes) > roomOf(volume)) return undefined;
  const calls: Call[] = [];
  const add = (kind: Halt['kind'], { place, stay, windows }: Site, visit?: Visit): void => {
    const travel = legs[calls.length - 1] ?? 0;
    const aboard = { load: at(loads, calls.length), volume: at(volumes, calls.length) };
    calls.push({ kind, ...(visit && { visit }), place, stay, windows, travel, ...aboard });
  };
  // The first call is the loading at the start, which takes no time and is no halt.
  add('reload', { place: start });
  for (const visit of visits) {
    if (visit.reload) add('reload', { place: start, stay: reload });
    add(visit.pickup ? 'pickup' : 'stop', siteOf(problem, visit), visit);
  }
  return calls;
}

function verdictOn(calls: readonly Call[], lastLeg: number, shift: Shift): Verdict {
  const whole = StretchSet.of(0, [{ earliest: shift.earliest, latest: shift.leaveBy }]);
  for (const call of calls)
    whole.join(whole, call.travel, StretchSet.of(call.stay ?? 0, windowsOf(call)), shift);
  whole.join(whole, lastLeg, StretchSet.of(0, [{ earliest: -Infinity, latest: shift.latest }]), shift);
  const verdict = new Verdict();
  whole.judge(shift, sum(calls.map(({ travel, stay = 0 }) => travel + stay)) + lastLeg, verdict);
  return verdict;
}

/** Infinity where every window is over. */
function startOfStay(site: Pick<Site, 'windows'>, arrival: number): number {
  // The departure was worked out backwards from a window, so it may be off by the rounding of large times.
  const soonest = arrival - 2 * ROUNDING - Math.abs(arrival) * 1e-14;
  const open = windowsOf(site).filter(({ latest }) => soonest <= latest);
  return Math.max(arrival, Math.min(...open.map(({ earliest }) => earliest)));
}

const leftAt = (call: Call, clock: number): number =>
  startOfStay(call, clock + call.travel) + (call.stay ?? 0);

/** Puts the break where the tour ends soonest. Where several places do, it waits least for the break. */
function withBreak(loading: Call, calls: readonly Call[], departure: number, shift: Shift): Call[] {
  const { duration: stay, ...window } = shift.break ?? { duration: 0 };
  const after = ({ place, load, volume }: Call): Call => ({
    ...{ kind: 'break', place, stay, windows: [window], travel: 0 },
    ...{ load, volume },
  });
  let clock = departure;
  let best = { clock: leftAt(after(loading), clock), position: 0, wait: Infinity };
  for (const [index, call] of calls.entries()) {
    clock = leftAt(call, clock);
    const [carriedOn, restedHere] = [leftAt(call, best.clock), leftAt(after(call), clock)];
    const isHereBetter =
      restedHere < carriedOn - ROUNDING || (restedHere <= carriedOn + ROUNDING && best.wait > 0);
    best = isHereBetter
      ? { clock: restedHere, position: index + 1, wait: restedHere - clock - stay }
      : { ...best, clock: carriedOn };
  }
  return calls.toSpliced(best.position, 0, after(calls[best.position - 1] ?? loading));
}

/**
 * When the tour best leaves, and its times from there on, with its break. Undefined where it breaks a rule.
 * `legs` are the times between the places of `placesOf`, where they differ from the problem's.
 */
export function timetableOf(problem: Problem, tour: Tour, legs?: readonly number[]): Timetable | undefined {
  const places = placesOf(problem, tour);
  const times = legs ?? places.slice(1).map((to, index) => timeBetween(problem.times, at(places, index), to));
  const [loading, ...calls] = callsOf(problem, tour, times) ?? [];
  const lastLeg = times[calls.length] ?? 0;
  const travel = sum(calls.map((call) => call.travel)) + lastLeg;
  if (!loading || travel === Infinity) return undefined;
  const shift = new Shift(at(problem.vehicles, tour.vehicle), problem);
  const { overtime, departure, hasBreak, cost } = verdictOn(calls, lastLeg, shift);
  if (overtime > 0) return undefined;

  let clock = departure;
  const halts = (hasBreak ? withBreak(loading, calls, departure, shift) : calls).map((call): Halt => {
    const { stay = 0, windows, ...halt } = call;
    const arrival = clock + call.travel;
    const start = startOfStay({ windows }, arrival);
    clock = start + stay;
    return { ...halt, arrival, wait: start - arrival, departure: clock };
  });
  const wait = sum(halts.map((halt) => halt.wait));
  return { departure, halts, lastLeg, finish: clock + lastLeg, travel, wait, cost: travel + cost };
}
