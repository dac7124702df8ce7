import { formatPoint, type Point, routeLink } from '@mcp-2gis/geo';
import type { TimeWindow } from '@mcp-2gis/time';
import type { PlannedTour } from '@mcp-2gis/tours';
import { joinWords, words } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { localTime, secondsAfter } from '../time/clock.ts';
import { openingAt } from '../time/opening.ts';
import { nameStops, type StopInput } from './input.ts';
import type { Tour, TourStop } from './result.ts';
import type { FoundSite, FoundStop, FoundTrip } from './stops.ts';
import { spanOf } from './windows.ts';

type Halt = PlannedTour['halts'][number];

const POINTS_A_LINK = 10;

export const sumOf = <T>(items: readonly T[], figure: (item: T) => number): number =>
  items.reduce((total, item) => total + figure(item), 0);

function linksThrough(all: Point[], transport: string): string[] {
  const keys = all.map(formatPoint);
  const points = all.filter((_, index) => keys[index] !== keys[index - 1]);
  const legs = POINTS_A_LINK - 1;
  return Array.from({ length: Math.ceil((points.length - 1) / legs) }, (_, link) =>
    routeLink(points.slice(link * legs, link * legs + POINTS_A_LINK), transport),
  );
}

/** What the result repeats of a stop. */
export const orderOf = ({ id, any, load, volume }: StopInput) => ({ id, any, load, volume });

export function windowShown(
  context: CallContext,
  window: TimeWindow<Date> | undefined,
  where: Located,
): TourStop['window'] {
  const [earliest, latest] = [window?.earliest, window?.latest].map(
    (time) => time && localTime(context, time, where),
  );
  return window && { earliest, latest };
}

function siteOf(stops: readonly FoundStop[], { visit }: Halt): { stop?: FoundStop; site?: FoundSite } {
  const stop = visit && stops[visit.stop];
  return { stop, site: visit?.pickup ? stop?.pickup : stop?.sites[(visit?.alternative ?? -1) + 1] };
}

/** A tour as the result shows it. `stops` are those that the planner was given. */
export function describeTour(
  context: CallContext,
  { input, clock, vehicles }: FoundTrip,
  stops: readonly FoundStop[],
  { vehicle: index, halts, lastWay, departure, finish }: PlannedTour,
  number: number,
): Tour {
  const vehicle = vehicles[index];
  if (!vehicle) throw new Error('A tour has no vehicle');
  const { given, startsAt, endsAt } = vehicle;
  const instantAt = (seconds: number): Date => secondsAfter(clock.departure, seconds);
  const timeAt = (seconds: number, where: Located): string => localTime(context, instantAt(seconds), where);
  const passed = [startsAt];
  let isOnTimedLegs = true;

  const visits = halts.map((halt): TourStop => {
    const { kind, way, arrival, wait } = halt;
    const { stop, site } = siteOf(stops, halt);
    const located = site?.located ?? (kind === 'break' ? passed.at(-1) : undefined) ?? startsAt;
    passed.push(located);
    isOnTimedLegs &&= !way.isUntimed;
    const begins = arrival + wait;
    const window = site?.asked.find(
      (each) => spanOf(clock, each).earliest <= begins && begins <= spanOf(clock, each).latest,
    );
    const { open_until } = site?.item ? openingAt(context, site.item, instantAt(begins)) : {};
    return {
      index: stop?.index,
      action: kind === 'stop' ? undefined : kind,
      ...(stop && orderOf(stop.given)),
      place: located.place,
      travel_seconds: way.seconds,
      distance_meters: way.meters,
      untimed: way.isUntimed || undefined,
      arrival_time: timeAt(arrival, located),
      wait_seconds: wait,
      wait_until: wait > 0 ? timeAt(begins, located) : undefined,
      departure_time: timeAt(halt.departure, located),
      window: windowShown(context, window, located),
      window_unconfirmed: (!isOnTimedLegs && (window?.latest ?? open_until) !== undefined) || undefined,
      open_until,
    };
  });
  const legs = [...halts.map(({ way }) => way), lastWay];
  // Rounded, because 0.1 + 0.2 is a little more than 0.3.
  const totalOf = (figure: 'load' | 'volume'): number | undefined =>
    input.stops.some((stop) => stop[figure] !== undefined)
      ? Number(sumOf(visits, (visit) => (visit.action ? 0 : (visit[figure] ?? 0))).toPrecision(12))
      : undefined;
  if (endsAt) passed.push(endsAt);
  return {
    vehicle: number,
    vehicle_id: input.fleet && (given.id ?? String(number)),
    start: given.start && startsAt.place,
    end: given.end && endsAt?.place,
    departure_time: timeAt(departure, startsAt),
    arrival_time: timeAt(finish, passed.at(-1) ?? startsAt),
    untimed: lastWay.isUntimed || undefined,
    duration_seconds: finish - departure,
    travel_seconds: sumOf(legs, ({ seconds }) => seconds),
    wait_seconds: sumOf(halts, ({ wait }) => wait),
    distance_meters: sumOf(legs, ({ meters }) => meters),
    load: totalOf('load'),
    volume: totalOf('volume'),
    stops: visits,
    links: linksThrough(
      passed.map(({ point }) => point),
      input.transport,
    ),
  };
}

export function warnOfUnknownHours(
  context: CallContext,
  trip: FoundTrip,
  stops: readonly FoundStop[],
  tours: readonly PlannedTour[],
): void {
  const unknown = tours
    .flatMap(({ halts }) => halts)
    .flatMap((halt) => {
      const { stop, site } = siteOf(stops, halt);
      const begins = secondsAfter(trip.clock.departure, halt.arrival + halt.wait);
      const isUnknown =
        site?.item?.type === 'branch' && openingAt(context, site.item, begins).open === undefined;
      return stop && isUnknown ? [stop.index] : [];
    });
  if (unknown.length === 0) return;
  context.warn(
    'hours_unknown',
    words`2GIS has no opening hours for ${nameStops(trip.input, [...new Set(unknown)])}, so the plan does not know whether they are open.`,
  );
}

export function warnOfUntimedLegs(context: CallContext, { input }: FoundTrip, tours: readonly Tour[]): void {
  const visits = tours.flatMap(({ stops }) => stops);
  const indexesOf = (some: TourStop[]): number[] => [...new Set(some.flatMap(({ index }) => index ?? []))];
  const stops = indexesOf(visits.filter(({ untimed }) => untimed));
  const returning = tours.filter(
    (tour) => tour.untimed || tour.stops.some(({ untimed, action }) => untimed && action === 'reload'),
  );
  if (stops.length + returning.length === 0) return;
  const doubtful = indexesOf(visits.filter(({ window_unconfirmed }) => window_unconfirmed));
  const ways = [
    ...(stops.length > 0 ? [words`to ${nameStops(input, stops)}`] : []),
    ...(returning.length > 0
      ? [`back of vehicle ${returning.map(({ vehicle }) => vehicle).join(', ')}`]
      : []),
  ];
  const windows =
    doubtful.length > 0
      ? words` The windows or opening hours of ${nameStops(input, doubtful)} may be missed.`
      : '';
  context.warn(
    'legs_untimed',
    words`The limits on units or requests left the way ${joinWords(ways, ', and ')} timed for another hour than its own, so the times from there on may be off.${windows}`,
  );
}
