import { type Plan, type Problem, type Times, unplannedIn } from '../problem.ts';
import { seeded } from '../random.ts';
import { isBetterPlan } from '../solver/score.ts';
import { solve, usualSteps } from '../solver/solve.ts';
import { type Allowance, type Groups, groupsOf, groupsWithinUnits, unitsFor } from './blocks.ts';
import { type Pair, pairsOf } from './known.ts';
import { Prospects } from './prospects.ts';
import type { Survey } from './survey.ts';
import { openQuestions } from './unplanned.ts';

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
/** The share of the whole that is kept for unplanned stops, while any of them might still fit. */
const KEPT_FOR_UNPLANNED = { requests: 0.2, units: 0.2 };
const NOTHING = { requests: 0, units: 0 };
const MAX_ROUNDS_FOR_UNPLANNED = 6;
/** So many plans are made for times as they may turn out, to see which unknown legs matter. */
const DRAWS = 12;
/** Shares of a whole search. */
const EFFORT = { plan: 0.25, draw: 0.02, check: 0.05 };

const served = (plan: Plan): number => plan.flat().length;

/** Finds a good order from few cells: plans on estimates, fetches what the plan rests on, and repeats. */
export class OrderFinder {
  /** The best plan that has only known legs. */
  #sure: Plan = [];
  #searches = 0;

  constructor(
    private readonly problem: Problem,
    private readonly survey: Survey,
  ) {}

  /** Undefined where a request failed before there was a whole plan. */
  async find(): Promise<Plan | undefined> {
    const { survey } = this;
    let plan = await this.#firstRound(this.#allowanceFor(FIRST_ROUND, NOTHING));
    if (survey.hasFailed) return undefined;
    for (const share of LATER_ROUNDS) {
      const isOpen = openQuestions(this.problem, survey, this.#sure).size > 0;
      const allowance = this.#allowanceFor(share, isOpen ? KEPT_FOR_UNPLANNED : NOTHING);
      if (survey.canFetch && allowance.requests > 0) plan = await this.#improve(plan, allowance);
    }
    for (let round = 0; round < MAX_ROUNDS_FOR_UNPLANNED && survey.canFetch; round++) {
      if (!(await this.#seekRoom())) break;
    }
    await this.#check(this.#sure, EFFORT.plan);
    return this.#sure;
  }

  /** A share of what is left, once a share of the whole is kept back. */
  #allowanceFor(share: Allowance, kept: Allowance): Allowance {
    const { left, source } = this.survey;
    return {
      units: Math.floor((left.units - source.units * kept.units) * share.units),
      requests: Math.ceil((left.requests - Math.floor(source.requests * kept.requests)) * share.requests),
    };
  }

  async #firstRound(allowance: Allowance): Promise<Plan> {
    const { estimates, left } = this.survey;
    const plan = await this.#solve(estimates.likely, [], EFFORT.plan);
    const most = { ...allowance, units: left.units * MOST_FOR_FIRST_PLAN };
    await this.#fetchAround(plan, groupsWithinUnits(this.#unknownIn(plan), most) ?? [], allowance);
    return plan;
  }

  async #improve(from: Plan, allowance: Allowance): Promise<Plan> {
    let plan = from;
    // A plan with more unknown legs than the round can fetch is made again, more warily.
    for (const caution of [0, 1.5, 3, 9]) {
      plan = await this.#solve(this.survey.estimates.cautious(caution), plan, EFFORT.plan);
      const needed = groupsOf(this.#unknownIn(plan), allowance.requests);
      if (unitsFor(needed) > allowance.units || needed.length > allowance.requests) continue;
      await this.#fetchAround(plan, needed, allowance);
      return plan;
    }
    await this.#fetchAround(plan, [], allowance);
    return plan;
  }

  /** Fetches the needed pairs, and as much of what else could make the plan better as the allowance takes. */
  async #fetchAround(plan: Plan, needed: Groups, allowance: Allowance): Promise<void> {
    const { survey } = this;
    const prospects = this.#prospectsOfRoom(plan);
    prospects.add(this.#unknownIn(plan), 0.5);
    const random = seeded(this.#searches);
    for (let draw = 0; draw < DRAWS; draw++) {
      const drawn = await this.#solve(survey.estimates.drawn(random), plan, EFFORT.draw);
      prospects.add(this.#unknownIn(drawn), 1 / DRAWS);
    }
    await survey.fetch(prospects.fill(needed, allowance));
    await this.#check(plan, EFFORT.check);
  }

  /** Fetches what could let an unplanned stop in. False where nothing could, or no units are left for it. */
  async #seekRoom(): Promise<boolean> {
    const { problem, survey } = this;
    if (unplannedIn(problem, this.#sure).length === 0) return false;
    const fuller = await this.#fullerPlan();
    const { units, requests } = survey.left;
    const needed = groupsWithinUnits(this.#unknownIn(fuller), { units, requests: 1 }) ?? [];
    // Only a plan that is in sight is worth more requests than were allowed.
    const allowance = {
      units: requests === 1 ? units : Math.ceil(units / 2),
      requests: Math.min(requests, 1),
    };
    const blocks = this.#prospectsOfRoom(this.#sure).fill(needed, allowance);
    await survey.fetch(blocks);
    await this.#check(this.#sure, EFFORT.check);
    await this.#check(fuller, EFFORT.check);
    return blocks.length > 0;
  }

  /** A plan that serves more stops than the sure one, on the least luck that allows it. Or else the sure one. */
  async #fullerPlan(): Promise<Plan> {
    for (const caution of [1, 0, -1.5]) {
      const plan = await this.#solve(this.survey.estimates.cautious(caution), this.#sure, EFFORT.check);
      if (served(plan) > served(this.#sure)) return plan;
    }
    return this.#sure;
  }

  #prospectsOfRoom(plan: Plan): Prospects {
    const prospects = new Prospects(this.survey.known.places);
    for (const pairs of openQuestions(this.problem, this.survey, plan).values()) {
      prospects.add(pairs, Math.max(1 / pairs.length, 1 / DRAWS));
    }
    return prospects;
  }

  /** Improves what the known times allow of the plan, and takes that if it beats the sure plan. */
  async #check(plan: Plan, effort: number): Promise<void> {
    const times = this.survey.known.realTimes();
    const checked = await this.#solve(times, plan, effort);
    if (isBetterPlan(this.problem, times, checked, this.#sure)) this.#sure = checked;
  }

  #solve(times: Times, from: Plan, effort: number): Promise<Plan> {
    const steps = usualSteps(this.problem) * effort;
    return solve(this.problem, times, {
      from,
      steps,
      seed: this.#searches++,
      pause: this.survey.source.pause,
    });
  }

  #unknownIn(plan: Plan): Pair[] {
    return this.survey.known.unknownOf(pairsOf(this.problem, plan));
  }
}
