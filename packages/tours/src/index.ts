export { budgetsFor, isSmallTrip, placesWithin, type TripKind } from './fetching/budget.ts';
export type { LeftOut } from './fetching/left-out.ts';
export { type PlannedTour, type PlannedTrip, planTours } from './fetching/plan-tours.ts';
export { hasDeadlines, lateStartWeightOf, type Rules } from './fetching/rules.ts';
export type { Block, Budget, Cell, Source } from './fetching/source.ts';
export {
  MAX_VEHICLES,
  type Site,
  type Stop,
  sitesOf,
  type Tour,
  type Vehicle,
  type Window,
} from './problem.ts';
export { solve } from './solver/solve.ts';
