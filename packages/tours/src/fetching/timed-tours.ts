// Tours whose every leg takes the time of the hour at which it is driven.
import { at, type Problem, placesOf, type Site, type Tour, type Vehicle } from '../problem.ts';
import { Turns } from '../solver/turns.ts';
import { type Timetable, timetableOf } from '../timetable.ts';
import type { TourLeg } from './blocks.ts';
import type { Estimates } from './estimates.ts';
import type { Timing } from './fetched-legs.ts';
import type { Fetcher } from './fetcher.ts';
import type { Rules } from './rules.ts';

/** A tour, with about when it leaves and drives each leg. */
export interface DatedTour extends Tour {
  departure: number;
  /** When the stay of each visit begins. */
  stays: readonly number[];
  legs: readonly TourLeg[];
}

export interface TimedTour<Way = { seconds: number }> extends DatedTour {
  legs: readonly (TourLeg & { way: Way })[];
  /** Undefined where the tour breaks a rule on these times. Its moments are then those of a driver who carries on. */
  timetable: Timetable | undefined;
}

interface Known {
  cells: number;
  estimates: Estimates;
  expected: WeakMap<DatedTour, TimedTour>;
  stated: WeakMap<DatedTour, TimedTour<Timing>>;
}

/** A leg's time moves the later legs, whose times may then be others. That settles quickly. */
const MOST_PASSES = 4;
/** Where times change with the hour, a tour that leaves late keeps the most of these seconds in hand that it can. */
const MARGINS = [300, 120, 0];

function once<Value>(values: WeakMap<DatedTour, Value>, tour: DatedTour, make: () => Value): Value {
  const value = values.get(tour) ?? make();
  values.set(tour, value);
  return value;
}

const withoutEnd = <Each extends Site>(site: Each): Each => ({
  ...site,
  windows: site.windows?.map(({ earliest, latest }, index, { length }) => ({
    earliest,
    latest: index < length - 1 ? latest : undefined,
  })),
});

export function datedBy(rules: Rules, tour: Tour, timetable: Timetable): DatedTour {
  const { departure, halts, finish, lastLeg } = timetable;
  const moments = halts.flatMap(({ kind, arrival, travel }) => (kind === 'break' ? [] : [arrival - travel]));
  const { vehicle, visits } = tour;
  const places = placesOf(rules, tour);
  const legs = places.slice(1).map((to, index) => ({
    vehicle,
    from: at(places, index),
    to,
    moment: moments[index] ?? finish - lastLeg,
  }));
  const stays = halts.flatMap(({ visit, arrival, wait }) => (visit ? [arrival + wait] : []));
  return { vehicle, visits, departure, stays, legs };
}

/** A tour of which nothing is known but that it is driven about then. */
export function datedAbout(rules: Rules, tour: Tour, earlier?: DatedTour): DatedTour {
  const { vehicle } = tour;
  const departure = earlier?.departure ?? at(rules.vehicles, vehicle).earliest ?? 0;
  const places = placesOf(rules, tour);
  const legs = places.slice(1).map((to, index) => {
    const moment = (earlier?.legs[index] ?? earlier?.legs.at(-1))?.moment ?? departure;
    return { vehicle, from: at(places, index), to, moment };
  });
  return { ...tour, departure, stays: tour.visits.map(() => departure), legs };
}

export class TourTimer {
  readonly #problem: Problem;
  readonly #neverLate: Problem;
  readonly #turns: Turns;
  /** Tours as they were timed on what is known now. */
  #known?: Known;

  constructor(
    readonly rules: Rules,
    private readonly fetcher: Fetcher,
  ) {
    this.#problem = { ...rules, times: [] };
    this.#turns = new Turns(fetcher.source.signal);
    const stops = rules.stops.map((stop) => ({
      ...withoutEnd(stop),
      pickup: stop.pickup && withoutEnd(stop.pickup),
      alternatives: stop.alternatives?.map(withoutEnd),
    }));
    this.#neverLate = { ...this.#problem, stops };
  }

  /** As `map`, for work that is long in all. Other calls run meanwhile. */
  async inTurns<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (this.#turns.isOver) await this.#turns.next();
      results.push(work(item));
    }
    return results;
  }

  /** Times a plan in turns, so that `expected` and `stated` have its tours at hand. */
  async prepare(plan: readonly DatedTour[]): Promise<void> {
    await this.inTurns(plan, (tour) => [this.expected(tour), this.stated(tour)]);
  }

  /** How long the leg most likely takes at its moment. */
  expectedSeconds(leg: TourLeg): number {
    const { fetched, estimates } = this.fetcher;
    const timing = fetched.timingOf(leg);
    if (timing) return estimates.rushHours.moved(timing, leg.moment);
    return at(at(estimates.likely, leg.from), leg.to) * estimates.rushHours.factorAt(leg.moment);
  }

  /** On the most likely times, fetched or not. */
  expected(tour: DatedTour): TimedTour {
    return once(this.#current.expected, tour, () =>
      this.timed(tour, (leg) => ({ seconds: this.expectedSeconds(leg) })),
    );
  }

  /** On the times that the source gave, as a result states them. */
  stated(tour: DatedTour): TimedTour<Timing> {
    return once(this.#current.stated, tour, () => this.#stated(tour));
  }

  get #current(): Known {
    const { fetched, estimates } = this.fetcher;
    if (this.#known?.cells !== fetched.count || this.#known.estimates !== estimates)
      this.#known = { cells: fetched.count, estimates, expected: new WeakMap(), stated: new WeakMap() };
    return this.#known;
  }

  #stated(tour: DatedTour): TimedTour<Timing> {
    const timingOf = (leg: TourLeg): Timing =>
      this.fetcher.fetched.timingOf(leg) ?? { seconds: Infinity, meters: Infinity, moment: leg.moment };
    const timed = this.timed(tour, timingOf);
    const { estimates, source } = this.fetcher;
    const mayBeOff = estimates.rushHours.areSeen || source.traffic === 'timetable';
    const leaveBy = timed.departure;
    if (!timed.timetable || !mayBeOff || leaveBy <= (at(this.rules.vehicles, tour.vehicle).earliest ?? 0))
      return timed;
    // A late start reaches some window at its very end, and each time is that of a moment some minutes off.
    const leaving = (change: Partial<Vehicle>): Problem => this.#with(this.#problem, tour, change);
    const likely = timed.legs.map((leg) => Math.max(leg.way.seconds, this.expectedSeconds(leg)));
    for (const margin of MARGINS) {
      const slow = likely.map((seconds, index) => seconds + (index === 0 ? margin : 0));
      if (timetableOf(leaving({ earliest: leaveBy }), tour, slow)) break;
      const safe = timetableOf(leaving({ leaveBy }), tour, slow);
      const earlier = safe && this.timed(timed, timingOf, leaving({ leaveBy: Math.floor(safe.departure) }));
      if (earlier?.timetable) return earlier;
    }
    return timed;
  }

  timed<Way extends { seconds: number }>(
    tour: DatedTour,
    wayOf: (leg: TourLeg) => Way,
    problem: Problem = this.#problem,
  ): TimedTour<Way> {
    let ways = tour.legs.map(wayOf);
    for (let pass = 1; ; pass++) {
      const seconds = ways.map((way) => way.seconds);
      const timetable = timetableOf(problem, tour, seconds);
      const followed = timetable ?? this.#carriedOn(tour, seconds);
      const dated = followed ? datedBy(problem, tour, followed) : tour;
      const next = dated.legs.map(wayOf);
      const isSettled = next.every(
        (way, index) => way.seconds === seconds[index] || Math.abs(way.seconds - at(seconds, index)) < 1,
      );
      // Outside the rush hours two timings may agree, and then the one for the leg's own hour counts.
      if (isSettled || pass < MOST_PASSES) ways = next;
      if (isSettled || pass === MOST_PASSES)
        return {
          ...dated,
          timetable,
          legs: dated.legs.map((leg, index) => ({ ...leg, way: at(ways, index) })),
        };
    }
  }

  #carriedOn(tour: DatedTour, seconds: number[]): Timetable | undefined {
    const finite = seconds.map((each) => (each < Infinity ? each : 0));
    const endless = {
      earliest: tour.departure,
      leaveBy: tour.departure,
      latest: undefined,
      maxDuration: undefined,
      maxDurationWithWaiting: undefined,
    };
    const on = (change: Partial<Vehicle>) =>
      timetableOf(this.#with(this.#neverLate, tour, change), tour, finite);
    return on(endless) ?? on({ ...endless, break: undefined });
  }

  #with(problem: Problem, { vehicle }: Tour, change: Partial<Vehicle>): Problem {
    return {
      ...problem,
      vehicles: problem.vehicles.with(vehicle, { ...at(problem.vehicles, vehicle), ...change }),
    };
  }
}
