import { distanceMeters } from '@mcp-2gis/geo';
import type { TimeReading } from '@mcp-2gis/time';
import { Refusal } from '@mcp-2gis/upstream/failures';
import type { Need } from '@mcp-2gis/upstream/types';
import type { CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { needOfAtMost } from '../spending/needs.ts';
import { departureOf, instantAt, localTime, secondsAfter } from '../time/clock.ts';
import { floorToMinute, latestDeparture, MAX_TRIALS } from './latest-departure.ts';
import { type Asked, type RouteOptions, trafficModeOf } from './options.ts';
import { findRoadRoutes } from './road-route.ts';
import type { Route, Routes, RoutesContext } from './route.ts';
import { findTransitRoutes } from './transit-route.ts';

export type JourneyOptions = RouteOptions & { departure_time?: TimeReading; arrive_by?: TimeReading };

export interface Journey {
  routes: Routes;
  /** The time that the routes were built for. Undefined is now. */
  departure?: Date;
  /** Local times, where the caller gave one. */
  timesOf(route: Route): { departure_time?: string; arrival_time?: string };
}

/** A slow guess, so that the first departure tried is likely to be on time. */
function guessSeconds(meters: number, transport: string): number {
  if (transport === 'public_transport') return 1200 + meters / 4;
  // Roads are quicker out of town.
  const inTown = Math.min(meters, 10_000);
  return inTown / 7 + (meters - inTown) / 12;
}

function findRoutes(
  context: RoutesContext,
  points: readonly Located[],
  options: RouteOptions,
  departure: Date | undefined,
): Promise<Routes> {
  const { transport } = options;
  return transport === 'public_transport'
    ? findTransitRoutes(context, points, options, departure)
    : findRoadRoutes(context, points, { ...options, transport }, departure);
}

function noJourneyInTime(
  context: RoutesContext,
  points: readonly Located[],
  departure: Date,
  seconds: number,
): Refusal {
  const [leaves, arrives] = [points[0], points.at(-1)].map(
    (place, index) => place && localTime(context, secondsAfter(departure, index * seconds), place),
  );
  return new Refusal(
    'route_not_found',
    `No journey by public transport was found that arrives in time. Leaving at ${leaves}, it arrives at ${arrives}.`,
    'Try an earlier departure_time, or another transport such as taxi.',
  );
}

async function findRoutesArrivingBy(
  context: RoutesContext,
  points: readonly Located[],
  options: RouteOptions,
  deadline: Date,
): Promise<{ routes: Routes; departure: Date }> {
  const seconds = deadline.getTime() / 1000;
  if (trafficModeOf(options, deadline) === 'none') {
    const routes = await findRoutes(context, points, options, undefined);
    return {
      routes,
      departure: new Date(floorToMinute(seconds - routes[0].summary.duration_seconds) * 1000),
    };
  }
  const meters = points.reduce(
    (sum, { point }, i) => sum + distanceMeters(point, points[i - 1]?.point ?? point),
    0,
  );
  const found = await latestDeparture(seconds, guessSeconds(meters, options.transport), async (departure) => {
    const result = await findRoutes(context, points, options, new Date(departure * 1000));
    return { departure, duration: result[0].summary.duration_seconds, result };
  });
  if (options.transport === 'public_transport') {
    // A journey by timetable cannot be moved to an earlier time.
    const departure = new Date(found.tried * 1000);
    const [first, ...others] = found.result.filter(
      ({ summary }) => found.tried + summary.duration_seconds <= seconds,
    );
    if (first) return { routes: [first, ...others], departure };
    throw noJourneyInTime(context, points, departure, found.duration);
  }
  if (!found.isConfirmed) {
    context.warn(
      'departure_estimated',
      'Every departure tried was late, so this earlier one is an estimate. To confirm it, call again with it as departure_time.',
    );
  }
  return { routes: found.result, departure: new Date(found.departure * 1000) };
}

/** For `context.reserve`. A truck may need the list of permits. */
export const journeyNeed = (context: CallContext, { arrive_by, transport }: Asked<JourneyOptions>): Need =>
  needOfAtMost(context, 'routing', (arrive_by ? MAX_TRIALS : 1) + (transport === 'truck' ? 1 : 0));

/** The one way to a route, so that a map's legend and `build_route` always agree. */
export async function findJourney(
  context: RoutesContext,
  points: readonly Located[],
  options: JourneyOptions,
): Promise<Journey> {
  const [start, finish] = [points[0], points.at(-1)];
  if (!start || !finish) throw new Error('A journey needs points');
  const deadline = options.arrive_by && instantAt(context, options.arrive_by, finish);
  const asked = departureOf(context, options.departure_time, start);
  const { routes, departure } = deadline
    ? await findRoutesArrivingBy(context, points, options, deadline)
    : { routes: await findRoutes(context, points, options, asked), departure: asked };

  for (const route of routes) {
    route.warn();
    context.onFetched?.({ kind: 'route', route });
  }
  if (deadline && departure && departure < context.now()) {
    context.warn(
      'too_late',
      'The departure that would arrive in time has already passed. For the earliest arrival, use departure_time: now.',
    );
  }
  const leaving = departure ?? (options.departure_time && context.now());
  return {
    routes,
    departure,
    timesOf({ summary: { duration_seconds } }) {
      if (!leaving) return {};
      // A slower alternative has to leave earlier.
      const latest = deadline && new Date(floorToMinute(deadline.getTime() / 1000 - duration_seconds) * 1000);
      const own = latest && latest < leaving ? latest : leaving;
      return {
        departure_time: localTime(context, own, start),
        arrival_time: localTime(context, secondsAfter(own, duration_seconds), finish),
      };
    },
  };
}
