import { consecutive, type Point } from '../geometry.ts';
import type { Plan } from '../http/keys.ts';
import { json, type Reply } from '../http/reply.ts';
import { checkDemoDistance } from '../navigation/limits.ts';
import { type Phrases, phrasesFor, shownDuration } from '../navigation/phrases.ts';
import { secondOfDay, unixOf } from '../world/clock.ts';
import { movementsOf } from './movements.ts';
import { type Journey, Planner, totalsOf } from './planner.ts';
import { headwayOf } from './rides.ts';

export interface TransitRequest {
  source: { point: Point };
  target: { point: Point };
  intermediate_points?: { point: Point }[];
  transport: string[];
  start_time?: number;
  max_result_count?: number;
  locale?: string;
}

/** The options, each as its journeys from one point to the next. Via points leave only the quickest. */
function optionsThrough(points: Point[], kinds: string[], departure: number): Journey[][] {
  const planner = new Planner(points, kinds);
  const stages: Journey[] = [];
  for (const [from, to] of consecutive(points)) {
    const journeys = planner.from(from, departure + totalsOf(stages.flat()).duration)(to);
    if (points.length === 2 || !journeys[0]) return journeys.map((journey) => [journey]);
    stages.push(journeys[0]);
  }
  return [stages];
}

function schedulesOf(legs: Journey, departure: number): object[] {
  return legs.flatMap((leg, index) => {
    if (leg.kind !== 'ride') return [];
    const atStop = departure + totalsOf(legs.slice(0, index)).duration;
    return {
      type: 'periodic',
      period: headwayOf(leg.line, atStop),
      precise_time: '',
      start_time: secondOfDay(leg.line.town, atStop),
      start_time_utc: atStop,
    };
  });
}

function optionOf(stages: Journey[], departure: number, phrases: Phrases): object {
  const legs = stages.flat();
  const rides = legs.filter((leg) => leg.kind === 'ride');
  const walking = totalsOf(legs.filter((leg) => leg.kind !== 'ride')).duration;
  const { distance, duration } = totalsOf(legs);
  return {
    route_id: `sandbox/ctxrouting/${departure}`,
    total_distance: distance,
    total_duration: duration,
    total_walkway_distance: `${phrases.transit.onFoot} ${shownDuration(walking, phrases)}`,
    pedestrian: rides.length === 0,
    crossing_count: legs.filter((leg) => leg.kind === 'crossing').length,
    transfer_count: Math.max(0, rides.length - 1),
    waypoints: rides.map(({ line }) => ({
      subtype: line.kind,
      routes_names: line.kind === 'metro' ? [] : [line.name],
      combined: false,
    })),
    schedules: schedulesOf(legs, departure),
    movements: movementsOf(stages, phrases),
  };
}

export function buildTransitRoute(request: TransitRequest, plan: Plan, now: Date): Reply {
  const { source, target, intermediate_points: vias = [], start_time: departure = unixOf(now) } = request;
  const points = [source, ...vias, target].map(({ point }) => point);
  checkDemoDistance(points, plan);
  const options = optionsThrough(points, request.transport, departure).slice(0, request.max_result_count);
  if (options.length === 0) return { status: 204, contentType: 'text/plain', body: '' };
  const phrases = phrasesFor(request.locale, source.point);
  return json(
    200,
    options.map((stages, index) => ({ id: String(index + 1), ...optionOf(stages, departure, phrases) })),
  );
}
