import { at, type Times, type Tour } from '../problem.ts';
import { seeded } from '../random.ts';
import { usualSteps } from '../solver/search.ts';
import { solve } from '../solver/solve.ts';
import { timetableOf } from '../timetable.ts';
import { blockOf, blocksOfAll, costOf, type TourLeg, unitsOf, wavesWithin } from './blocks.ts';
import { DEMO_KEY_REQUESTS_A_MINUTE } from './budget.ts';
import { leastOf } from './estimates.ts';
import { timeMoreExactly } from './exact-times.ts';
import type { Fetcher } from './fetcher.ts';
import { openQuestions } from './left-out.ts';
import { LegsWorthFetching } from './legs-worth-fetching.ts';
import { planOf, type Rules, servesMore } from './rules.ts';
import type { Block, Budget } from './source.ts';
import { type StatedTour, SurePlan } from './sure-plan.ts';
import { type DatedTour, datedAbout, datedBy, TourTimer } from './timed-tours.ts';
import { TimesByHour } from './times-by-hour.ts';

type Tours = readonly DatedTour[];

/** Each round's share of the requests and the units that are left. */
const FIRST_ROUND = { requests: 0.5, units: 0.55 };
const LATER_ROUNDS = [
  { requests: 0.4, units: 0.5 },
  { requests: 0.33, units: 0.4 },
  { requests: 0.5, units: 0.6 },
  { requests: 1, units: 1 },
];
/** The first round must fetch a whole plan, and takes more requests rather than more of the units than this. */
const MOST_FOR_FIRST_PLAN = 0.8;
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
const DRAWS = { usual: 12, large: 2 };
const LARGE_TRIP = 200;
/** Shares of a whole search. */
const EFFORT = { plan: 0.25, draw: 0.02, check: 0.05, repair: 0 };
/** How likely the best plan is to go on from a place to its nearest, and how many of them count. */
const NEAREST = { chance: 0.1, count: 6 };

/** Finds a good order from few cells: plans on estimates, fetches what the plan rests on, and repeats. */
export class OrderFinder {
  /** False until a plan's every leg has been asked for. */
  hasWholePlan = false;
  readonly #timer: TourTimer;
  readonly #sure: SurePlan;
  /** The plan being worked on, which may rest on estimates. */
  #plan: Tours = [];
  readonly #endOfSearch: AbortSignal;
  #searches = 0;

  constructor(
    private readonly rules: Rules,
    private readonly fetcher: Fetcher,
  ) {
    this.#endOfSearch = AbortSignal.any([fetcher.source.signal ?? [], fetcher.source.stop ?? []].flat());
    this.#timer = new TourTimer(rules, fetcher);
    this.#sure = new SurePlan(this.#timer, fetcher);
  }

  /** `whole` holds every pair that a plan could have. */
  async find(whole: Omit<Block, 'moment'>): Promise<StatedTour[]> {
    const { fetcher } = this;
    const toTime = fetcher.source.traffic === 'none' ? 0 : UNITS_TO_TIME_A_LEG * whole.targets.length;
    if (unitsOf(whole) + toTime <= fetcher.left.units) await this.#fromWholeMatrix(whole);
    else await this.#fromFewCells(whole);
    await this.#close();
    const last = this.#isAnyLate(this.#sure.tours) ? 1 : 0;
    const budget = { units: fetcher.left.units - 4 * last, requests: fetcher.left.requests - last };
    this.#plan = this.#sure.tours;
    if (fetcher.canFetch && (await timeMoreExactly(this.#timer, fetcher, this.#plan, budget))) {
      await this.#check(this.#plan, EFFORT.repair);
      await this.#close();
    }
    // With nothing more to fetch, a leg of another hour is better than a stop left out.
    for (const from of [this.#plan, this.#sure.tours]) await this.#check(from, EFFORT.repair, true);
    return this.#sure.tours;
  }

  /** Whether a tour would break a rule if its legs took a little longer. */
  #isAnyLate(tours: Tours): boolean {
    const slow = (leg: TourLeg) => ({ seconds: 1.15 * this.#timer.expectedSeconds(leg) });
    return tours.some((tour) => !this.#timer.timed(tour, slow).timetable);
  }

  async #fromWholeMatrix(whole: Omit<Block, 'moment'>): Promise<void> {
    const { fetcher } = this;
    const { traffic } = fetcher.source;
    const guess = await this.#solve(this.#byHour([]).cautious(0), [], EFFORT.repair);
    const [first] = guess.flatMap(({ legs }) => legs).sort((a, b) => a.moment - b.moment);
    const isOnePlace = new Set([...whole.sources, ...whole.targets]).size === 1;
    await fetcher.fetch(
      isOnePlace ? [] : blocksOfAll({ ...whole, moment: first ? blockOf([first], traffic).moment : 0 }),
    );
    this.hasWholePlan = !fetcher.isCutShort;
    for (const [round, share] of LATER_ROUNDS.entries()) {
      const plan = await this.#solve(this.#byHour(this.#plan).cautious(round && 1), this.#plan, 1);
      const isOpen = fetcher.canFetch && this.#untimedIn(plan).length > 0;
      const budget = {
        ...fetcher.left,
        requests: Math.ceil(fetcher.left.requests * Math.max(0.7, share.requests)),
      };
      if (round > 0 && isOpen && !this.#canPay(plan, budget, fetcher.left)) return;
      this.#plan = plan;
      if (isOpen) await fetcher.sweep(() => this.#untimedIn(plan), { budget });
      this.#sure.consider(plan);
      if (!isOpen || fetcher.estimates.rushHours.areAbsent) return;
    }
  }

  async #fromFewCells({ sources, targets }: Omit<Block, 'moment'>): Promise<void> {
    const { fetcher } = this;
    await fetcher.testReach([...new Set([...sources, ...targets])]);
    const budget = this.#budgetFor(FIRST_ROUND, 0);
    this.#plan = await this.#solve(this.#byHour([]).cautious(0), [], EFFORT.plan);
    const sent = fetcher.source.requests - fetcher.left.requests;
    await this.#fetchAround(budget, {
      units: fetcher.left.units * MOST_FOR_FIRST_PLAN,
      requests: Math.max(DEMO_KEY_REQUESTS_A_MINUTE - sent, budget.requests),
    });
    this.hasWholePlan = !fetcher.isCutShort;
    for (const share of LATER_ROUNDS) if (fetcher.canFetch) await this.#improve(share);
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

  async #improve(share: Budget): Promise<void> {
    const { fetcher } = this;
    const isOpen = (await openQuestions(this.#timer, fetcher, this.#sure.tours)).flat().length > 0;
    const kept = Math.max(
      isOpen ? KEPT_FOR_UNPLANNED : 0,
      fetcher.estimates.rushHours.areSeen ? KEPT_FOR_RUSH_HOURS : 0,
    );
    const budget = this.#budgetFor(share, kept);
    if (budget.requests < 1) return;
    // Legs of different hours cannot share a request, so a round may need those of the rounds after it.
    const most =
      fetcher.source.traffic === 'none' ? budget : this.#budgetFor({ units: 1, requests: 1 }, kept);
    let plan = this.#plan;
    for (const { caution, keepsHours } of WARINESS) {
      const from = keepsHours && fetcher.source.traffic !== 'none' ? this.#plan : plan;
      const byHour = this.#byHour(from);
      plan = await this.#solve(
        byHour.cautious(caution),
        from,
        EFFORT.plan,
        keepsHours ? byHour.keepingHours() : this.rules,
      );
      if (!this.#canPay(plan, budget, most)) continue;
      this.#plan = plan;
      return this.#fetchAround(budget, most);
    }
    if (servesMore(this.rules, this.#plan, this.#sure.tours)) return;
    this.#plan = this.#sure.tours;
    await this.#fetchAround(budget, most);
  }

  #canPay(plan: Tours, { requests }: Budget, most: Budget): boolean {
    const waves = wavesWithin(this.#untimedIn(plan), { units: most.units, requests }, this.fetcher.source);
    return waves !== undefined && costOf(waves).requests <= most.requests;
  }

  /** Fetches the legs of the plan, and as much of what else could make it better as the budget takes. */
  async #fetchAround(budget: Budget, most: Budget): Promise<void> {
    const plan = this.#plan;
    const extras = await this.#legsThatMakeRoom(plan);
    const byHour = this.#byHour(plan);
    const random = seeded(this.#searches);
    const draws = this.rules.stops.length > LARGE_TRIP ? DRAWS.large : DRAWS.usual;
    for (let draw = 0; draw < draws; draw++) {
      const drawn = await this.#solve(byHour.drawn(random), plan, EFFORT.draw);
      extras.add(this.#untimedIn(drawn), 1 / DRAWS.usual);
    }
    const likely = byHour.cautious(0);
    for (const { from } of plan.flatMap(({ legs }) => legs)) {
      for (const [rank, to] of leastOf(at(likely, from), NEAREST.count + 1).entries()) {
        const leg = byHour.legBetween(from, to);
        if (!this.fetcher.fetched.timingOf(leg)) extras.add([leg], NEAREST.chance / Math.max(rank, 1));
      }
    }
    await this.fetcher.sweep(() => this.#untimedIn(plan), {
      budget,
      mostUnits: most.units,
      mostRequests: most.requests,
      extras,
    });
    await this.#check(plan, EFFORT.check);
  }

  /** Fetches what lets unplanned stops in, and times the legs that the sure plan has for other hours. */
  async #close(): Promise<void> {
    const { fetcher } = this;
    for (let round = 0; round < MOST_CLOSING_ROUNDS && fetcher.canFetch; round++) {
      const plan = await this.#fullerPlan();
      const { units, requests } = fetcher.left;
      // Only a plan that is in sight is worth more requests than were allowed.
      const budget = {
        units: requests === 1 ? units : Math.ceil(units / 2),
        requests: Math.min(requests, Math.ceil(requests / 3)),
      };
      const extras = await this.#legsThatMakeRoom(this.#sure.tours);
      const hasFetched = await fetcher.sweep(() => this.#untimedIn(plan), { budget, extras });
      if (!hasFetched && plan === this.#sure.tours) return;
      this.#plan = plan;
      await this.#check(this.#sure.tours, EFFORT.repair);
      await this.#check(plan, EFFORT.check);
      if (!hasFetched) return;
    }
  }

  /** A plan that serves more stops than the sure one, on the least luck that allows it. Or else the sure one. */
  async #fullerPlan(): Promise<Tours> {
    const { rules } = this;
    const sure = this.#sure.tours;
    if (planOf(rules, sure).unplanned.length === 0) return sure;
    const from = servesMore(rules, this.#plan, sure) ? this.#plan : sure;
    const byHour = this.#byHour(from);
    const tries = [
      { caution: 1, effort: EFFORT.repair },
      ...[1, 0, -1.5].map((caution) => ({ caution, effort: EFFORT.check })),
    ];
    for (const { caution, effort } of tries) {
      const plan = await this.#solve(byHour.cautious(caution), from, effort);
      if (servesMore(rules, plan, sure)) return plan;
    }
    return sure;
  }

  async #legsThatMakeRoom(plan: Tours): Promise<LegsWorthFetching> {
    const extras = new LegsWorthFetching(this.fetcher.source.traffic);
    for (const legs of await openQuestions(this.#timer, this.fetcher, plan))
      extras.add(legs, Math.max(1 / legs.length, 1 / DRAWS.usual));
    return extras;
  }

  /** Offers the sure plan this one, and the best that fetched legs make of it. */
  async #check(plan: Tours, effort: number, ofAnyHour = false): Promise<void> {
    this.#sure.consider(plan);
    const byHour = this.#byHour(plan);
    const times = byHour.fetchedOnly(ofAnyHour);
    const free = await this.#solve(times, plan, effort);
    this.#sure.consider(free);
    if (this.#untimedIn(free).length > 0 && !ofAnyHour)
      this.#sure.consider(await this.#solve(times, plan, effort, byHour.keepingHours()));
  }

  #byHour(plan: Tours): TimesByHour {
    return new TimesByHour(
      this.rules,
      this.fetcher,
      plan.map((tour) => this.#timer.expected(tour)),
    );
  }

  /** Once the caller has asked to stop, a search only repairs its plan. */
  async #solve(times: Times, from: readonly Tour[], effort: number, rules = this.rules): Promise<Tours> {
    const { pause, stop, signal: cancel } = this.fetcher.source;
    await pause?.();
    const problem = { ...this.rules, times };
    const search = (share: number, signal = cancel) =>
      solve(
        { ...rules, times },
        { from, steps: Math.ceil(usualSteps(problem) * share), seed: this.#searches++, signal },
      );
    const { tours } = await (stop?.aborted ? search(0) : search(effort, this.#endOfSearch)).catch(
      (error: unknown) => (error === stop?.reason ? search(0) : Promise.reject(error)),
    );
    return tours.map((tour) => {
      const timetable = timetableOf(problem, tour);
      return timetable ? datedBy(problem, tour, timetable) : datedAbout(problem, tour);
    });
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
