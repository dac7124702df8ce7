export { allowancesFor, placesWithin, type TripKind } from './fetching/allowance.ts';
export type { Allowance } from './fetching/blocks.ts';
export type { Cell } from './fetching/known.ts';
export { type Outcome, type PlannedTour, planTours, type Unplanned } from './fetching/plan-tours.ts';
export type { Source } from './fetching/survey.ts';
export { ANY_TIME, hasDeadlines, type Plan, type Problem, type Stop, type Window } from './problem.ts';
export { solve } from './solver/solve.ts';
