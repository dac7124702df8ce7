// Works out plans from the rules alone, by trying everything, with none of the solver's code.
import type { Problem, Site, Tour, Vehicle, Visit } from '../src/problem.ts';

const SLACK = 1e-6;

type LegTime = (from: number, to: number, leavesAt: number) => number;
type Call = Site & { kind: 'stop' | 'pickup' | 'reload' | 'break'; stop?: number };

/** A tour as a driver is told to make it. */
export interface Stated {
  departure: number;
  /** How many visits and reloads come before the break. Absent for a tour without one. */
  breakAfter?: number;
  /** By default from the problem's times. It is not asked for the way from a place to itself. */
  legTime?: LegTime;
}

const vehicleOf = ({ vehicles }: Problem, tour: Tour) => vehicles[tour.vehicle] as Vehicle;

const legOf = ({ times }: Problem, from: number, to: number) =>
  from === to ? 0 : (times[from]?.[to] ?? Number.NaN);

/** The rule that the tour breaks whatever its times, if any. */
function faultOf(problem: Problem, tour: Tour): string | undefined {
  const vehicle = problem.vehicles[tour.vehicle];
  if (!vehicle || tour.visits.length === 0) return 'vehicle';
  for (const { stop: index, pickup, reload, alternative } of tour.visits) {
    const stop = problem.stops[index];
    if (!stop || (alternative !== undefined && (pickup || !stop.alternatives?.[alternative]))) return 'stop';
    const halves = tour.visits
      .filter((other) => other.stop === index)
      .map((other) => (other.pickup ? 'up' : 'down'));
    if (halves.join() !== (stop.pickup ? 'up,down' : 'down')) return 'pickup';
    if (stop.needs?.some((need) => !vehicle.skills?.includes(need))) return 'skills';
    if (![stop.vehicle ?? tour.vehicle].flat().includes(tour.vehicle)) return 'pin';
    if (reload && vehicle.reload === undefined) return 'reload';
  }
  return fits(problem, tour) ? undefined : 'capacity';
}

function fits(problem: Problem, tour: Tour): boolean {
  const { capacity = Infinity, volume = Infinity } = vehicleOf(problem, tour);
  const aboard = new Set<number>();
  const isWithin = () => {
    const stops = [...aboard].flatMap((index) => problem.stops[index] ?? []);
    const total = (measure: 'load' | 'volume') => stops.reduce((sum, stop) => sum + (stop[measure] ?? 0), 0);
    return total('load') <= capacity + 1e-9 && total('volume') <= volume + 1e-9;
  };
  return tour.visits.every((visit, position) => {
    const isLoading = position === 0 || visit.reload;
    for (const later of isLoading ? tour.visits.slice(position) : []) {
      if (later !== visit && later.reload) break;
      if (!problem.stops[later.stop]?.pickup) aboard.add(later.stop);
    }
    if (visit.pickup) aboard.add(visit.stop);
    if ((isLoading || visit.pickup) && !isWithin()) return false;
    if (!visit.pickup) aboard.delete(visit.stop);
    return true;
  });
}

function callsOf(problem: Problem, tour: Tour, breakAfter?: number): Call[] {
  const { start, reload: stay, break: pause } = vehicleOf(problem, tour);
  const calls = tour.visits.flatMap(({ stop, pickup, alternative = -1, reload }): Call[] => {
    const given = problem.stops[stop];
    const site = (pickup ? given?.pickup : (given?.alternatives?.[alternative] ?? given)) as Site;
    const call: Call = {
      kind: pickup ? 'pickup' : 'stop',
      stop,
      place: site.place,
      stay: site.stay,
      windows: site.windows,
    };
    return reload ? [{ kind: 'reload', place: start, stay }, call] : [call];
  });
  if (breakAfter === undefined || !pause) return calls;
  const place = calls[breakAfter - 1]?.place ?? start;
  return calls.toSpliced(breakAfter, 0, { kind: 'break', place, stay: pause.duration, windows: [pause] });
}

function follow(problem: Problem, vehicle: Vehicle, calls: Call[], departure: number, legTime?: LegTime) {
  const leg: LegTime = (from, to, at) =>
    from !== to && legTime ? legTime(from, to, at) : legOf(problem, from, to);
  const {
    earliest = 0,
    leaveBy = Infinity,
    latest = Infinity,
    maxDuration = Infinity,
    break: pause,
  } = vehicle;
  if (departure < earliest - SLACK || departure > leaveBy + SLACK) return 'earliest';
  let [here, clock, travel, wait] = [vehicle.start, departure, 0, 0];
  const halts = [];
  for (const { kind, stop, place, stay = 0, windows } of calls) {
    const way = leg(here, place, clock);
    if (!Number.isFinite(way)) return 'unreachable';
    const arrival = clock + way;
    let start = windows?.length ? Infinity : arrival;
    for (const window of windows ?? []) {
      if (arrival <= (window.latest ?? Infinity) + SLACK)
        start = Math.min(start, Math.max(arrival, window.earliest ?? arrival));
    }
    if (start === Infinity) return kind === 'break' ? 'break' : 'window';
    [here, clock, travel, wait] = [place, start + stay, travel + way, wait + start - arrival];
    halts.push({ kind, stop, place, travel: way, arrival, start, departure: clock });
  }
  const lastLeg = leg(here, vehicle.end ?? here, clock);
  const finish = clock + lastLeg;
  if (!Number.isFinite(lastLeg)) return 'unreachable';
  if (finish > latest + SLACK) return 'latest';
  if (finish - departure > maxDuration + SLACK) return 'maxDuration';
  const breakIsDue = pause?.latest ?? Infinity;
  if (breakIsDue >= earliest && finish > breakIsDue + SLACK && !calls.some(({ kind }) => kind === 'break'))
    return 'break';
  if (wait > SLACK && finish - departure > (vehicle.maxDurationWithWaiting ?? Infinity) + SLACK)
    return 'maxDurationWithWaiting';
  const cost =
    travel +
    lastLeg +
    (problem.minimise === 'travel'
      ? 0
      : 0.8 * wait + (problem.lateStartWeight ?? 0.1) * (departure - earliest));
  return { departure, halts, lastLeg, finish, travel: travel + lastLeg, wait, cost };
}

/** The times of a tour that is made as stated, or the name of a rule that it breaks. */
export const replay = (problem: Problem, tour: Tour, { departure, breakAfter, legTime }: Stated) =>
  faultOf(problem, tour) ??
  follow(problem, vehicleOf(problem, tour), callsOf(problem, tour, breakAfter), departure, legTime);

/** The best departure is at one end of the shift, or reaches some call at one end of a window without waiting. */
function departuresFor(
  problem: Problem,
  { start, earliest = 0, leaveBy = Infinity }: Vehicle,
  calls: Call[],
) {
  const departures = [earliest, leaveBy];
  let [here, elapsed] = [start, 0];
  for (const { place, stay = 0, windows = [] } of calls) {
    elapsed += legOf(problem, here, place);
    for (const window of windows)
      departures.push((window.earliest ?? -Infinity) - elapsed, (window.latest ?? Infinity) - elapsed);
    [here, elapsed] = [place, elapsed + stay];
  }
  return new Set(departures.filter((time) => Number.isFinite(time) && time >= earliest && time <= leaveBy));
}

/** The tour at its best departure, with its break at the best place. Undefined where it always breaks a rule. */
export function drive(problem: Problem, tour: Tour) {
  if (faultOf(problem, tour)) return undefined;
  const vehicle = vehicleOf(problem, tour);
  const hasBreak = vehicle.break && (vehicle.break.latest ?? Infinity) >= (vehicle.earliest ?? 0);
  const gaps = hasBreak ? [0, ...callsOf(problem, tour).map((_, index) => index + 1)] : [];
  const ways = [undefined, ...gaps].flatMap((breakAfter) => {
    const calls = callsOf(problem, tour, breakAfter);
    return [...departuresFor(problem, vehicle, calls)].map((departure) =>
      follow(problem, vehicle, calls, departure),
    );
  });
  const sooner = (a: number, b: number) => (problem.balance && Math.abs(a - b) > SLACK ? a - b : 0);
  return ways
    .filter((way) => typeof way !== 'string')
    .sort((a, b) => sooner(a.finish, b.finish) || a.cost - b.cost)[0];
}

/** Undefined for a plan that breaks a rule. `left` has the priorities of the unplanned stops, the highest first. */
export function judge(
  problem: Problem,
  tours: readonly Tour[],
  driveTour = (tour: Tour) => drive(problem, tour),
) {
  const driven = tours.flatMap((tour) => driveTour(tour) ?? []);
  const served = tours.flatMap(({ visits }) =>
    visits.filter(({ pickup }) => !pickup).map(({ stop }) => stop),
  );
  const isEachOnce = (items: number[]) => new Set(items).size === items.length;
  if (driven.length < tours.length || !isEachOnce(served) || !isEachOnce(tours.map(({ vehicle }) => vehicle)))
    return undefined;
  const total = (figure: 'travel' | 'wait' | 'cost') => driven.reduce((sum, tour) => sum + tour[figure], 0);
  const isDoor = (place: number, index: number, places: number[]) => place !== places[index - 1];
  return {
    served: served.length,
    left: leftOut(problem, tours)
      .map((stop) => problem.stops[stop]?.priority ?? 1)
      .sort((a, b) => b - a),
    travel: total('travel'),
    wait: total('wait'),
    cost: total('cost'),
    lastFinish: Math.max(0, ...driven.map(({ finish }) => finish)),
    doors: driven.flatMap(({ halts }) =>
      halts.flatMap(({ stop, place }) => (stop === undefined ? [] : place)).filter(isDoor),
    ).length,
  };
}

export function leftOut({ stops }: Problem, tours: readonly Tour[]) {
  const served = new Set(tours.flatMap(({ visits }) => visits.map(({ stop }) => stop)));
  return [...stops.keys()].filter((stop) => !served.has(stop));
}

/** Every plan that comes of putting the stop, at any of its sites, into any gap of any vehicle. */
export function plansWith(problem: Problem, tours: readonly Tour[], stop: number): Tour[][] {
  const { pickup, alternatives = [] } = problem.stops[stop] ?? {};
  const deliveries: Visit[] = [{ stop }, ...alternatives.map((_, alternative) => ({ stop, alternative }))];
  const upTo = (last: number) => Array.from({ length: last + 1 }, (_, gap) => gap);
  return [...problem.vehicles.keys()].flatMap((vehicle) => {
    const { visits = [] } = tours.find((tour) => tour.vehicle === vehicle) ?? {};
    const others = tours.filter((tour) => tour.vehicle !== vehicle);
    return upTo(visits.length).flatMap((gap) =>
      deliveries
        .map((delivery) => visits.toSpliced(gap, 0, delivery))
        .flatMap((longer) =>
          pickup ? upTo(gap).map((first) => longer.toSpliced(first, 0, { stop, pickup: true })) : [longer],
        )
        .map((longer) => [...others, { vehicle, visits: longer }]),
    );
  });
}

/** The tour with each set of reloads that makes its loads fit, and of which it could spare none. */
function withReloads(problem: Problem, tour: Tour): Tour[] {
  if (vehicleOf(problem, tour).reload === undefined) return [tour];
  const gaps = [...tour.visits.keys()].map((position) => 1 << position);
  const reloading = (set: number): Tour => ({
    ...tour,
    visits: tour.visits.map((visit, position) =>
      set & (1 << position) ? { ...visit, reload: true } : visit,
    ),
  });
  const holds = Array.from({ length: 1 << gaps.length }, (_, set) => fits(problem, reloading(set)));
  return [...holds.keys()]
    .filter((set) => holds[set] && !gaps.some((gap) => set & gap && holds[set - gap]))
    .map(reloading);
}

/** The figures of every plan that holds: every order of every choice of stops, shared among the vehicles in every way. */
export function everyPlan(problem: Problem) {
  const plans = problem.stops.reduce<Tour[][]>(
    (all, _, stop) => all.flatMap((tours) => [tours, ...plansWith(problem, tours, stop)]),
    [[]],
  );
  const known = new Map<string, ReturnType<typeof drive>[]>();
  const waysOf = (tour: Tour) => {
    const key = JSON.stringify(tour);
    if (!known.has(key))
      known.set(
        key,
        withReloads(problem, tour).map((each) => drive(problem, each)),
      );
    return (known.get(key) ?? []).filter((way) => way !== undefined);
  };
  const first = problem.balance ? 'finish' : 'cost';
  const bestWay = (tour: Tour) => waysOf(tour).sort((a, b) => a[first] - b[first])[0];
  return plans.flatMap((tours) => judge(problem, tours, bestWay) ?? []);
}
