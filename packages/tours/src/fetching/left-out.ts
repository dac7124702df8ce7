import { type Obstacle, obstaclesOf, type Rule, roomIn } from '../obstacles.ts';
import { at, type Plan, type Problem, range, sitesOf, type Tour } from '../problem.ts';
import type { TourLeg } from './blocks.ts';
import { leastOf } from './estimates.ts';
import type { Fetcher } from './fetcher.ts';
import { planOf, type Rules } from './rules.ts';
import type { StatedTour } from './sure-plan.ts';
import { type DatedTour, datedAbout, type TourTimer } from './timed-tours.ts';
import { TimesByHour } from './times-by-hour.ts';

export interface LeftOut {
  stop: number;
  /** `unfetched` where it would most likely fit, but its legs could not be fetched. */
  rule: Rule | 'unfetched';
  /** The rule would keep it out even if it were the only stop. */
  evenAlone: boolean;
  /** With `window`: it is that of the pick-up. */
  isAtPickup?: boolean;
  /** It might fit after all, by legs that were not fetched. */
  isDoubtful: boolean;
}

export interface Found {
  tours: StatedTour[];
  leftOut: LeftOut[];
  /** False where the fetching ended before any plan had all its legs. */
  isWhole: boolean;
}

/** For a stop that might fit, so many gaps are looked at, the nearest first. */
const GAPS_A_STOP = 60;
const MOST_STOPS_IN_QUESTION = 40;

/** A window that keeps a stop out is its pick-up's, where it would do so without any at the delivery. */
async function obstaclesBySite(
  problem: Problem,
  plan: Plan,
): Promise<(Obstacle & Pick<LeftOut, 'isAtPickup'>)[]> {
  const obstacles = await obstaclesOf(problem, plan);
  const unplanned = obstacles.flatMap(({ stop, rule }) =>
    rule === 'window' &&
    at(problem.stops, stop).pickup?.windows?.some(({ latest = Infinity }) => latest < Infinity)
      ? stop
      : [],
  );
  if (unplanned.length === 0) return obstacles;
  const stops = problem.stops.map((stop, index) =>
    unplanned.includes(index) ? { ...stop, windows: undefined } : stop,
  );
  const still = await obstaclesOf({ ...problem, stops }, { ...plan, unplanned });
  return obstacles.map((each) => ({
    ...each,
    isAtPickup: still.some(
      ({ stop, rule, evenAlone }) => stop === each.stop && rule === 'window' && evenAlone === each.evenAlone,
    ),
  }));
}

/** The stops that no plan can have, however short the way to them. */
export async function neverFitting(rules: Rules, places: number): Promise<LeftOut[]> {
  const noWay = new Float32Array(places);
  const obstacles = await obstaclesBySite(
    { ...rules, times: range(places).map(() => noWay) },
    planOf(rules, []),
  );
  // Only waiting is the worse for a short way.
  return obstacles.flatMap(({ rule, ...rest }) =>
    rule && rule !== 'maxDurationWithWaiting' ? { ...rest, rule, evenAlone: true, isDoubtful: false } : [],
  );
}

/** Why the plan has no room for each stop: by what is certain, then by what is likely, then by what is safe. */
export async function whyLeftOut(
  rules: Rules,
  fetcher: Fetcher,
  tours: readonly DatedTour[],
): Promise<LeftOut[]> {
  const plan = planOf(rules, tours);
  if (plan.unplanned.length === 0) return [];
  const byHour = new TimesByHour(rules, fetcher, tours);
  const reasons = new Map<number, LeftOut>();
  // Where the fetching ran its course, a stop that seems to fit was too close a thing.
  const cautions = fetcher.isCutShort ? [0] : [0, 1, 5, 25];
  const outlooks = [() => byHour.hopeful(), ...cautions.map((caution) => () => byHour.cautious(caution))];
  for (const [doubt, times] of outlooks.entries()) {
    const unplanned = plan.unplanned.filter((stop) => !reasons.has(stop));
    if (unplanned.length === 0) break;
    for (const { rule, ...rest } of await obstaclesBySite(
      { ...rules, times: await times() },
      { ...plan, unplanned },
    ))
      if (rule) reasons.set(rest.stop, { ...rest, rule, isDoubtful: doubt > 0 });
  }
  return plan.unplanned.map(
    (stop) => reasons.get(stop) ?? { stop, rule: 'unfetched', evenAlone: false, isDoubtful: true },
  );
}

/** For each unplanned stop that might fit into a gap of the plan, the legs that would tell. */
export async function openQuestions(
  timer: TourTimer,
  fetcher: Fetcher,
  tours: readonly DatedTour[],
): Promise<TourLeg[][]> {
  const { rules } = timer;
  const plan = planOf(rules, tours);
  if (plan.unplanned.length === 0) return [];
  const times = await new TimesByHour(rules, fetcher, tours).hopeful();
  const roomFor = await roomIn({ ...rules, times }, tours);
  const open: { stop: number; cheapest: Tour }[] = [];
  await timer.inTurns(plan.unplanned, (stop) => {
    const cheapest = open.length < MOST_STOPS_IN_QUESTION && roomFor(stop);
    if (cheapest) open.push({ stop, cheapest });
  });
  const idle = range(rules.vehicles.length)
    .filter((vehicle) => !tours.some((tour) => tour.vehicle === vehicle))
    .map((vehicle) => datedAbout(rules, { vehicle, visits: [] }));
  const gaps = [...tours, ...idle.slice(0, GAPS_A_STOP / 4)].flatMap((tour) =>
    range(tour.visits.length + 1).map((position) => {
      const before = rules.stops[tour.visits[position - 1]?.stop ?? -1];
      return { tour, position, place: before?.place ?? at(rules.vehicles, tour.vehicle).start };
    }),
  );
  return timer.inTurns(open, ({ stop, cheapest }) => {
    const { place, pickup } = at(rules.stops, stop);
    const visits = pickup ? [{ stop, pickup: true as const }, { stop }] : [{ stop }];
    const nearest = leastOf(
      gaps.map((gap) => fetcher.fetched.distance(gap.place, place)),
      GAPS_A_STOP,
    ).map((gap) => {
      const { tour, position } = at(gaps, gap);
      return { vehicle: tour.vehicle, visits: tour.visits.toSpliced(position, 0, ...visits) };
    });
    const own = new Set(sitesOf(at(rules.stops, stop)).map((site) => site.place));
    return [cheapest, ...nearest].flatMap((longer) => {
      const dated = datedAbout(
        rules,
        longer,
        tours.find(({ vehicle }) => vehicle === longer.vehicle),
      );
      const { timetable, legs } = timer.timed(dated, ({ from, to }) => ({
        seconds: at(at(times, from), to),
      }));
      const isOpen = (leg: TourLeg): boolean =>
        (own.has(leg.from) || own.has(leg.to)) && !fetcher.fetched.isTimed(leg);
      return timetable ? legs.filter(isOpen) : [];
    });
  });
}
