import { metresBetween, type Point } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import { json, NavigationRejection, type Reply } from '../http/reply.ts';
import { Planner, totalsOf } from '../transit/planner.ts';
import { hashOf } from '../world/ids.ts';
import { ClosedGround, type Exclusion } from './exclusions.ts';
import { checkDemoDistance, spansOver, startTimeOf } from './limits.ts';
import { Network, stepsTo } from './network.ts';
import { congestionFor, type TrafficMode } from './traffic.ts';
import { costOf, measure, type Totals, type Transport, type Truck } from './travel.ts';

export interface MatrixRequest {
  points: Point[];
  sources: number[];
  targets: number[];
  transport?: Transport | 'public_transport';
  type?: TrafficMode;
  start_time?: string;
  filters?: string[];
  exclude?: Exclusion[];
  truck_params?: Truck;
  public_transport_params?: { transport?: string[] };
}

/** From a source to the function that gives each of its cells: the totals, or a failure's status. */
type Rows = (source: Point) => (target: Point) => Totals | string;

const DEMO_SIDE = 10;
const MAX_KILOMETRES = 2000;

function checkLimits({ points, sources, targets }: MatrixRequest, plan: Plan): void {
  if ([...sources, ...targets].some((index) => index >= points.length)) {
    throw new NavigationRejection(422, 'sources and targets must be indexes into points');
  }
  if (plan === 'demo' && Math.max(sources.length, targets.length) > DEMO_SIDE) {
    throw new NavigationRejection(
      403,
      `permissible dimension of the matrix is exceeded (src x trg): ${DEMO_SIDE}x${DEMO_SIDE}`,
    );
  }
  checkDemoDistance(points, plan);
  if (spansOver(points, MAX_KILOMETRES)) {
    throw new NavigationRejection(422, `excessive distance between points, max (km): ${MAX_KILOMETRES}`);
  }
}

function roadRows(request: MatrixRequest, transport: Transport, departure: number, now: Date): Rows {
  const { points, type = 'jam', filters, truck_params } = request;
  const closed = new ClosedGround(request.exclude);
  const network = new Network(transport, truck_params, closed);
  const nodes = new Map(points.map((point) => [point, network.attach(point)]));
  return (source) => {
    const start = nodes.get(source);
    if (!start) return () => 'ATTRACT_FAIL';
    const travel = { transport, congestion: congestionFor(type, source, now, departure) };
    const arrivals = network.explore([[start, 0]], costOf(travel, type === 'shortest', filters));
    return (target) => {
      const goal = nodes.get(target);
      if (!goal) return 'ATTRACT_FAIL';
      if (closed.holds(source) || closed.holds(target)) return 'POINT_EXCLUDED';
      const steps = stepsTo(arrivals, goal);
      if (!steps) return 'ROUTE_DOES_NOT_EXISTS';
      return measure(travel, steps, metresBetween(source, start) + metresBetween(goal, target));
    };
  };
}

function transitRows({ points, public_transport_params }: MatrixRequest, departure: number): Rows {
  const planner = new Planner(points, public_transport_params?.transport);
  return (source) => {
    const journeysTo = planner.from(source, departure);
    return (target) => {
      if (!planner.covers(source) || !planner.covers(target)) return 'ATTRACT_FAIL';
      const [best] = journeysTo(target);
      return best ? totalsOf(best) : 'ROUTE_NOT_FOUND';
    };
  };
}

export function buildMatrix(request: MatrixRequest, plan: Plan, now: Date): Reply {
  checkLimits(request, plan);
  const { points, sources, targets, transport = 'driving' } = request;
  const departure = startTimeOf(request.start_time, now);
  const rowOf =
    transport === 'public_transport'
      ? transitRows(request, departure)
      : roadRows(request, transport, departure, now);
  const routes = sources.flatMap((source_id) => {
    const cellOf = rowOf(points[source_id] as Point);
    return targets.map((target_id) => {
      const cell = cellOf(points[target_id] as Point);
      const outcome =
        typeof cell === 'string' ? { status: cell, distance: 0, duration: 0 } : { status: 'OK', ...cell };
      return { source_id, target_id, ...outcome };
    });
  });
  // 2GIS promises no order, so a client must not be able to lean on one.
  const place = (cell: object) => hashOf(JSON.stringify(cell));
  return json(200, { generation_time: 0, routes: routes.sort((a, b) => place(a) - place(b)) });
}
