import { at, type Times } from '../problem.ts';
import { seeded } from '../random.ts';
import { blockOf, blocksOfAll, costOf, type TourLeg, unitsOf, wavesWithin } from './blocks.ts';
import { DEMO_KEY_REQUESTS_A_MINUTE, isLargeTrip } from './budget.ts';
import { leastOf } from './estimates.ts';
import { timeMoreExactly } from './exact-times.ts';
import type { Fetcher, Sweep } from './fetcher.ts';
import { openQuestions } from './left-out.ts';
import { LegsWorthFetching } from './legs-worth-fetching.ts';
import { keepingHours, withTimeToSpare } from './narrowed-rules.ts';
import { hasDeadlines, planOf, type Rules, servesMore } from './rules.ts';
import { EFFORT, type Search, Searches } from './searches.ts';
import type { Block, Budget } from './source.ts';
import { type StatedTour, SurePlan } from './sure-plan.ts';
import { type DatedTour, TourTimer } from './timed-tours.ts';
import type { TimesByHour } from './times-by-hour.ts';

type Tours = readonly DatedTour[];

/** Each round's share of the requests and the units that are left. */
const FIRST_ROUND = { requests: 0.5, units: 0.5 };
const LATER_ROUNDS = [
  { requests: 0.4, units: 0.5 },
  { requests: 0.33, units: 0.4 },
  { requests: 0.5, units: 0.6 },
  { requests: 1, units: 1 },
];
/** The first round must fetch a whole plan, and takes more requests rather than more of the units than this. */
const MOST_FOR_FIRST_PLAN = 0.8;
const MOST_IN_FEW_REQUESTS = 0.6;
/** Shares of the whole that the rounds keep back: for stops that might still fit, and for legs in a rush hour. */
const KEPT_FOR_UNPLANNED = 0.2;
const KEPT_FOR_RUSH_HOURS = 0.2;
/** A plan whose new legs the round cannot pay for is made again, more warily, and then within its old hours. */
const WARINESS = [
  { caution: 0, keepsHours: false },
  { caution: 1.5, keepsHours: false },
  { caution: 1.5, keepsHours: true },
  { caution: 9, keepsHours: true },
];
/** Beside the whole matrix, so many units a leg must be left to time each for its hour. */
const UNITS_TO_TIME_A_LEG = 1.5;
const MOST_CLOSING_ROUNDS = 8;
/** So many plans are made for times as they may turn out, to see which unknown legs matter. */
const DRAWS = 12;
/** A large trip fetches leg by leg, so it can take many rounds. Each is warier of unknown legs, and so needs fewer. */
const LARGE_TRIP = { cautions: [0, 0, 0, 0.5, 0.5, 1, 1, 1.5, 2, 3, 5], firstUnits: 0.3, laterUnits: 0.15 };
/** How likely the best plan is to go on from a place to its nearest, and how many of them count. */
const NEAREST = { chance: 0.1, count: 6 };

/** A trip that a demo key's minute cannot serve anyway takes this share of requests more, for a plan that needs them. */
const MORE_REQUESTS = 0.5;
/** So many units a stop are never given to a new plan, but kept to mend one that the real times break. */
const UNITS_TO_MEND = 1;

const cautious =
  (caution: number) =>
  (byHour: TimesByHour): Promise<Times> =>
    byHour.cautious(caution);

/** Finds a good order from few cells: plans on estimates, fetches what the plan rests on, and repeats. */
export class OrderFinder {
  /** False until a plan's every leg has been asked for. */
  hasWholePlan = false;
  readonly #timer: TourTimer;
  readonly #searches: Searches;
  readonly #sure: SurePlan;
  /** The plan being worked on, which may rest on estimates. */
  #plan: Tours = [];

  constructor(
    private readonly rules: Rules,
    private readonly fetcher: Fetcher,
  ) {
    this.#timer = new TourTimer(rules, fetcher);
    this.#searches = new Searches(this.#timer, fetcher);
    this.#sure = new SurePlan(this.#timer, fetcher);
  }

  get #isByHour(): boolean {
    return this.fetcher.source.traffic !== 'none';
  }

  get #isLarge(): boolean {
    return isLargeTrip(this.fetcher.source.distances.length - 1);
  }

  /** `whole` holds every pair that a plan could have. */
  async find(whole: Omit<Block, 'moment'>): Promise<StatedTour[]> {
    const { fetcher } = this;
    const toTime = this.#isByHour ? UNITS_TO_TIME_A_LEG * whole.targets.length : 0;
    if (unitsOf(whole) + toTime <= fetcher.left.units) await this.#fromWholeMatrix(whole);
    else await this.#fromFewCells(whole);
    await this.#close();
    const unfinished = this.#plan;
    this.#plan = this.#sure.tours;
    if (fetcher.canFetch && (await timeMoreExactly(this.#timer, fetcher, this.#plan))) {
      await this.#check(this.#plan, EFFORT.repair);
      await this.#close();
    }
    // With nothing more to fetch, a leg of another hour is better than a stop left out.
    if (fetcher.isCutShort && planOf(this.rules, this.#sure.tours).unplanned.length > 0)
      for (const from of [unfinished, this.#plan]) await this.#check(from, EFFORT.check, true);
    return this.#sure.tours;
  }

  async #fromWholeMatrix(whole: Omit<Block, 'moment'>): Promise<void> {
    const { fetcher } = this;
    const guess = await this.#searches.once({ from: [], on: cautious(0), effort: EFFORT.repair });
    const [first] = guess.flatMap(({ legs }) => legs).sort((a, b) => a.moment - b.moment);
    const moment = first ? blockOf([first], fetcher.source.traffic).moment : 0;
    const isOnePlace = new Set([...whole.sources, ...whole.targets]).size === 1;
    await fetcher.fetch(isOnePlace ? [] : blocksOfAll({ ...whole, moment }));
    this.hasWholePlan = !fetcher.isCutShort;
    const on = (byHour: TimesByHour): Promise<Times> =>
      this.hasWholePlan ? byHour.cautious(1) : byHour.fetchedOnly(true);
    for (const [round, share] of LATER_ROUNDS.entries()) {
      // The first plan is for the times as they are, since caution would tip the choice among legs of other hours.
      const plan = await this.#searches.settled({
        from: this.#plan,
        on: round > 0 ? on : (byHour) => byHour.fetchedOnly(true),
        effort: EFFORT.whole,
      });
      const isOpen = fetcher.canFetch && this.#untimedIn(plan).length > 0;
      const budget = {
        ...fetcher.left,
        requests: Math.ceil(fetcher.left.requests * Math.max(0.7, share.requests)),
      };
      if (round > 0 && isOpen && !this.#canPay(plan, budget, fetcher.left)) return;
      this.#plan = plan;
      if (isOpen) await fetcher.sweep(() => this.#untimedIn(plan), { budget });
      await this.#sure.consider(plan);
      if (!isOpen || fetcher.estimates.rushHours.areAbsent) return;
    }
  }

  async #fromFewCells({ sources, targets }: Omit<Block, 'moment'>): Promise<void> {
    const { fetcher, rules } = this;
    await fetcher.testReach([...new Set([...sources, ...targets])]);
    const budget = this.#budgetFor(
      this.#isLarge ? { ...FIRST_ROUND, units: LARGE_TRIP.firstUnits } : FIRST_ROUND,
      0,
    );
    this.#plan = await this.#searches.settled({
      from: [],
      on: cautious(0),
      effort: EFFORT.plan,
      stricter: withTimeToSpare(rules),
    });
    const sent = fetcher.source.requests - fetcher.left.requests;
    // The first plan comes in its share of the requests, and its widening gives way.
    const needed =
      wavesWithin(this.#untimedIn(this.#plan), { ...budget, units: Infinity }, fetcher.source) ?? [];
    budget.units = Math.max(
      budget.units,
      Math.min(costOf(needed).units, MOST_IN_FEW_REQUESTS * fetcher.left.units),
    );
    await this.#fetchAround(budget, {
      units: fetcher.left.units * MOST_FOR_FIRST_PLAN,
      requests: Math.max(DEMO_KEY_REQUESTS_A_MINUTE - sent, budget.requests),
    });
    this.hasWholePlan = !fetcher.isCutShort;
    if (this.#isLarge) for (const caution of LARGE_TRIP.cautions) await this.#improveLarge(caution);
    else for (const share of LATER_ROUNDS) await this.#improve(share);
    if (this.#isLarge) await this.#close();
    await this.#check(this.#sure.tours, EFFORT.plan);
  }

  /** A share of what is left, once a share of the whole is kept back. */
  #budgetFor(share: Budget, kept: number): Budget {
    const { left, source } = this.fetcher;
    return {
      units: Math.floor((left.units - source.units * kept) * share.units),
      requests: Math.ceil((left.requests - Math.floor(source.requests * kept)) * share.requests),
    };
  }

  /** Legs of different hours cannot share a request, so a round may need what was meant for the rounds after it. */
  #mostForRound(kept: number): Budget {
    const { left, source } = this.fetcher;
    const { units, requests } = this.#budgetFor({ units: 1, requests: 1 }, kept);
    const toMend = kept > 0 || hasDeadlines(this.rules) ? UNITS_TO_MEND * this.rules.stops.length : 0;
    if (source.requests <= DEMO_KEY_REQUESTS_A_MINUTE)
      return { units: Math.max(units, left.units - toMend), requests };
    return { units: left.units - toMend, requests: requests + Math.floor(source.requests * MORE_REQUESTS) };
  }

  async #improveLarge(caution: number): Promise<void> {
    const { fetcher, rules } = this;
    const most = this.#budgetFor({ units: 1, requests: 1 }, KEPT_FOR_UNPLANNED);
    if (!fetcher.canFetch || most.units <= 0) return;
    const stricter = fetcher.estimates.rushHours.areSeen ? withTimeToSpare(rules) : undefined;
    const plan = await this.#searches.settled({
      from: this.#plan,
      on: cautious(caution),
      effort: EFFORT.round,
      stricter,
    });
    const legs = this.#untimedIn(plan).length;
    if (legs > most.units) return;
    this.#plan = plan;
    await this.#fetchAround(
      {
        units: Math.max(legs, Math.min(2 * legs, most.units * LARGE_TRIP.laterUnits)),
        requests: Math.min(legs, Math.max(most.requests, Math.ceil(legs / 2))),
      },
      most,
    );
  }

  async #improve(share: Budget): Promise<void> {
    const { fetcher, rules } = this;
    if (!fetcher.canFetch) return;
    const { areSeen } = fetcher.estimates.rushHours;
    const isOpen = (await openQuestions(this.#timer, fetcher, this.#sure.tours)).flat().length > 0;
    const kept = Math.max(isOpen ? KEPT_FOR_UNPLANNED : 0, areSeen ? KEPT_FOR_RUSH_HOURS : 0);
    const budget = this.#budgetFor(share, kept);
    if (budget.requests < 1) return;
    const most = this.#isByHour ? this.#mostForRound(kept) : budget;
    let plan = this.#plan;
    // A plan that lacks only the legs that slipped out of their hours is finished first.
    if (
      this.#isByHour &&
      !this.#sure.isAsGoodAs(plan) &&
      this.#untimedIn(plan).length > 0 &&
      this.#canPay(plan, budget, most)
    ) {
      await this.#sweep({ budget: { ...budget, requests: 1 }, most });
      await this.#check(this.#plan, EFFORT.repair);
      return;
    }
    for (const { caution, keepsHours } of WARINESS) {
      const isBound = keepsHours && this.#isByHour;
      const from = isBound ? this.#plan.map((tour) => this.#timer.expected(tour)) : plan;
      const stricter = isBound ? keepingHours(rules, from) : areSeen ? withTimeToSpare(rules) : undefined;
      plan = await this.#searches.settled({ from, on: cautious(caution), effort: EFFORT.plan, stricter });
      if (!this.#canPay(plan, budget, most)) continue;
      if (!this.#sure.isAsGoodAs(plan)) {
        this.#plan = plan;
        return this.#fetchAround(budget, most);
      }
      break;
    }
    if (servesMore(rules, this.#plan, this.#sure.tours)) return;
    this.#plan = this.#sure.tours;
    await this.#fetchAround(budget, most);
  }

  #canPay(plan: Tours, { requests }: Budget, most: Budget): boolean {
    const waves = wavesWithin(this.#untimedIn(plan), { units: most.units, requests }, this.fetcher.source);
    return waves !== undefined && costOf(waves).requests <= most.requests;
  }

  /** Fetches the legs of the plan, and as much of what else could make it better as the budget takes. */
  async #fetchAround(budget: Budget, most: Budget): Promise<void> {
    const from = this.#plan;
    const extras = await this.#legsThatMakeRoom(from);
    const random = seeded(this.#searches.count);
    for (let draw = 0; draw < (this.#isLarge ? 0 : DRAWS); draw++) {
      const drawn = await this.#searches.once({
        from,
        on: (byHour) => byHour.drawn(random),
        effort: EFFORT.draw,
      });
      extras.add(this.#untimedIn(drawn), 1 / DRAWS);
    }
    const byHour = this.#searches.byHour(from);
    const likely = await byHour.cautious(0);
    for (const { from: place } of from.flatMap(({ legs }) => legs)) {
      for (const [rank, to] of leastOf(at(likely, place), NEAREST.count + 1).entries()) {
        const leg = byHour.legBetween(place, to);
        if (!this.fetcher.fetched.timingOf(leg)) extras.add([leg], NEAREST.chance / Math.max(rank, 1));
      }
    }
    await this.#sweep({ budget, most, extras });
    if (this.#isLarge) await this.#sure.consider(this.#plan);
    else await this.#check(this.#plan, EFFORT.check);
  }

  /** Fetches the plan's legs through the day. Where those so far break it, the rest of the day is planned again. */
  #sweep(sweep: Sweep): Promise<boolean> {
    const { rules } = this;
    const wanted = async (reached: number | undefined): Promise<TourLeg[]> => {
      // A large trip's next round mends it better than a quick search could.
      const from = this.#isLarge ? [] : this.#plan.map((tour) => this.#timer.expected(tour));
      if (reached !== undefined && from.some(({ timetable }) => !timetable)) {
        this.#plan = await this.#searches.once({
          from,
          on: cautious(1),
          effort: EFFORT.check,
          stricter: keepingHours(rules, from, reached),
        });
      }
      return this.#untimedIn(this.#plan);
    };
    return this.fetcher.sweep(wanted, sweep);
  }

  /** Fetches what lets unplanned stops in, and times the legs that the sure plan has for other hours. */
  async #close(): Promise<void> {
    const { fetcher } = this;
    for (let round = 0; round < MOST_CLOSING_ROUNDS && fetcher.canFetch; round++) {
      this.#plan = await this.#fullerPlan();
      const isSure = this.#plan === this.#sure.tours;
      const { units, requests } = fetcher.left;
      // Only a plan that is in sight is worth more requests than were allowed.
      const budget = {
        units: requests === 1 ? units : Math.ceil(units / 2),
        requests: Math.min(requests, Math.ceil(requests / 3)),
      };
      const hasFetched = await this.#sweep({
        budget,
        extras: await this.#legsThatMakeRoom(this.#sure.tours),
      });
      if (!hasFetched && isSure) return;
      await this.#check(this.#sure.tours, EFFORT.repair);
      await this.#check(this.#plan, EFFORT.draw);
      if (!hasFetched) return;
    }
  }

  /** A plan that serves more stops than the sure one, on the least luck and change that allow it. Or else the sure one. */
  async #fullerPlan(): Promise<Tours> {
    const { rules } = this;
    const sure = this.#sure.tours;
    if (planOf(rules, sure).unplanned.length === 0) return sure;
    const from = servesMore(rules, this.#plan, sure) ? this.#plan : sure;
    const tries: Omit<Search, 'from'>[] = [
      { on: cautious(1), effort: EFFORT.repair },
      ...(this.#isByHour
        ? [{ on: cautious(1), effort: EFFORT.check, stricter: keepingHours(rules, from) }]
        : []),
      { on: (byHour) => byHour.fetchedOnly(true), effort: EFFORT.check },
      ...[1, 0, -1.5].map((caution) => ({ on: cautious(caution), effort: EFFORT.check })),
    ];
    const { units } = this.fetcher.left;
    for (const search of tries) {
      const plan = await this.#searches.settled({ ...search, from });
      if (servesMore(rules, plan, sure) && this.#untimedIn(plan).length <= units) return plan;
    }
    return sure;
  }

  async #legsThatMakeRoom(plan: Tours): Promise<LegsWorthFetching> {
    const extras = new LegsWorthFetching(this.fetcher.source.traffic);
    for (const legs of await openQuestions(this.#timer, this.fetcher, plan))
      extras.add(legs, Math.max(1 / legs.length, 1 / DRAWS));
    return extras;
  }

  /** Offers the sure plan this one, and the best that fetched legs make of it. */
  async #check(from: Tours, effort: number, ofAnyHour = false): Promise<void> {
    await this.#sure.consider(from);
    const search = { from, on: (byHour: TimesByHour) => byHour.fetchedOnly(ofAnyHour), effort };
    const free = await this.#searches.settled(search);
    await this.#sure.consider(free);
    if (
      ofAnyHour ||
      !this.#isByHour ||
      (this.#untimedIn(free).length === 0 && !servesMore(this.rules, from, free))
    )
      return;
    const dated = from.map((tour) => this.#timer.expected(tour));
    await this.#sure.consider(
      await this.#searches.settled({ ...search, stricter: keepingHours(this.rules, dated) }),
    );
  }

  #untimedIn(plan: Tours): TourLeg[] {
    const { fetched } = this.fetcher;
    return plan.flatMap((tour) => {
      const stated = this.#timer.stated(tour);
      return (stated.timetable ? stated : this.#timer.expected(tour)).legs.filter(
        (leg) => !fetched.isTimed(leg),
      );
    });
  }
}
