import type { Times } from '../problem.ts';
import { blockOf, blocksOfAll, costOf, MAX_SIDE, unitsOf, wavesWithin } from './blocks.ts';
import { DEMO_KEY_REQUESTS_A_MINUTE } from './budget.ts';
import { timeMoreExactly } from './exact-times.ts';
import type { Fetcher } from './fetcher.ts';
import { fitLastStops } from './last-stops.ts';
import { openQuestions } from './left-out.ts';
import { keepingHours, withTimeToSpare } from './narrowed-rules.ts';
import { hasDeadlines, planOf, type Rules, servesMore } from './rules.ts';
import { EFFORT } from './searches.ts';
import type { Block, Budget } from './source.ts';
import type { StatedTour } from './sure-plan.ts';
import type { TimesByHour } from './times-by-hour.ts';
import { cautious, type Tours, WorkingPlan } from './working-plan.ts';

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
/** Several tours are each shorter, so their legs' errors have less time to cancel out. */
const KEPT_FOR_SHORT_TOURS = 0.4;
/** A plan whose new legs the round cannot pay for is made again, more warily, and then within its old hours. */
const WARINESS = [
  { caution: 0, keepsHours: false },
  { caution: 1.5, keepsHours: false },
  { caution: 1.5, keepsHours: true },
  { caution: 9, keepsHours: true },
];
/** Beside the whole matrix, so many units a leg must be left to time each for its hour. One request is worth having less. */
const UNITS_TO_TIME_A_LEG = { ofOneRequest: 1.5, ofMore: 3.5 };
/** A large trip fetches leg by leg, so it can take many rounds. Each is warier of unknown legs, and so needs fewer. */
const LARGE_TRIP = { cautions: [0, 0, 0, 0.5, 0.5, 1, 1, 1.5, 2, 3, 5], firstUnits: 0.3, laterUnits: 0.15 };

/** A plan that promises to be better by this share may take what was kept back, in so many rounds. */
const CLEARLY_BETTER = { margin: 0.05, rounds: 4 };
/** A round takes no more than this share of the requests beyond the usual ones. */
const MOST_OF_MORE_REQUESTS = 0.5;
/** So many units a stop are never given to a new plan, but kept to mend one that the real times break. */
const UNITS_TO_MEND = 1;

/** A share of what is left, once a share of the whole is kept back. */
function budgetFor(work: WorkingPlan, share: Budget, kept: number): Budget {
  const { left, source } = work.fetcher;
  return {
    units: Math.floor((left.units - source.units * kept) * share.units),
    requests: Math.ceil((left.requests - Math.floor(source.requests * kept)) * share.requests),
  };
}

/** Legs of different hours cannot share a request, so a round may need what was meant for the rounds after it. */
function mostForRound(work: WorkingPlan, kept: number): Budget {
  const { left, utmost } = work.fetcher;
  const { units, requests } = budgetFor(work, { units: 1, requests: 1 }, kept);
  const toMend = kept > 0 || hasDeadlines(work.rules) ? UNITS_TO_MEND * work.rules.stops.length : 0;
  const more = Math.floor((utmost.requests - left.requests) * MOST_OF_MORE_REQUESTS);
  return { units: Math.max(more > 0 ? 0 : units, left.units - toMend), requests: requests + more };
}

async function improveLarge(work: WorkingPlan, caution: number): Promise<void> {
  const { fetcher, rules } = work;
  const most = budgetFor(work, { units: 1, requests: 1 }, KEPT_FOR_UNPLANNED);
  if (!fetcher.canFetch || most.units <= 0) return;
  const stricter = fetcher.estimates.rushHours.areSeen ? withTimeToSpare(rules) : undefined;
  const plan = await work.searches.settled({
    from: work.tours,
    on: cautious(caution),
    effort: EFFORT.round,
    stricter,
  });
  const legs = work.untimedIn(plan).length;
  if (legs > most.units) return;
  work.tours = plan;
  await work.fetchAround(
    {
      units: Math.max(legs, Math.min(2 * legs, most.units * LARGE_TRIP.laterUnits)),
      requests: Math.min(legs, Math.max(most.requests, Math.ceil(legs / 2))),
    },
    most,
  );
}

async function improve(work: WorkingPlan, share: Budget): Promise<void> {
  const { fetcher, rules } = work;
  if (!fetcher.canFetch) return;
  const { areSeen } = fetcher.estimates.rushHours;
  const isOpen = (await openQuestions(work.timer, fetcher, work.sure.tours)).flat().length > 0;
  const hasNoMore = fetcher.utmost.requests === fetcher.left.requests;
  const toTime = hasNoMore && work.tours.length > 1 ? KEPT_FOR_SHORT_TOURS : KEPT_FOR_RUSH_HOURS;
  const kept = Math.max(isOpen ? KEPT_FOR_UNPLANNED : 0, areSeen ? toTime : 0);
  const budget = budgetFor(work, share, kept);
  if (budget.requests < 1) return;
  const most = work.isByHour ? mostForRound(work, kept) : budget;
  let plan = work.tours;
  // A plan that lacks only the legs that slipped out of their hours is finished first.
  if (
    work.isByHour &&
    !work.sure.isAsGoodAs(plan) &&
    work.untimedIn(plan).length > 0 &&
    work.canPay(plan, budget, most)
  ) {
    await work.sweep({ budget: { ...budget, requests: 1 }, most });
    await work.check(work.tours, EFFORT.repair);
    return;
  }
  for (const { caution, keepsHours } of WARINESS) {
    const isBound = keepsHours && work.isByHour;
    const from = isBound ? work.tours.map((tour) => work.timer.expected(tour)) : plan;
    const stricter = isBound ? keepingHours(rules, from) : areSeen ? withTimeToSpare(rules) : undefined;
    plan = await work.searches.settled({ from, on: cautious(caution), effort: EFFORT.plan, stricter });
    if (!work.canPay(plan, budget, most)) continue;
    if (!work.sure.isAsGoodAs(plan)) {
      work.tours = plan;
      return work.fetchAround(budget, most);
    }
    break;
  }
  if (servesMore(rules, work.tours, work.sure.tours)) return;
  work.tours = work.sure.tours;
  await work.fetchAround(budget, most);
}

/** The rounds may end with a far better plan that lacks a few legs, or have had no requests left to look for one. */
async function finishBetterPlan(work: WorkingPlan): Promise<void> {
  const { fetcher, sure } = work;
  const { margin, rounds } = CLEARLY_BETTER;
  for (let round = 0; round < rounds && fetcher.canFetch; round++) {
    const most = mostForRound(work, 0);
    const budget = { ...most, requests: 1 };
    const isInReach = (plan: Tours): boolean =>
      !sure.isAsGoodAs(plan, margin) && work.untimedIn(plan).length > 0 && work.canPay(plan, budget, most);
    let plan = work.tours;
    for (const caution of [1, 5]) {
      if (most.requests < 1 || isInReach(plan)) break;
      plan = await work.searches.settled({ from: plan, on: cautious(caution), effort: EFFORT.round });
      await sure.consider(plan);
      if (sure.isAsGoodAs(plan, margin)) return;
    }
    if (!isInReach(plan)) return;
    work.tours = plan;
    await work.sweep({ budget, most });
    await work.check(work.tours, EFFORT.repair);
  }
}

/** False where the fetching ended before a plan had all its legs. */
async function fromWholeMatrix(work: WorkingPlan, whole: Omit<Block, 'moment'>): Promise<boolean> {
  const { fetcher } = work;
  const guess = await work.searches.once({ from: [], on: cautious(0), effort: EFFORT.repair });
  const [first] = guess.flatMap(({ legs }) => legs).sort((a, b) => a.moment - b.moment);
  const moment = first ? blockOf([first], fetcher.source.traffic).moment : 0;
  const isOnePlace = new Set([...whole.sources, ...whole.targets]).size === 1;
  await fetcher.fetch(isOnePlace ? [] : blocksOfAll({ ...whole, moment }));
  const isWhole = !fetcher.isCutShort;
  const on = (byHour: TimesByHour): Promise<Times> =>
    isWhole ? byHour.cautious(1) : byHour.fetchedOnly(true);
  for (const [round, share] of LATER_ROUNDS.entries()) {
    // The first plan is for the times as they are, since caution would tip the choice among legs of other hours.
    const plan = await work.searches.settled({
      from: work.tours,
      on: round > 0 ? on : (byHour) => byHour.fetchedOnly(true),
      effort: EFFORT.whole,
    });
    const isOpen = fetcher.canFetch && work.untimedIn(plan).length > 0;
    const budget = {
      ...fetcher.left,
      requests: Math.ceil(fetcher.left.requests * Math.max(0.7, share.requests)),
    };
    if (round > 0 && isOpen && !work.canPay(plan, budget, fetcher.left)) break;
    work.tours = plan;
    if (isOpen) await fetcher.sweep(() => work.untimedIn(plan), { budget });
    await work.sure.consider(plan);
    if (!isOpen || fetcher.estimates.rushHours.areAbsent) break;
  }
  return isWhole;
}

/** False where the fetching ended before a plan had all its legs. */
async function fromFewCells(
  work: WorkingPlan,
  { sources, targets }: Omit<Block, 'moment'>,
): Promise<boolean> {
  const { fetcher, rules } = work;
  await fetcher.testReach([...new Set([...sources, ...targets])]);
  const budget = budgetFor(
    work,
    work.isLarge ? { ...FIRST_ROUND, units: LARGE_TRIP.firstUnits } : FIRST_ROUND,
    0,
  );
  work.tours = await work.searches.settled({
    from: [],
    on: cautious(0),
    effort: EFFORT.plan,
    stricter: withTimeToSpare(rules),
  });
  const sent = fetcher.source.requests - fetcher.left.requests;
  // The first plan comes in its share of the requests, and its widening gives way.
  const needed =
    wavesWithin(work.untimedIn(work.tours), { ...budget, units: Infinity }, fetcher.source) ?? [];
  budget.units = Math.max(
    budget.units,
    Math.min(costOf(needed).units, MOST_IN_FEW_REQUESTS * fetcher.left.units),
  );
  await work.fetchAround(budget, {
    units: fetcher.left.units * MOST_FOR_FIRST_PLAN,
    requests: Math.max(DEMO_KEY_REQUESTS_A_MINUTE - sent, budget.requests),
  });
  const isWhole = !fetcher.isCutShort;
  if (work.isLarge) for (const caution of LARGE_TRIP.cautions) await improveLarge(work, caution);
  else for (const share of LATER_ROUNDS) await improve(work, share);
  await (work.isLarge ? fitLastStops : finishBetterPlan)(work);
  await work.check(work.sure.tours, EFFORT.plan);
  return isWhole;
}

/**
 * Finds a good order from few cells: plans on estimates, fetches what the plan rests on, and repeats. `whole` holds
 * every pair that a plan could have.
 */
export async function findOrder(
  rules: Rules,
  fetcher: Fetcher,
  whole: Omit<Block, 'moment'>,
): Promise<{ tours: StatedTour[]; isWhole: boolean }> {
  const work = new WorkingPlan(rules, fetcher);
  const aLeg = UNITS_TO_TIME_A_LEG[unitsOf(whole) <= MAX_SIDE ** 2 ? 'ofOneRequest' : 'ofMore'];
  const toTime = work.isByHour ? aLeg * whole.targets.length : 0;
  const find = unitsOf(whole) + toTime <= fetcher.left.units ? fromWholeMatrix : fromFewCells;
  const isWhole = await find(work, whole);
  await fitLastStops(work);
  const unfinished = work.tours;
  work.tours = work.sure.tours;
  if (fetcher.canFetch && (await timeMoreExactly(work.timer, fetcher, work.tours, fetcher.utmost))) {
    await work.check(work.tours, EFFORT.repair);
    await fitLastStops(work);
  }
  // With nothing more to fetch, a leg of another hour is better than a stop left out.
  if (!fetcher.canFetch && planOf(work.rules, work.sure.tours).unplanned.length > 0)
    for (const from of [unfinished, work.tours]) await work.check(from, EFFORT.check, true);
  return { tours: work.sure.tours, isWhole };
}
