import { between, metresBetween, type Point } from '../geometry.ts';
import { json, type Reply } from '../http/reply.ts';
import { Network } from './network.ts';
import { metresPerSecond, secondsAlong, secondsOffRoad, type Transport } from './travel.ts';
import { zoneAround } from './zone.ts';

export interface IsochroneRequest {
  start: Point;
  durations: number[];
  transport?: 'driving' | 'walking' | 'bicycle' | 'public_transport';
  reverse?: boolean;
  detailing?: number;
  detailed_response?: boolean;
}

const SAMPLE_METRES = 25;
const MAX_OFF_ROAD_METRES = 320;
// Yards are slower than streets, and cannot be crossed in a straight line.
const OFF_ROAD_PACE = 0.6;

/** Spots along every road within reach, each with the time at which it is reached. */
function timedSpots(network: Network, node: Point, transport: Transport, reverse?: boolean) {
  const arrivals = network.explore(node, (edge) => secondsAlong(transport, edge), reverse);
  return network.steps(reverse).flatMap(({ from, to, edge }) => {
    const entered = arrivals.get(from)?.cost;
    if (entered === undefined) return [];
    const count = Math.ceil(edge.metres / SAMPLE_METRES);
    return Array.from({ length: count }, (_, i) => ({
      centre: between(from, to, i / count),
      seconds: entered + (secondsAlong(transport, edge) * i) / count,
    }));
  });
}

export function buildIsochrone(request: IsochroneRequest): Reply {
  const { start, durations, transport = 'driving', detailing = 0.3, detailed_response: detailed } = request;
  // With no line in service, 2GIS answers a transit request with the walking zone.
  const mode = transport === 'public_transport' ? 'walking' : transport;
  const network = new Network(mode);
  const node = network.attach(start);
  const spots = node ? timedSpots(network, node, mode, request.reverse) : [];
  const toRoad = node ? secondsOffRoad(mode, metresBetween(start, node)) : 0;
  const pace = metresPerSecond(mode, 'street') * OFF_ROAD_PACE;

  const zones = durations
    .toSorted((a, b) => b - a)
    .map((duration) => {
      const discs = spots
        .map(({ centre, seconds }) => ({
          centre,
          radius: Math.min(MAX_OFF_ROAD_METRES, (duration - toRoad - seconds) * pace),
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
