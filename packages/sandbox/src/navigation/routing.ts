import { metresBetween, type Point } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import { HttpRefusal, json, type Reply } from '../http/reply.ts';
import { idOf } from '../world/ids.ts';
import { world } from '../world/world.ts';
import { lineString, maneuversOf, sumOver } from './maneuvers.ts';
import { type Cost, Network } from './network.ts';
import { withAlternatives } from './paths.ts';
import { PHRASES, type Phrases, shownDistance, shownDuration } from './phrases.ts';
import { MODES, type Step, secondsAlong, secondsOffRoad, type Transport } from './travel.ts';

export interface RouteRequest {
  points: (Point & { type?: 'stop' | 'walking' | 'pref'; start?: boolean })[];
  transport?: Transport;
  route_mode?: 'fastest' | 'shortest';
  traffic_mode?: 'jam' | 'statistics';
  output?: 'detailed' | 'summary';
  locale?: string;
  alternative?: number;
  filters?: string[];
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

const DEMO_KILOMETRES = 50;
const WALKING_POINTS = 5;
const MANY_ALTERNATIVES: Transport[] = ['driving', 'taxi', 'motorcycle'];
const FILTERED_PENALTY = 20;

function checkLimits({ points, transport = 'driving', alternative = 1 }: RouteRequest, plan: Plan): void {
  if (
    plan === 'demo' &&
    points.some((a) => points.some((b) => metresBetween(a, b) > DEMO_KILOMETRES * 1000))
  ) {
    throw new HttpRefusal(
      403,
      `excessive distance between points for demo-keys, max (km): ${DEMO_KILOMETRES}`,
    );
  }
  if (transport === 'walking' && points.length > WALKING_POINTS) {
    throw new HttpRefusal(422, `points must NOT have more than ${WALKING_POINTS} items`);
  }
  if (alternative > 2 && !MANY_ALTERNATIVES.includes(transport)) {
    throw new HttpRefusal(422, 'alternative must be <= 2');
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

function costOf({ transport = 'driving', route_mode, filters }: RouteRequest): Cost {
  return (edge) =>
    (route_mode === 'shortest' ? edge.metres : secondsAlong(transport, edge)) *
    (filters?.includes(edge.kind) ? FILTERED_PENALTY : 1);
}

function phrasesFor(locale: string | undefined, start: Point): Phrases {
  const town = world.towns.reduce((a, b) =>
    metresBetween(start, a.point) < metresBetween(start, b.point) ? a : b,
  );
  return (locale ?? town.language) === 'ru' ? PHRASES.ru : PHRASES.en;
}

function routeOf(request: RouteRequest, trip: Trip, steps: Step[], now: Date): object {
  const { transport = 'driving', route_mode, traffic_mode = 'jam', filters } = request;
  const { start, vias, finish } = trip;
  const onFoot = transport === 'walking';
  const links = onFoot
    ? metresBetween(start.given, start.node) + metresBetween(finish.node, finish.given)
    : 0;
  const length = Math.round(links + sumOver(steps, (edge) => edge.metres));
  const duration = Math.round(
    secondsOffRoad(transport, links) + sumOver(steps, (edge) => secondsAlong(transport, edge)),
  );
  if (request.output === 'summary') return { length, duration };

  const phrases = phrasesFor(request.locale, start.node);
  const { routeType } = MODES[transport];
  const roadTypes: string[] = steps.some(({ edge }) => edge.kind === 'highway') ? ['highway'] : [];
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
    maneuvers: maneuversOf(steps, transport, phrases),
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
    ...(transport === 'truck' && { features: { truck: 'full' }, are_truck_pass_zones_ignored: false }),
  };
}

export function buildRoute(request: RouteRequest, plan: Plan, now: Date): Reply {
  checkLimits(request, plan);
  const failure = (status: string) =>
    json(200, { type: 'error', status, message: null, query: request, result: null });
  const network = new Network(request.transport ?? 'driving');
  const stops = request.points.flatMap((given) => {
    const node = network.attach(given);
    return node ? { given, node } : [];
  });
  if (stops.length < request.points.length) return failure('ATTRACT_FAIL');

  const cost = costOf(request);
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
