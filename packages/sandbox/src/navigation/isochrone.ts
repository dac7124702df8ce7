import { between, metresBetween, type Point } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import { json, NavigationRejection, type Reply } from '../http/reply.ts';
import { Planner, totalsOf } from '../transit/planner.ts';
import { world } from '../world/world.ts';
import { startTimeOf } from './limits.ts';
import { Network } from './network.ts';
import { congestionFor } from './traffic.ts';
import { metresPerSecond, secondsAlong, secondsOffRoad, type Travel } from './travel.ts';
import { zoneAround } from './zone.ts';

export interface IsochroneRequest {
  start: Point;
  durations: number[];
  transport?: 'driving' | 'walking' | 'bicycle' | 'public_transport';
  public_transport_types?: string[];
  start_time?: string;
  reverse?: boolean;
  detailing?: number;
  detailed_response?: boolean;
}

const SAMPLE_METRES = 25;
const MAX_OFF_ROAD_METRES = 320;
// Yards are slower than streets, and cannot be crossed in a straight line.
const OFF_ROAD_PACE = 0.6;
/** A route by car to the edge of 2GIS's isochrone was measured to take 14 to 52% longer. */
const CAR_OPTIMISM = 1.35;

const shoreDistances = new WeakMap<Point, number>();

/** How far one can stray from the road at a node: not over water. */
function roomAround(node: Point): number {
  const metres =
    shoreDistances.get(node) ??
    world.waters
      .flat()
      .reduce((least, shore) => Math.min(least, metresBetween(node, shore)), MAX_OFF_ROAD_METRES);
  shoreDistances.set(node, metres);
  return metres;
}

/** Points along every road within reach, each with the time at which it is reached. */
function timedPoints(network: Network, starts: [Point, number][], travel: Travel, reverse?: boolean) {
  const arrivals = network.explore(starts, (edge) => secondsAlong(travel, edge), reverse);
  return network.steps(reverse).flatMap(({ from, to, edge }) => {
    const entered = arrivals.get(from)?.cost;
    if (entered === undefined) return [];
    const count = Math.ceil(edge.metres / SAMPLE_METRES);
    return Array.from({ length: count }, (_, i) => ({
      centre: between(from, to, i / count),
      room: Math.min(roomAround(from), roomAround(to)),
      seconds: entered + (secondsAlong(travel, edge) * i) / count,
    }));
  });
}

/** The stops that a ride reaches, each with the time that it takes. With no line in service there are none. */
function timedStops(
  { start, public_transport_types }: IsochroneRequest,
  departure: number,
): [Point, number][] {
  return new Planner([start], public_transport_types)
    .alightings(start, departure)
    .flat()
    .map(([stop, journey]) => [stop.point, totalsOf(journey).duration]);
}

export function buildIsochrone(request: IsochroneRequest, _plan: Plan, now: Date): Reply {
  const { start, durations, transport = 'driving', detailing = 0.3, detailed_response: detailed } = request;
  const byTransit = transport === 'public_transport';
  if (byTransit && request.reverse)
    throw new NavigationRejection(422, 'reverse is not supported for public_transport');
  const mode = byTransit ? 'walking' : transport;
  const departure = startTimeOf(request.start_time, now);
  const congestion = congestionFor(request.start_time ? 'statistics' : 'jam', start, now, departure);
  const network = new Network(mode);
  const node = network.attach(start);
  const starts = byTransit ? timedStops(request, departure) : [];
  if (node) starts.push([node, secondsOffRoad(mode, metresBetween(start, node))]);
  const reached = timedPoints(network, starts, { transport: mode, congestion }, request.reverse);
  const pace = metresPerSecond(mode, 'street') * OFF_ROAD_PACE;

  const zones = durations
    .toSorted((a, b) => b - a)
    .map((duration) => {
      const discs = reached
        .map(({ centre, room, seconds }) => ({
          centre,
          radius: Math.min(room, (duration * (mode === 'driving' ? CAR_OPTIMISM : 1) - seconds) * pace),
        }))
        .filter(({ radius }) => radius >= 0);
      const geometry = discs.length > 0 ? zoneAround(start, discs, 30 + 100 * detailing) : undefined;
      const details = detailed && { status: geometry ? 'OK' : 'build_error', transport };
      return { duration, geometry, start_point: start, attract_points: node ? [node] : [], ...details };
    });
  const built = zones.filter((zone) => zone.geometry);
  const partial = detailed && built.length < zones.length;
  return json(200, {
    isochrones: detailed ? zones : built,
    format: 'wkt',
    transport,
    status: built.length === 0 ? 'build_error' : partial ? 'partial_success' : 'OK',
    generation_time: 0,
  });
}
