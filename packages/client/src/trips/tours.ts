import { formatPoint, type Point, routeLink } from '@mcp-2gis/geo';
import type { PlannedTour } from '@mcp-2gis/tours';
import type { CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { localTime, secondsAfter } from '../time/clock.ts';
import { openingAt } from '../time/opening.ts';
import { nameStops } from './input.ts';
import type { Tour } from './result.ts';
import type { FoundStop, FoundTrip } from './stops.ts';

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

const openingOf = (context: CallContext, { item }: Located, instant: Date) =>
  item && openingAt(context, item, instant);

/** A tour as the result shows it. */
export function describeTour(
  context: CallContext,
  { input, departure, start, end }: FoundTrip,
  { visits, lastLeg, finish }: PlannedTour<FoundStop>,
  vehicle: number,
): Tour {
  const timeAt = (seconds: number, where: Located): string =>
    localTime(context, secondsAfter(departure, seconds), where);
  const places = [start, ...visits.map(({ stop }) => stop.located), ...(end ? [end] : [])];
  const legs = [...visits, lastLeg];
  const hasLoads = input.stops.some(({ load }) => load !== undefined);
  return {
    vehicle,
    departure_time: timeAt(0, start),
    arrival_time: timeAt(finish, places.at(-1) ?? start),
    duration_seconds: finish,
    travel_seconds: sumOf(legs, ({ seconds }) => seconds),
    wait_seconds: sumOf(visits, ({ wait }) => wait),
    distance_meters: sumOf(legs, ({ meters }) => meters),
    // Rounded, because 0.1 + 0.2 is a little more than 0.3.
    load: hasLoads ? Number(sumOf(visits, ({ stop }) => stop.load).toPrecision(12)) : undefined,
    stops: visits.map(({ stop: { index, id, located }, ...visit }) => ({
      index,
      id,
      place: located.place,
      travel_seconds: visit.seconds,
      distance_meters: visit.meters,
      arrival_time: timeAt(visit.arrival, located),
      wait_seconds: visit.wait,
      departure_time: timeAt(visit.departure, located),
      open_until: openingOf(context, located, secondsAfter(departure, visit.arrival + visit.wait))
        ?.open_until,
    })),
    links: linksThrough(
      places.map(({ point }) => point),
      input.transport,
    ),
  };
}

export function warnOfUnknownHours(
  context: CallContext,
  trip: FoundTrip,
  tours: PlannedTour<FoundStop>[],
): void {
  const unknown = tours
    .flatMap(({ visits }) => visits)
    .filter(({ stop: { located }, arrival, wait }) => {
      const opening = openingOf(context, located, secondsAfter(trip.departure, arrival + wait));
      return located.item?.type === 'branch' && opening?.open === undefined;
    })
    .map(({ stop }) => stop.index);
  if (unknown.length === 0) return;
  context.warn(
    'hours_unknown',
    `2GIS has no opening hours for ${nameStops(trip.input, unknown)}, so the plan does not know whether they are open.`,
  );
}
