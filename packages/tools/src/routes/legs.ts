import type { BuildTransitRouteReply } from '@mcp-2gis/api';
import { shorten } from '../places/place.ts';
import type { Leg } from './route.ts';

export type TransitOption = BuildTransitRouteReply[number];
type Movement = TransitOption['movements'][number];

const MAX_LINES = 12;

export const isRide = ({ type }: Movement): boolean => type === 'passage';

function linesOf({ routes = [], metro }: Movement, listed: readonly string[] = []): string[] {
  const names = routes.flatMap((route) => route.names ?? []);
  // A metro ride has no `routes`.
  const lines = names.length > 0 ? names : metro?.line_name ? [metro.line_name] : listed;
  return [...new Set(lines)].slice(0, MAX_LINES);
}

/** The legs' durations add up to the route's. `ends` name the start and the finish, which the reply leaves blank. */
export function legsOf(
  { movements, waypoints = [] }: TransitOption,
  ends: { from?: string; to?: string },
): Leg[] {
  const rides = movements.filter(isRide);
  // A movement names only where it begins, so it ends where the next one does.
  const beginningOf = (index: number): string | undefined => {
    const waypoint = movements[index]?.waypoint;
    const isFinish = index >= movements.length || waypoint?.subtype === 'finish';
    return shorten(waypoint?.name || (index === 0 ? ends.from : isFinish ? ends.to : undefined));
  };

  return movements.flatMap((movement, index): Leg[] => {
    const { moving_duration, waiting_duration, distance, platforms, metro } = movement;
    const from = beginningOf(index);
    const wait = waiting_duration
      ? [{ mode: 'wait', lines: [], from, to: from, duration_seconds: waiting_duration }]
      : [];
    const stretch = {
      from,
      to: beginningOf(index + 1),
      duration_seconds: moving_duration,
      distance_meters: distance,
    };
    if (!isRide(movement)) {
      // The finish and each via point are legs of no length.
      if (moving_duration === 0 && !distance) return wait;
      return [
        ...wait,
        { mode: movement.type === 'crossing' ? 'transfer' : 'walking', lines: [], ...stretch },
      ];
    }
    const listed = waypoints[rides.indexOf(movement)];
    const kinds = new Set(movement.routes?.flatMap(({ subtype }) => subtype ?? []));
    return [
      ...wait,
      {
        mode:
          [...kinds].join(' or ') || (movement.waypoint?.subtype ?? listed?.subtype ?? 'public_transport'),
        lines: linesOf(movement, listed?.routes_names),
        ...stretch,
        stops: platforms?.names && platforms.names.length + 1,
        hint: shorten([metro?.ui_direction_suggest, metro?.exit_comment].filter(Boolean).join('; ')),
      },
    ];
  });
}
