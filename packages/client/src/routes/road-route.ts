import type { Point } from '@mcp-2gis/geo';
import { Fault } from '@mcp-2gis/upstream/failures';
import type { ApiContext, CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { shorten } from '../places/place.ts';
import { noRoute } from './no-route.ts';
import { type RouteOptions, type Transport, trafficModeOf, warnOfMissingMeasures } from './options.ts';
import { joinLines, type RoadRoute, type Route, type RouteSummary, type Routes, type Step } from './route.ts';
import { warnOfSnap } from './snapping.ts';
import { tollOf } from './toll.ts';
import { streetsSettingApart } from './via.ts';

type RoadOptions = RouteOptions & { transport: Exclude<Transport, 'public_transport'> };

/** The best route, then the alternatives that were asked for. */
export async function findRoadRoutes(
  context: ApiContext<'buildRoute'>,
  points: readonly Located[],
  options: RoadOptions,
  departure: Date | undefined,
): Promise<Routes> {
  const { transport, alternatives = 0, truck } = options;
  const isOnFoot = transport === 'walking';
  const pedestrian = isOnFoot && options.include_steps ? { use_instructions: true } : undefined;
  const isStatistical = trafficModeOf(options, departure) === 'statistics';
  const reply = await context.api.buildRoute({
    body: {
      // Several `stop` points would be alternative entrances. Only `pref` makes a route pass through.
      points: points.map(({ point }, index) => ({
        lat: point.lat,
        lon: point.lon,
        type: index > 0 && index < points.length - 1 ? 'pref' : isOnFoot ? 'walking' : 'stop',
      })),
      transport,
      route_mode: options.route_mode,
      traffic_mode: isStatistical ? 'statistics' : undefined,
      utc: isStatistical && departure ? Math.floor(departure.getTime() / 1000) : undefined,
      filters: options.avoid,
      need_payment_info: transport === 'driving' || transport === 'taxi' || undefined,
      output: 'detailed',
      alternative: alternatives,
      locale: options.locale?.navigation,
      params: pedestrian || truck ? { pedestrian, truck } : undefined,
    },
  });
  if (reply?.status !== 'OK') throw noRoute(points, transport, reply?.status ?? 'NO_CONTENT', reply?.message);
  if (!reply.result) throw new Fault('upstream_malformed', '2GIS reported a route and did not send it.');
  const shown = reply.result.slice(0, alternatives + 1);
  const [best, ...others] = shown;
  if (!best) throw noRoute(points, transport, 'ROUTE_NOT_FOUND');

  const routeOf = (route: RoadRoute): Route => {
    const summary = summaryOf(route, shown, options);
    return {
      summary,
      line: () => lineOf(route),
      steps: () => stepsOf(route),
      warn() {
        warnOfSnaps(context, points, route);
        warnOfLimits(context, route, summary, options);
      },
    };
  };
  return [routeOf(best), ...others.map(routeOf)];
}

function summaryOf(route: RoadRoute, all: readonly RoadRoute[], { avoid = [] }: RouteOptions): RouteSummary {
  const toll = tollOf(route);
  // A filter is only a preference. The reply lists the kinds of road used, and the filters that held.
  const notAvoided = avoid.filter(
    (kind) =>
      (kind === 'toll_road' && toll) ||
      route.filter_road_types?.includes(kind) ||
      route.result_filters?.includes(kind) === false,
  );
  return {
    distance_meters: route.total_distance,
    duration_seconds: route.total_duration,
    via: streetsSettingApart(route, all),
    toll,
    not_avoided: notAvoided.length > 0 ? notAvoided : undefined,
  };
}

function lineOf({ begin_pedestrian_path, maneuvers = [], end_pedestrian_path }: RoadRoute): Point[] {
  const road = maneuvers.flatMap(({ outcoming_path }) => outcoming_path?.geometry ?? []);
  return joinLines([begin_pedestrian_path?.geometry ?? [], road, end_pedestrian_path?.geometry ?? []].flat());
}

function warnOfSnaps(context: CallContext, points: readonly Located[], { waypoints = [] }: RoadRoute): void {
  // How via points show among the waypoints is not documented, so their order counts only where all are there.
  const ends = points.map((_, index) => (index === 0 ? waypoints[0] : undefined));
  const matched = waypoints.length === points.length ? waypoints : ends.with(-1, waypoints.slice(1).at(-1));
  for (const [index, { point }] of points.entries()) {
    warnOfSnap(context, point, matched[index]?.projected_point ?? matched[index]?.original_point);
  }
}

function warnOfLimits(
  context: CallContext,
  route: RoadRoute,
  { toll, not_avoided }: RouteSummary,
  options: RouteOptions,
): void {
  if (not_avoided) {
    context.warn(
      'avoid_not_met',
      `2GIS could not avoid ${not_avoided.join(', ')} on a route: see its not_avoided.`,
    );
  }
  if (toll && toll.cost === undefined) {
    context.warn('toll_price_unknown', 'A route uses a toll road, and 2GIS gave no price.');
  }
  if (route.are_locked_roads_ignored) {
    context.warn('closed_road', '2GIS ignored road closures for a route, so it may use a closed road.');
  }
  if (options.transport !== 'truck') return;
  warnOfMissingMeasures(context, options);
  if ((route.features?.truck ?? 'full') !== 'full') {
    context.warn('truck_limits_partial', "2GIS could not apply the truck's limits to the whole route.");
  }
  if (route.are_truck_pass_zones_ignored) {
    context.warn(
      'truck_permit_zones',
      'Zones that need a truck permit were ignored, so the route may enter one.',
    );
  }
}

function stepsOf({ maneuvers }: RoadRoute): Step[] | undefined {
  return maneuvers?.map(({ comment, outcoming_path: path }) => {
    const street = path?.names?.join(', ');
    return {
      instruction: shorten(comment),
      street: street && !comment?.includes(street) ? shorten(street) : undefined,
      distance_meters: path?.distance,
      duration_seconds: path?.duration,
      start: () => joinLines(path?.geometry ?? [])[0],
    };
  });
}
