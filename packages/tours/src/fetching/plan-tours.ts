import { at, type Plan, type Problem, type Stop, unplannedIn } from '../problem.ts';
import { solve } from '../solver/solve.ts';
import { timetableOf, type Visit } from '../timetable.ts';
import { OrderFinder } from './best-order.ts';
import { blocksOfAll } from './blocks.ts';
import { keepOrder } from './given-order.ts';
import { type Known, type Leg, pairsOf, unitsOf } from './known.ts';
import { type Source, Survey } from './survey.ts';
import { openQuestions, type Reason, whyNever, whyNoRoom } from './unplanned.ts';

export interface PlannedTour<Each> {
  /** Each with the leg that leads to it. */
  visits: (Visit<Each> & Leg)[];
  /** From the last stop to the end. With no end it has no length. */
  lastLeg: Leg;
  finish: number;
}

export interface Unplanned<Each> {
  stop: Each;
  reason: Reason;
  /** It might fit after all, by legs that could not be fetched. */
  isDoubtful: boolean;
}

export interface Outcome<Each> {
  tours: PlannedTour<Each>[];
  unplanned: Unplanned<Each>[];
}

type Found = { plan: Plan; unplanned: Unplanned<number>[] } | undefined;

async function findBestOrder(problem: Problem, survey: Survey): Promise<Found> {
  const { stops, start, end } = problem;
  const places = stops.map(({ place }) => place);
  const whole = {
    sources: [...new Set([start, ...places])],
    targets: [...new Set(end === undefined ? places : [...places, end])],
  };
  let plan: Plan | undefined;
  if (unitsOf(whole) <= survey.left.units) {
    const isOnePlace = new Set([...whole.sources, ...whole.targets]).size === 1;
    await survey.fetch(isOnePlace ? [] : blocksOfAll(whole));
    if (!survey.hasFailed)
      plan = await solve(problem, survey.known.realTimes(), { pause: survey.source.pause });
  } else {
    await survey.testReach([...new Set([...whole.sources, ...whole.targets])]);
    if (!survey.hasFailed) plan = await new OrderFinder(problem, survey).find();
  }
  return plan && { plan, unplanned: explain(problem, survey, plan) };
}

function explain(problem: Problem, survey: Survey, plan: Plan): Unplanned<number>[] {
  const questions = openQuestions(problem, survey, plan);
  return unplannedIn(problem, plan).map((stop) => ({
    stop,
    reason: whyNoRoom(problem, survey, plan, stop),
    isDoubtful: questions.has(stop),
  }));
}

async function followGivenOrder(problem: Problem, survey: Survey): Promise<Found> {
  const found = await keepOrder(problem, survey);
  const unplanned = [...(found?.skipped ?? [])].map(([stop, reason]) => ({
    stop,
    reason,
    isDoubtful: false,
  }));
  return found && { plan: found.plan, unplanned };
}

function timed<Each extends Stop>(
  problem: Problem<Each>,
  known: Known,
  tour: readonly number[],
): PlannedTour<Each> {
  const { visits, finish } = timetableOf(problem, known.realTimes(), tour);
  const legs = pairsOf(problem, [tour]).map(([from, to]) => {
    const leg = known.leg(from, to);
    if (!leg) throw new Error('A plan has a leg that was never fetched');
    return leg;
  });
  return {
    visits: visits.map((visit, index) => ({ ...visit, ...at(legs, index) })),
    lastLeg: legs[visits.length] ?? { seconds: 0, meters: 0 },
    finish,
  };
}

/**
 * Plans the stops on travel times from the source, fetching only those that matter. Every leg of the outcome
 * is a fetched one. Undefined where a request failed before there was any plan to give.
 */
export async function planTours<Each extends Stop>(
  given: Problem<Each>,
  source: Source,
  keepsOrder = false,
): Promise<Outcome<Each> | undefined> {
  const never = given.stops.flatMap((stop) => {
    const reason = whyNever(given, stop);
    return reason ? [{ stop, reason, isDoubtful: false }] : [];
  });
  const problem = { ...given, stops: given.stops.filter((stop) => !whyNever(given, stop)) };
  if (problem.stops.length === 0) return { tours: [], unplanned: never };

  const survey = new Survey(source);
  const found = await (keepsOrder ? followGivenOrder : findBestOrder)(problem, survey);
  if (!found) return undefined;
  return {
    tours: found.plan.map((tour) => timed(problem, survey.known, tour)),
    unplanned: [
      ...never,
      ...found.unplanned.map((each) => ({ ...each, stop: at(problem.stops, each.stop) })),
    ],
  };
}
