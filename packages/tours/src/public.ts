// What `mcp-2gis/tours` exports.
export { ProblemError } from './check-problem.ts';
export { type Obstacle, obstaclesOf, type Rule } from './obstacles.ts';
export type {
  Break,
  Plan,
  Problem,
  Site,
  SolveOptions,
  Stop,
  Times,
  Tour,
  Vehicle,
  Visit,
  Window,
} from './problem.ts';
export { solve } from './solver/solve.ts';
export { type Halt, type Timetable, timetableOf } from './timetable.ts';
