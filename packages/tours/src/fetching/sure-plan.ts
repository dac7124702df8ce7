import { sum } from '../problem.ts';
import { isBetter, type Score, scoreOf, type Totals, vehicleCharge } from '../score.ts';
import type { Timetable } from '../timetable.ts';
import type { FetchedLegs, Timing } from './fetched-legs.ts';
import type { Fetcher } from './fetcher.ts';
import { missingIn } from './rules.ts';
import { HOUR } from './source.ts';
import type { DatedTour, TimedTour, TourTimer } from './timed-tours.ts';

export type StatedTour = TimedTour<Timing>;

export const isUntimed = (fetched: FetchedLegs, { way, moment }: StatedTour['legs'][number]): boolean =>
  fetched.gapOf(way, moment) >= HOUR;

function totalsOf({ halts, cost, finish }: Timetable): Totals {
  const visits = halts.filter(({ visit }) => visit);
  return {
    cost,
    finish,
    stay: sum(visits.map(({ arrival, wait, departure }) => departure - arrival - wait)),
    doors: visits.filter(({ place }, index) => place !== visits[index - 1]?.place).length,
  };
}

/** The best plan so far that holds on the times that the source gave. */
export class SurePlan {
  tours: StatedTour[] = [];

  constructor(
    private readonly timer: TourTimer,
    private readonly fetcher: Fetcher,
  ) {}

  /** Takes those of the tours that hold, if they are better. Its own are judged again, on what is known by now. */
  async consider(tours: readonly DatedTour[]): Promise<void> {
    const charge = vehicleCharge({ ...this.timer.rules, times: this.fetcher.estimates.likely });
    const { timer } = this;
    let best: Score | undefined;
    for (const plan of [this.tours, tours]) {
      const stated = await timer.inTurns(plan, (tour) => timer.stated(tour));
      const holding = stated.filter(({ timetable }) => timetable);
      await timer.inTurns(holding, (tour) => timer.expected(tour));
      const score = this.#scoreOf(holding, charge);
      if (!best || isBetter(score, best)) [this.tours, best] = [holding, score];
    }
  }

  /** Whether a plan that has yet to be timed promises nothing better, or by less than this share. */
  isAsGoodAs(tours: readonly DatedTour[], margin = 0): boolean {
    const { rules } = this.timer;
    const charge = vehicleCharge({ ...rules, times: this.fetcher.estimates.likely });
    const timetables = tours.flatMap((tour) => this.timer.expected(tour).timetable ?? []);
    const promised = scoreOf(
      { ...rules, times: [] },
      charge,
      [...missingIn(rules, tours), 0, tours.length - timetables.length],
      timetables.map(({ cost, finish, ...rest }) =>
        totalsOf({ ...rest, cost: cost * (1 + margin), finish: finish * (1 + margin) }),
      ),
    );
    return !isBetter(promised, this.#scoreOf(this.tours, charge));
  }

  /** Costs are those of the expected times, so that no plan wins by a leg that was timed at a quieter moment. */
  #scoreOf(tours: readonly StatedTour[], charge: number): Score {
    const { rules } = this.timer;
    const expected = tours.map((tour) => this.timer.expected(tour).timetable);
    const timetables = tours.flatMap(({ timetable }, index) => expected[index] ?? timetable ?? []);
    const untimed = tours.flatMap(({ legs }) => legs.filter((leg) => isUntimed(this.fetcher.fetched, leg)));
    const faults = [
      ...missingIn(rules, tours),
      untimed.length,
      expected.filter((timetable) => !timetable).length,
    ];
    return scoreOf({ ...rules, times: [] }, charge, faults, timetables.map(totalsOf));
  }
}
