import type { Rule } from '../obstacles.ts';
import { at, range, siteOf, type Visit } from '../problem.ts';
import { timetableOf } from '../timetable.ts';
import type { TourLeg } from './blocks.ts';
import { timeMoreExactly } from './exact-times.ts';
import type { Fetcher } from './fetcher.ts';
import type { Found } from './left-out.ts';
import { hasDeadlines, type Rules } from './rules.ts';
import type { StatedTour } from './sure-plan.ts';
import { datedAbout, type TimedTour, TourTimer } from './timed-tours.ts';

/** Where stops may be skipped, the first round leaves this share of the requests for the legs round them. */
const KEPT_FOR_SKIPS = 0.4;
const LEGS_IN_A_LATER_REQUEST = 4;
const LIMITS = ['maxDurationWithWaiting', 'break', 'maxDuration', 'latest', 'earliest'] as const;

interface Walk {
  tour: TimedTour | undefined;
  /** For each stop that was skipped, the tour that would have had it. */
  skipped: Map<number, TimedTour>;
}

/** The ways to add a stop: with each of its sites, and with a reload before it or without. */
function additionsOf({ stops, vehicles }: Rules, stop: number, isFirst: boolean): Visit[][] {
  const { pickup, alternatives = [] } = at(stops, stop);
  const direct = [undefined, ...range(alternatives.length)].map((alternative): Visit[] => [
    ...(pickup ? [{ stop, pickup: true as const }] : []),
    { stop, alternative },
  ]);
  if (isFirst || at(vehicles, 0).reload === undefined) return direct;
  return [...direct, ...direct.map((visits) => visits.with(0, { ...at(visits, 0), reload: true }))];
}

/** Goes from stop to stop, and skips each one that does not fit. `deadEnds` have no way to the end. */
function walk(
  timer: TourTimer,
  fetcher: Fetcher,
  never: ReadonlySet<number>,
  deadEnds: readonly number[] = [],
): Walk {
  const { rules } = timer;
  const { end } = at(rules.vehicles, 0);
  const secondsOf = (leg: TourLeg): number =>
    fetcher.fetched.timingOf(leg)?.seconds ?? timer.expectedSeconds(leg);
  const result: Walk = { tour: undefined, skipped: new Map() };
  for (const stop of range(rules.stops.length).filter((each) => !never.has(each))) {
    const { tour } = result;
    const options = additionsOf(rules, stop, !tour).map((more) => {
      const dated = datedAbout(rules, { vehicle: 0, visits: [...(tour?.visits ?? []), ...more] }, tour);
      const { place } = siteOf(rules, at(more, more.length - 1));
      // With no direct way to the end, a later stop may still lead there.
      const isExcused = (leg: TourLeg): boolean =>
        leg.to === end && leg.from === place && !deadEnds.includes(stop);
      const timed = timer.timed(dated, (leg) => ({
        seconds: isExcused(leg) && secondsOf(leg) === Infinity ? 0 : secondsOf(leg),
      }));
      const [last, next] = [at(timed.legs, timed.legs.length - 1), rules.stops[stop + 1]];
      const onward = next
        ? secondsOf({ ...last, from: place, to: next.place }) - (timed.timetable?.lastLeg ?? 0)
        : 0;
      const reloads = more.some(({ reload }) => reload);
      return { timed, reloads, cost: (timed.timetable?.cost ?? 0) + (onward < Infinity ? onward : 0) };
    });
    const [best] = options
      .filter(({ timed }) => timed.timetable)
      .sort((a, b) => Number(a.reloads) - Number(b.reloads) || a.cost - b.cost);
    if (best) result.tour = best.timed;
    else
      result.skipped.set(
        stop,
        at(options, at(rules.vehicles, 0).reload === undefined ? 0 : options.length - 1).timed,
      );
  }
  const [lastVisit, lastLeg] = [result.tour?.visits.at(-1), result.tour?.legs.at(-1)];
  const isStranded = lastVisit && lastLeg && secondsOf(lastLeg) === Infinity;
  return isStranded ? walk(timer, fetcher, never, [...deadEnds, lastVisit.stop]) : result;
}

/** The legs that the tour has, and those that a stop was skipped for. */
function legsOf(timer: TourTimer, { tour, skipped }: Walk): TourLeg[] {
  const blamed = [...skipped].flatMap(([stop, tried]) => {
    const { place, pickup } = at(timer.rules.stops, stop);
    const own = tried.legs.filter(
      ({ from, to }, index) =>
        index >= tried.legs.length - 3 && [from, to].some((end) => end === place || end === pickup?.place),
    );
    const holdsWithout = (free: readonly TourLeg[]): boolean =>
      timetableOf(
        { ...timer.rules, times: [] },
        tried,
        tried.legs.map((leg) => (free.includes(leg) ? 0 : leg.way.seconds)),
      ) !== undefined;
    if (!holdsWithout(own)) return [];
    return holdsWithout(own.filter(({ from }) => from === place))
      ? own
      : own.filter(({ from }) => from !== place);
  });
  return [...(tour?.legs ?? []), ...blamed];
}

/** The first rule without which the tour would hold. */
function ruleBrokenBy(rules: Rules, tried: TimedTour): Rule {
  const seconds = tried.legs.map(({ way }) => way.seconds);
  const holdsWithout = (limits: readonly (typeof LIMITS)[number][], stops = rules.stops): boolean => {
    const vehicle = {
      ...at(rules.vehicles, 0),
      ...Object.fromEntries(limits.map((limit) => [limit, undefined])),
    };
    return timetableOf({ ...rules, stops, vehicles: [vehicle], times: [] }, tried, seconds) !== undefined;
  };
  if (seconds.includes(Infinity)) return 'unreachable';
  const timeless = rules.stops.map(({ place, load, volume, pickup, alternatives }) => ({
    ...{ place, load, volume },
    pickup: pickup && { place: pickup.place },
    alternatives: alternatives?.map((site) => ({ place: site.place })),
  }));
  if (!holdsWithout(LIMITS, timeless)) return 'capacity';
  return LIMITS.find((_, index) => holdsWithout(LIMITS.slice(0, index + 1))) ?? 'window';
}

/** One tour in the order given, fetching only the legs that it needs. */
export async function keepOrder(rules: Rules, fetcher: Fetcher, never: ReadonlySet<number>): Promise<Found> {
  const timer = new TourTimer(rules, fetcher);
  const { fetched, left, source } = fetcher;
  const untimed = (): TourLeg[] =>
    legsOf(timer, walk(timer, fetcher, never)).filter((leg) => !fetched.isTimed(leg));
  // Enough to settle every stop with single cells, should the estimates mislead at each turn.
  const lastResort = 2 * rules.stops.length;
  async function fetchWhatIsUntimed(firstRequests: number): Promise<void> {
    for (let requests = firstRequests; fetcher.canFetch; requests = 0) {
      await source.pause?.();
      const budget = {
        units: left.units - lastResort,
        requests: requests || Math.ceil(untimed().length / LEGS_IN_A_LATER_REQUEST),
      };
      const most = requests ? { ...budget, requests: left.requests } : undefined;
      if (!(await fetcher.sweep(untimed, { budget, most }))) return;
    }
  }
  await fetchWhatIsUntimed(Math.ceil(left.requests * (1 - (hasDeadlines(rules) ? KEPT_FOR_SKIPS : 0.1))));
  const { tour: first } = walk(timer, fetcher, never);
  const spare = { ...left, units: left.units - lastResort };
  if (first && fetcher.canFetch && (await timeMoreExactly(timer, fetcher, [first], spare)))
    await fetchWhatIsUntimed(0);

  const { tour, skipped } = walk(timer, fetcher, never);
  // Where the fetching was cut short, the tour is the part of it that has its legs.
  const parts = range(tour?.visits.length ?? 0).map(
    (dropped) => tour?.visits.slice(0, tour.visits.length - dropped) ?? [],
  );
  const stated = (visits: readonly Visit[]): StatedTour =>
    timer.stated(datedAbout(rules, { vehicle: 0, visits }, tour));
  const kept = parts.find((visits) => !visits.at(-1)?.pickup && stated(visits).timetable) ?? [];
  const lost = (tour?.visits.slice(kept.length) ?? []).filter(({ pickup }) => !pickup);
  return {
    tours: kept.length > 0 ? [stated(kept)] : [],
    leftOut: [
      ...[...skipped].map(([stop, tried]) => ({ stop, rule: ruleBrokenBy(rules, tried) })),
      ...lost.map(({ stop }) => ({ stop, rule: 'unfetched' as const })),
    ].map((each) => ({ ...each, evenAlone: false, isDoubtful: each.rule === 'unfetched' })),
    isWhole: lost.length === 0,
  };
}
