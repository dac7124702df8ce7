import {
  MAX_STOPS,
  MAX_VEHICLES,
  type Problem,
  type Site,
  type SolveOptions,
  type Stop,
  sitesOf,
  type Vehicle,
  type Window,
} from './problem.ts';

/** A pick-up and a delivery for every stop, and some alternatives. The travel times grow with its square. */
const MAX_SITES = 2.5 * MAX_STOPS;
const MAX_WINDOWS = 100;

/** Input that cannot be planned. `argument` is its path, such as `stops[3].place`. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly code = 'invalid_argument';

  constructor(
    readonly argument: string,
    complaint: string,
  ) {
    super(`${argument} ${complaint}`);
  }
}

export function refuse(path: string, expected: string, value: unknown): never {
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  const kind = Array.isArray(value) ? 'a list' : 'an object';
  throw new ProblemError(
    path,
    `must be ${expected}, not ${value && typeof value === 'object' ? kind : shown}.`,
  );
}

function checkObject(path: string, value: unknown): void {
  if (!value || typeof value !== 'object' || Array.isArray(value)) refuse(path, 'an object', value);
}

function checkList<T>(
  path: string,
  list: readonly T[],
  most: number,
  check: (path: string, item: T) => void,
): void {
  if (!Array.isArray(list)) refuse(path, 'a list', list);
  if (list.length > most)
    throw new ProblemError(path, `has ${list.length} entries, and the most is ${most}.`);
  for (const [index, item] of list.entries()) check(`${path}[${index}]`, item);
}

const KINDS = {
  amount: ['a finite number of 0 or more', (value) => value >= 0 && value < Infinity],
  limit: ['a number of 0 or more', (value) => value >= 0],
  finite: ['a finite number', Number.isFinite],
  opening: ['a number below Infinity', (value) => value < Infinity],
  closing: ['a number above -Infinity', (value) => value > -Infinity],
} satisfies Record<string, [string, (value: number) => boolean]>;

/** Checks those of the fields that are there. */
function checkNumbers<T>(path: string, owner: T, kinds: { [Field in keyof T]?: keyof typeof KINDS }): void {
  for (const field in kinds) {
    const value = owner[field];
    const [expected, holds] = KINDS[kinds[field] ?? 'finite'];
    if (value !== undefined && !(typeof value === 'number' && holds(value)))
      refuse(`${path}.${field}`, expected, value);
  }
}

function checkIndex(path: string, index: number, list: string, length: number): void {
  if (Number.isInteger(index) && index >= 0 && index < length) return;
  refuse(path, `an index into ${list}, which has ${length} entries`, index);
}

function checkWindow(path: string, window: Window): void {
  checkObject(path, window);
  checkNumbers(path, window, { earliest: 'opening', latest: 'closing' });
  const { earliest = -Infinity, latest = Infinity } = window;
  if (latest < earliest) refuse(`${path}.latest`, `${earliest}, its earliest, or later`, latest);
}

function checkSkills(path: string, skills: readonly string[] = []): void {
  checkList(path, skills, Infinity, (each, skill) => {
    if (typeof skill !== 'string' && typeof skill !== 'number') refuse(each, 'a string', skill);
  });
}

function checkSite(path: string, site: Site, { times }: Problem): void {
  checkObject(path, site);
  checkIndex(`${path}.place`, site.place, 'times', times.length);
  // Further fields are the caller's own, but these two would pass for a window that is kept.
  const stray = ['earliest', 'latest'].find((field) => field in site);
  if (stray && !site.windows)
    throw new ProblemError(
      `${path}.${stray}`,
      'belongs in its windows, as in windows: [{ earliest, latest }].',
    );
  checkNumbers(path, site, { stay: 'amount' });
  checkList(`${path}.windows`, site.windows ?? [], MAX_WINDOWS, checkWindow);
}

function checkStop(path: string, stop: Stop, problem: Problem): void {
  checkSite(path, stop, problem);
  checkNumbers(path, stop, { load: 'amount', volume: 'amount', priority: 'finite' });
  checkSkills(`${path}.needs`, stop.needs);
  if (stop.pickup !== undefined) checkSite(`${path}.pickup`, stop.pickup, problem);
  checkList(`${path}.alternatives`, stop.alternatives ?? [], Infinity, (each, site) =>
    checkSite(each, site, problem),
  );
  for (const index of stop.vehicle === undefined ? [] : [stop.vehicle].flat()) {
    checkIndex(`${path}.vehicle`, index, 'vehicles', problem.vehicles.length);
  }
}

function checkVehicle(path: string, vehicle: Vehicle, { times }: Problem): void {
  checkObject(path, vehicle);
  checkIndex(`${path}.start`, vehicle.start, 'times', times.length);
  if (vehicle.end !== undefined) checkIndex(`${path}.end`, vehicle.end, 'times', times.length);
  checkNumbers(path, vehicle, {
    capacity: 'limit',
    volume: 'limit',
    earliest: 'finite',
    leaveBy: 'closing',
    maxDuration: 'limit',
    maxDurationWithWaiting: 'limit',
    reload: 'amount',
  });
  const { earliest = 0, latest, leaveBy = earliest } = vehicle;
  checkWindow(path, { earliest, latest });
  if (leaveBy < earliest) refuse(`${path}.leaveBy`, `${earliest}, its earliest, or later`, leaveBy);
  checkSkills(`${path}.skills`, vehicle.skills);
  if (vehicle.break === undefined) return;
  checkWindow(`${path}.break`, vehicle.break);
  checkNumbers(`${path}.break`, { duration: vehicle.break.duration ?? null }, { duration: 'amount' });
}

/** The travel times themselves are checked as they are read. */
export function checkProblem(problem: Problem): void {
  checkObject('The problem', problem);
  const { times, vehicles, stops, minimise = 'cost' } = problem;
  checkNumbers('problem', problem, { lateStartWeight: 'amount' });
  if (!Array.isArray(times)) refuse('times', 'a list of rows', times);
  checkList('stops', stops, MAX_STOPS, checkObject);
  checkList('vehicles', vehicles, MAX_VEHICLES, (path, vehicle) => checkVehicle(path, vehicle, problem));
  checkList('stops', stops, MAX_STOPS, (path, stop) => checkStop(path, stop, problem));
  const sites = stops.flatMap(sitesOf).length;
  if (sites > MAX_SITES) {
    throw new ProblemError(
      'stops',
      `has ${sites} sites with its pick-ups and alternatives, and the most is ${MAX_SITES}.`,
    );
  }
  if ('minimize' in problem) throw new ProblemError('minimize', 'is spelt minimise.');
  if (minimise !== 'cost' && minimise !== 'travel') refuse('minimise', '"cost" or "travel"', minimise);
}

export function checkOptions(options: SolveOptions, { vehicles, stops }: Problem): void {
  checkObject('options', options);
  checkNumbers('options', options, { seconds: 'amount', steps: 'amount', seed: 'finite' });
  if (options.seconds !== undefined && options.steps !== undefined) {
    throw new ProblemError('options.steps', 'cannot be given together with seconds.');
  }
  checkList('options.from', options.from ?? [], MAX_VEHICLES, (path, tour) => {
    checkObject(path, tour);
    checkIndex(`${path}.vehicle`, tour.vehicle, 'vehicles', vehicles.length);
    checkList(`${path}.visits`, tour.visits, 2 * MAX_STOPS, (each, visit) => {
      checkObject(each, visit);
      checkIndex(`${each}.stop`, visit.stop, 'stops', stops.length);
    });
  });
}
