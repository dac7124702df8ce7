import { at, sum, type Times } from '../problem.ts';
import { seeded } from '../random.ts';
import { costOf, type TourLeg, wavesWithin } from './blocks.ts';
import { isLargeTrip } from './budget.ts';
import { leastOf } from './estimates.ts';
import type { Fetcher, Sweep } from './fetcher.ts';
import { openQuestions } from './left-out.ts';
import { LegsWorthFetching } from './legs-worth-fetching.ts';
import { keepingHours } from './narrowed-rules.ts';
import { type Rules, servesMore } from './rules.ts';
import { EFFORT, Searches } from './searches.ts';
import type { Budget } from './source.ts';
import { SurePlan } from './sure-plan.ts';
import { type DatedTour, type TimedTour, TourTimer } from './timed-tours.ts';
import type { TimesByHour } from './times-by-hour.ts';

export type Tours = readonly DatedTour[];

/** So many plans are made for times as they may turn out, to see which unknown legs matter. */
const DRAWS = 12;
/** How likely the best plan is to go on from a place to its nearest, and how many of them count. */
const NEAREST = { chance: 0.1, count: 6 };

/** Waiting of this share of the travel shows that the roads are quicker than a plan took them to be. */
const MUCH_WAITING = 0.05;

function isAmiss(tours: readonly TimedTour[]): boolean {
  const total = (figure: 'wait' | 'travel'): number =>
    sum(tours.map(({ timetable }) => timetable?.[figure] ?? 0));
  return tours.some(({ timetable }) => !timetable) || total('wait') > MUCH_WAITING * total('travel');
}

export const cautious =
  (caution: number) =>
  (byHour: TimesByHour): Promise<Times> =>
    byHour.cautious(caution);

/** The plan being worked on, which may rest on estimates, and the best so far that does not. */
export class WorkingPlan {
  tours: Tours = [];
  readonly sure: SurePlan;
  readonly timer: TourTimer;
  readonly searches: Searches;

  constructor(
    readonly rules: Rules,
    readonly fetcher: Fetcher,
  ) {
    this.timer = new TourTimer(rules, fetcher);
    this.searches = new Searches(this.timer, fetcher);
    this.sure = new SurePlan(this.timer, fetcher);
  }

  get isByHour(): boolean {
    return this.fetcher.source.traffic !== 'none';
  }

  get isLarge(): boolean {
    return isLargeTrip(this.fetcher.source.distances.length - 1);
  }

  canPay(plan: Tours, { requests }: Budget, most: Budget): boolean {
    const waves = wavesWithin(this.untimedIn(plan), { units: most.units, requests }, this.fetcher.source);
    return waves !== undefined && costOf(waves).requests <= most.requests;
  }

  /** Fetches the legs of the plan, and as much of what else could make it better as the budget takes. */
  async fetchAround(budget: Budget, most: Budget): Promise<void> {
    const from = this.tours;
    const extras = await this.legsThatMakeRoom(from);
    const random = seeded(this.searches.count);
    for (let draw = 0; draw < (this.isLarge ? 0 : DRAWS); draw++) {
      const drawn = await this.searches.once({
        from,
        on: (byHour) => byHour.drawn(random),
        effort: EFFORT.draw,
      });
      extras.add(this.untimedIn(drawn), 1 / DRAWS);
    }
    const byHour = await this.searches.byHour(from);
    const likely = await byHour.cautious(0);
    const places = from.flatMap(({ legs }) => legs.map((leg) => leg.from));
    await this.timer.inTurns(places, (place) => {
      for (const [rank, to] of leastOf(at(likely, place), NEAREST.count + 1).entries()) {
        const leg = byHour.legBetween(place, to);
        if (!this.fetcher.fetched.timingOf(leg)) extras.add([leg], NEAREST.chance / Math.max(rank, 1));
      }
    });
    await this.sweep({ budget, most, extras });
    if (this.isLarge) await this.sure.consider(this.tours);
    else await this.check(this.tours, EFFORT.check);
  }

  /** Fetches the plan's legs through the day. Where those so far put it amiss, the rest of the day is planned again. */
  sweep(sweep: Sweep): Promise<boolean> {
    const { rules } = this;
    const wanted = async (reached: number | undefined): Promise<TourLeg[]> => {
      // A large trip's next round mends it better than a quick search could.
      const from = this.isLarge ? [] : this.tours.map((tour) => this.timer.expected(tour));
      if (reached !== undefined && reached < Infinity && isAmiss(from)) {
        this.tours = await this.searches.once({
          from,
          on: (byHour) => byHour.onward(reached),
          effort: EFFORT.round,
          stricter: keepingHours(rules, from, reached),
        });
      }
      await this.timer.prepare(this.tours);
      return this.untimedIn(this.tours);
    };
    return this.fetcher.sweep(wanted, sweep);
  }

  async legsThatMakeRoom(plan: Tours): Promise<LegsWorthFetching> {
    const extras = new LegsWorthFetching(this.fetcher.source.traffic);
    for (const legs of await openQuestions(this.timer, this.fetcher, plan))
      extras.add(legs, Math.max(1 / legs.length, 1 / DRAWS));
    return extras;
  }

  /** Offers the sure plan this one, and the best that fetched legs make of it. */
  async check(from: Tours, effort: number, ofAnyHour = false): Promise<void> {
    await this.sure.consider(from);
    const search = { from, on: (byHour: TimesByHour) => byHour.fetchedOnly(ofAnyHour), effort };
    const free = await this.searches.settled(search);
    await this.sure.consider(free);
    if (
      ofAnyHour ||
      !this.isByHour ||
      (this.untimedIn(free).length === 0 && !servesMore(this.rules, from, free))
    )
      return;
    const dated = from.map((tour) => this.timer.expected(tour));
    await this.sure.consider(
      await this.searches.settled({ ...search, stricter: keepingHours(this.rules, dated) }),
    );
  }

  untimedIn(plan: Tours): TourLeg[] {
    const { fetched } = this.fetcher;
    return plan.flatMap((tour) => {
      const stated = this.timer.stated(tour);
      return (stated.timetable ? stated : this.timer.expected(tour)).legs.filter(
        (leg) => !fetched.isTimed(leg),
      );
    });
  }
}
