import type { Point } from '@mcp-2gis/geo';
import { Fault } from '@mcp-2gis/upstream/failures';
import type { ApiContext, CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { shorten } from '../places/place.ts';
import { noRoute } from './no-route.ts';
import { type RouteOptions, type Transport, trafficModeOf, warnOfMissingMeasures } from './options.ts';
import { checkPermits } from './restrictions/permits.ts';
import { exclusionsOf, isEnteredBy } from './restrictions/shapes.ts';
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
  const { transport, alternatives = 0, avoid_areas } = options;
  const { permits, ...measures } = options.truck ?? {};
  const truck = options.truck && { ...measures, pass_zone_pass_ids: permits?.map(({ id }) => id) };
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
      exclude: exclusionsOf(avoid_areas),
      need_payment_info: transport === 'driving' || transport === 'taxi' || undefined,
      output: 'detailed',
      alternative: alternatives,
      locale: options.locale?.navigation,
      params: pedestrian || truck ? { pedestrian, truck } : undefined,
    },
  });
  if (reply?.status !== 'OK') throw noRoute(points, options, reply?.status ?? 'NO_CONTENT', reply?.message);
  if (!reply.result) throw new Fault('upstream_malformed', '2GIS reported a route and did not send it.');
  const shown = reply.result.slice(0, alternatives + 1);
  const [best, ...others] = shown;
  if (!best) throw noRoute(points, options, 'ROUTE_NOT_FOUND');

  const routeOf = async (route: RoadRoute): Promise<Route> => {
    const permitCheck = await checkPermits(route, permits, options.permitList);
    const summary = { ...summaryOf(route, shown, options), zones_without_permit: permitCheck.zones };
    return {
      summary,
      line: () => lineOf(route),
      steps: () => stepsOf(route),
      warn() {
        warnOfSnaps(context, points, route);
        warnOfLimits(context, route, summary, options);
        permitCheck.warn(context);
      },
    };
  };
  return Promise.all([routeOf(best), ...others.map(routeOf)]);
}

function summaryOf(route: RoadRoute, all: readonly RoadRoute[], options: RouteOptions): RouteSummary {
  const { avoid = [], avoid_areas = [] } = options;
  const toll = tollOf(route);
  // A filter is only a preference. The reply lists the kinds of road used, and the filters that held.
  const kinds = avoid.filter(
    (kind) =>
      (kind === 'toll_road' && toll) ||
      route.filter_road_types?.includes(kind) ||
      route.result_filters?.includes(kind) === false,
  );
  // 2GIS does not say whether it kept out of an area, so its line is tested.
  const road = avoid_areas.length > 0 ? joinLines(roadOf(route)) : [];
  const notAvoided = [
    ...kinds,
    ...avoid_areas.filter((area) => isEnteredBy(area, road)).map(({ name }) => name),
  ];
  return {
    distance_meters: route.total_distance,
    duration_seconds: route.total_duration,
    via: streetsSettingApart(route, all),
    toll,
    not_avoided: notAvoided.length > 0 ? notAvoided : undefined,
  };
}

const roadOf = ({ maneuvers = [] }: RoadRoute): { selection: string }[] =>
  maneuvers.flatMap(({ outcoming_path }) => outcoming_path?.geometry ?? []);

function lineOf(route: RoadRoute): Point[] {
  const { begin_pedestrian_path: begin, end_pedestrian_path: end } = route;
  return joinLines([begin?.geometry ?? [], roadOf(route), end?.geometry ?? []].flat());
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
  if (options.avoid_areas && roadOf(route).length === 0) {
    context.warn(
      'avoid_unconfirmed',
      '2GIS sent no line for a route, so nothing shows that it keeps out of the areas.',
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
