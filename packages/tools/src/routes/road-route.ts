import type { BuildRouteReply } from '@mcp-2gis/api';
import { type Point, readWktLine } from '@mcp-2gis/geo';
import { Fault } from '@mcp-2gis/runtime/failures';
import type { ToolContext } from '@mcp-2gis/runtime/tool';
import type { BuildRouteApi, BuildRouteInput } from '../generated/stubs/build-route.ts';
import type { Conflict } from '../inputs/conflicts.ts';
import type { Located } from '../places/located.ts';
import { noRoute } from './no-route.ts';
import { warnOfSnap } from './snapping.ts';

export type RoadRoute = NonNullable<BuildRouteReply['result']>[number];

export type RouteOptions = Pick<BuildRouteInput, 'transport' | 'locale' | 'include_steps'> & {
  alternatives?: number;
};

const MAX_WALKING_POINTS = 5;
const MAX_ALTERNATIVES_WITHOUT_CAR = 2;

export function routeConflicts(
  { transport, alternatives = 0 }: RouteOptions,
  pointCount: number,
): Conflict[] {
  return [
    {
      when: transport === 'walking' && pointCount > MAX_WALKING_POINTS,
      message: `A walking route takes at most ${MAX_WALKING_POINTS} points, not ${pointCount}.`,
      nextStep: `Split it into routes of at most ${MAX_WALKING_POINTS} points, each starting where the last ends.`,
    },
    {
      when:
        alternatives > MAX_ALTERNATIVES_WITHOUT_CAR && !['driving', 'taxi', 'motorcycle'].includes(transport),
      message: `\`alternatives\` is at most ${MAX_ALTERNATIVES_WITHOUT_CAR} for ${transport}.`,
      nextStep: `Set alternatives to ${MAX_ALTERNATIVES_WITHOUT_CAR} or less.`,
    },
  ];
}

/** The best route, then the alternatives that were asked for. */
export async function findRoadRoutes(
  context: ToolContext<Pick<BuildRouteApi, 'buildRoute'>>,
  points: readonly Located[],
  { transport, locale, alternatives = 0, include_steps }: RouteOptions,
): Promise<[RoadRoute, ...RoadRoute[]]> {
  const isOnFoot = transport === 'walking';
  const reply = await context.api.buildRoute({
    body: {
      // Several `stop` points would be alternative entrances. Only `pref` makes a route pass through.
      points: points.map(({ point }, index) => ({
        lat: point.lat,
        lon: point.lon,
        type: index > 0 && index < points.length - 1 ? 'pref' : isOnFoot ? 'walking' : 'stop',
      })),
      transport,
      output: 'detailed',
      alternative: alternatives,
      locale: locale?.navigation,
      params: isOnFoot && include_steps ? { pedestrian: { use_instructions: true } } : undefined,
    },
  });
  if (reply?.status !== 'OK') throw noRoute(points, transport, reply?.status ?? 'NO_CONTENT', reply?.message);
  if (!reply.result) throw new Fault('upstream_malformed', '2GIS reported a route and did not send it.');
  const [best, ...others] = reply.result;
  if (!best) throw noRoute(points, transport, 'ROUTE_NOT_FOUND');

  const waypoints = best.waypoints ?? [];
  points.forEach(({ point }, index) => {
    // How via points show among the waypoints is not documented, so trust their order only where all are there.
    const isLast = index === points.length - 1 && waypoints.length > 1;
    const waypoint = isLast
      ? waypoints.at(-1)
      : index === 0 || waypoints.length === points.length
        ? waypoints[index]
        : undefined;
    warnOfSnap(context, point, waypoint?.projected_point ?? waypoint?.original_point);
  });
  return [best, ...others.slice(0, alternatives)];
}

export function joinLines(pieces: readonly { selection: string }[]): Point[] {
  return pieces.flatMap(({ selection }) => {
    const line = readWktLine(selection);
    if (!line) throw new Fault('upstream_malformed', '2GIS sent a route line that is not valid WKT.');
    return line;
  });
}

export function lineOf({ begin_pedestrian_path, maneuvers = [], end_pedestrian_path }: RoadRoute): Point[] {
  const road = maneuvers.flatMap(({ outcoming_path }) => outcoming_path?.geometry ?? []);
  return joinLines([begin_pedestrian_path?.geometry ?? [], road, end_pedestrian_path?.geometry ?? []].flat());
}
