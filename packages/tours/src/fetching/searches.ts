import type { Times } from '../problem.ts';
import { traitsOf } from '../solver/fleet.ts';
import { usualSteps } from '../solver/search.ts';
import { solve } from '../solver/solve.ts';
import { timetableOf } from '../timetable.ts';
import type { Fetcher } from './fetcher.ts';
import { planOf, type Rules } from './rules.ts';
import { type DatedTour, datedAbout, datedBy, type TourTimer } from './timed-tours.ts';
import { TimesByHour } from './times-by-hour.ts';

/** Shares of a whole search. A repair only drops the stops that break a rule, and puts in those that fit. */
export const EFFORT = { whole: 1, plan: 0.25, round: 0.1, check: 0.05, draw: 0.02, repair: 0 };
/** A trip takes about three whole searches, so that of a large one is cut to this many steps. */
const MOST_STEPS = 1_200_000;
/** How much longer a step takes with breaks or several windows, and with pick-ups or reloads. */
const PRICE_OF_STEP = { choices: 2.2, cargo: 1.4 };
const MOST_REPAIRS = 4;

export interface Search {
  from: readonly DatedTour[];
  on(byHour: TimesByHour): Promise<Times>;
  effort: number;
  /** In place of the trip's rules, but for the repairs. */
  stricter?: Rules;
}

/** One trip's many runs of the solver. */
export class Searches {
  count = 0;
  readonly #end: AbortSignal;
  /** Of a whole search. */
  readonly #steps: number;

  constructor(
    private readonly timer: TourTimer,
    private readonly fetcher: Fetcher,
  ) {
    const { signal, stop } = fetcher.source;
    this.#end = AbortSignal.any([signal ?? [], stop ?? []].flat());
    const problem = { ...timer.rules, times: [] };
    const { hasChoices, tracksCargo } = traitsOf(problem);
    const price = (hasChoices ? PRICE_OF_STEP.choices : 1) * (tracksCargo ? PRICE_OF_STEP.cargo : 1);
    this.#steps = Math.min(usualSteps(problem), MOST_STEPS / price);
  }

  async byHour(plan: readonly DatedTour[]): Promise<TimesByHour> {
    const { timer, fetcher } = this;
    return new TimesByHour(timer.rules, fetcher, await timer.inTurns(plan, (tour) => timer.expected(tour)));
  }

  /** A new plan passes places at other hours than its search assumed, so it is repaired on the times of its own hours. */
  async settled(search: Search): Promise<DatedTour[]> {
    const { timer } = this;
    let plan = await this.once(search);
    const breaks = (tour: DatedTour): boolean =>
      !timer.expected(tour).timetable ||
      (tour.legs.every((leg) => this.fetcher.fetched.timingOf(leg)) && !timer.stated(tour).timetable);
    const mayHaveRoom = search.stricter !== undefined && planOf(timer.rules, plan).unplanned.length > 0;
    for (let pass = 0; pass < MOST_REPAIRS; pass++) {
      if (!(pass === 0 && mayHaveRoom) && !(await timer.inTurns(plan, breaks)).includes(true)) break;
      plan = await this.once({ from: plan, on: search.on, effort: EFFORT.repair });
    }
    await timer.prepare(plan);
    return plan;
  }

  /** Once the caller has asked to stop, a search only repairs. */
  async once({ from, on, effort, stricter = this.timer.rules }: Search): Promise<DatedTour[]> {
    const { pause, stop, signal } = this.fetcher.source;
    await pause?.();
    const times = await on(await this.byHour(from));
    const problem = { ...this.timer.rules, times };
    const steps = Math.ceil(this.#steps * effort);
    const options = { from, seed: this.count++ };
    const repair = () => solve({ ...stricter, times }, { ...options, steps: 0, signal });
    const search = () => solve({ ...stricter, times }, { ...options, steps, signal: this.#end });
    const { tours } = await (stop?.aborted ? repair() : search()).catch((error: unknown) =>
      error === stop?.reason ? repair() : Promise.reject(error),
    );
    return this.timer.inTurns(tours, (tour) => {
      const timetable = timetableOf(problem, tour);
      return timetable ? datedBy(problem, tour, timetable) : datedAbout(problem, tour);
    });
  }
}
