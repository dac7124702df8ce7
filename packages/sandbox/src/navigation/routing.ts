import { metresBetween, type Point } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import { json, NavigationRejection, type Reply } from '../http/reply.ts';
import { idOf } from '../world/ids.ts';
import { ClosedGround, type Exclusion } from './exclusions.ts';
import { checkDemoDistance } from './limits.ts';
import { lineString, maneuversOf } from './maneuvers.ts';
import { Network } from './network.ts';
import { withAlternatives } from './paths.ts';
import { zonesOf } from './permits.ts';
import { phrasesFor, shownDistance, shownDuration } from './phrases.ts';
import { paymentsOf, tollPointsOf } from './tolls.ts';
import { congestionFor } from './traffic.ts';
import {
  costOf,
  MODES,
  measure,
  roadTypesOf,
  type Step,
  sumOver,
  type Transport,
  type Travel,
  type Truck,
} from './travel.ts';

export interface RouteRequest {
  points: (Point & { type?: 'stop' | 'walking' | 'pref'; start?: boolean })[];
  transport?: Transport;
  route_mode?: 'fastest' | 'shortest';
  traffic_mode?: 'jam' | 'statistics';
  output?: 'detailed' | 'summary';
  locale?: string;
  alternative?: number;
  filters?: string[];
  utc?: number;
  need_payment_info?: boolean;
  exclude?: Exclusion[];
  params?: { truck?: Truck & { pass_zone_pass_ids?: number[] } };
}

interface Stop {
  given: RouteRequest['points'][number];
  node: Point;
}

interface Trip {
  start: Stop;
  vias: Stop[];
  finish: Stop;
}

const WALKING_POINTS = 5;
const MANY_ALTERNATIVES: Transport[] = ['driving', 'taxi', 'motorcycle'];
const PRICED_TOLLS: Transport[] = ['driving', 'taxi'];

function checkLimits({ points, transport = 'driving', alternative = 1 }: RouteRequest, plan: Plan): void {
  checkDemoDistance(points, plan);
  if (transport === 'walking' && points.length > WALKING_POINTS) {
    throw new NavigationRejection(422, `points must NOT have more than ${WALKING_POINTS} items`);
  }
  if (alternative > 2 && !MANY_ALTERNATIVES.includes(transport)) {
    throw new NavigationRejection(422, 'alternative must be <= 2');
  }
}

/** Only `pref` points are passed through. The others are candidates for the one start and the one finish. */
function possibleTrips(stops: Stop[]): Trip[] {
  const isVia = (stop: Stop, index: number) =>
    stop.given.type === 'pref' && index > 0 && index < stops.length - 1;
  const vias = stops.filter(isVia);
  const ends = stops.filter((stop) => !vias.includes(stop));
  const starts = ends.filter(({ given }, index) => given.start ?? index === 0);
  const finishes = ends.filter((stop) => !starts.includes(stop));
  return starts.flatMap((start) => finishes.map((finish) => ({ start, vias, finish })));
}

const stopsOf = ({ start, vias, finish }: Trip) => [start, ...vias, finish];

function travelOf(request: RouteRequest, now: Date): Travel {
  const { points, transport = 'driving', route_mode, traffic_mode = 'jam', utc } = request;
  const mode = route_mode === 'shortest' ? route_mode : traffic_mode;
  return { transport, congestion: congestionFor(mode, points[0] as Point, now, utc) };
}

function routeOf(request: RouteRequest, trip: Trip, steps: Step[], now: Date): object {
  const { transport = 'driving', route_mode, traffic_mode = 'jam', filters } = request;
  const { start, vias, finish } = trip;
  const onFoot = transport === 'walking';
  const travel = travelOf(request, now);
  const links = metresBetween(start.given, start.node) + metresBetween(finish.node, finish.given);
  const { distance: length, duration } = measure(travel, steps, links);
  if (request.output === 'summary') return { length, duration };

  const phrases = phrasesFor(request.locale, start.node);
  const { routeType } = MODES[transport];
  const roadTypes = [...new Set(steps.flatMap(({ edge }) => roadTypesOf(edge, transport)))];
  const priced = request.need_payment_info && PRICED_TOLLS.includes(transport);
  return {
    id: idOf('route', lineString(steps.map((step) => step.to))),
    route_id: `sandbox/${routeType}/${now.getTime() / 1000}`,
    type: routeType,
    algorithm: phrases.algorithms[route_mode === 'shortest' || onFoot ? 'shortest' : traffic_mode],
    total_distance: length,
    total_duration: duration,
    ui_total_distance: shownDistance(length, phrases),
    ui_total_duration: shownDuration(duration, phrases),
    begin_pedestrian_path: { geometry: { selection: lineString([start.given, start.node]) } },
    end_pedestrian_path: { geometry: { selection: lineString([finish.node, finish.given]) } },
    maneuvers: maneuversOf(steps, travel, phrases),
    // As in 2GIS's replies, even the "original" point is already on the road.
    waypoints: stopsOf(trip).map((stop) => ({
      original_point: stop.node,
      projected_point: stop.node,
      transit: vias.includes(stop),
    })),
    reliability: 0,
    filter_road_types: roadTypes.length > 0 ? roadTypes : undefined,
    requested_filters: filters,
    result_filters: filters?.filter((filter) => !roadTypes.includes(filter)),
    total_payments: priced ? paymentsOf(steps) : undefined,
    route_points: roadTypes.includes('toll_road') ? tollPointsOf(steps) : undefined,
    are_locked_roads_ignored: (!onFoot && steps.some(({ edge }) => edge.closed)) || undefined,
    ...(transport === 'truck' && {
      features: { truck: 'full' },
      ...zonesOf(steps, request.params?.truck?.pass_zone_pass_ids),
    }),
  };
}

export function buildRoute(request: RouteRequest, plan: Plan, now: Date): Reply {
  checkLimits(request, plan);
  const failure = (status: string) =>
    json(200, { type: 'error', status, message: null, query: request, result: null });
  const closed = new ClosedGround(request.exclude);
  if (request.points.some((point) => closed.holds(point))) return failure('POINT_EXCLUDED');
  const network = new Network(request.transport ?? 'driving', request.params?.truck, closed);
  const stops = request.points.flatMap((given) => {
    const node = network.attach(given);
    return node ? { given, node } : [];
  });
  if (stops.length < request.points.length) return failure('ATTRACT_FAIL');

  const cost = costOf(travelOf(request, now), request.route_mode === 'shortest', request.filters);
  const [best] = possibleTrips(stops)
    .flatMap((trip) => {
      const nodes = stopsOf(trip).map((stop) => stop.node);
      const steps = network.path(nodes, cost);
      return steps ? { trip, nodes, steps } : [];
    })
    .sort((a, b) => sumOver(a.steps, cost) - sumOver(b.steps, cost));
  if (!best) return failure('ROUTE_DOES_NOT_EXISTS');

  const paths = withAlternatives(network, best.nodes, best.steps, cost, request.alternative ?? 1);
  const result = paths.map((steps) => routeOf(request, best.trip, steps, now));
  return json(200, { type: 'result', status: 'OK', message: null, query: request, result });
}
