import type { BuildTransitRouteReply } from '@mcp-2gis/api';
import { formatPoint, type Point } from '@mcp-2gis/geo';
import type { Located } from '../places/located.ts';
import { shorten } from '../places/place.ts';
import { nthColor } from '../scene/colors.ts';
import { isRideLeg } from '../scene/routes.ts';
import type { Ride } from '../scene/scene.ts';
import { isMarker, type Movement, passingsOf } from './middle-points.ts';
import { joinLines, type Leg } from './route.ts';

export type TransitOption = BuildTransitRouteReply[number];

const MAX_LINES = 12;

export const isRide = ({ type }: Movement): boolean => type === 'passage';

function linesOf({ routes = [], metro }: Movement, listed: readonly string[] = []): string[] {
  const names = routes.flatMap((route) => route.names ?? []);
  // A metro ride has no `routes`.
  const lines = names.length > 0 ? names : metro?.line_name ? [metro.line_name] : listed;
  return [...new Set(lines)].slice(0, MAX_LINES);
}

const labelOf = (located: Located | undefined): string | undefined =>
  located?.place.name ?? located?.place.address;

/** The legs' durations add up to the route's. The reply leaves the caller's own points blank, so they are named here. */
export function legsOf({ movements, waypoints = [] }: TransitOption, points: readonly Located[]): Leg[] {
  const rides = movements.filter(isRide);
  const middle = points.slice(1, -1);
  const passings = passingsOf(
    movements,
    middle.map(({ point }) => point),
  );
  const reached = middle.map((located, index) => ({
    ...passings[index],
    label: labelOf(located) ?? formatPoint(located.point),
  }));
  const ownPointBefore = (index: number): string | undefined => {
    if (index === 0) return labelOf(points[0]);
    if (index >= movements.length || movements[index]?.waypoint?.subtype === 'finish')
      return labelOf(points.at(-1));
    const previous = movements.slice(0, index).findLastIndex((movement) => !isMarker(movement));
    return reached.find(({ movement, isAtEnd }) => movement === previous && isAtEnd)?.label;
  };
  // A movement names only where it begins, so it ends where the next one does.
  const beginningOf = (index: number): string | undefined =>
    shorten(movements[index]?.waypoint?.name || ownPointBefore(index));

  return movements.flatMap((movement, index): Leg[] => {
    const { moving_duration, waiting_duration, distance, platforms, metro } = movement;
    const from = beginningOf(index);
    const wait = waiting_duration
      ? [{ mode: 'wait', lines: [], from, to: from, duration_seconds: waiting_duration }]
      : [];
    const stretch = {
      from,
      to: beginningOf(index + 1),
      reaches: shorten(
        reached.flatMap(({ movement, label }) => (movement === index ? label : [])).join('; '),
      ),
      duration_seconds: moving_duration,
      distance_meters: distance,
    };
    if (isMarker(movement)) return wait;
    if (!isRide(movement)) {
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

export const lineOf = ({ alternatives }: Movement): Point[] => joinLines(alternatives?.[0]?.geometry ?? []);

/** Each in the colour that its line has in 2GIS, where the reply gives one. */
export function ridesOf(option: TransitOption, points: readonly Located[]): Ride[] {
  const legs = legsOf(option, points).filter(isRideLeg);
  return option.movements.filter(isRide).map((movement, index) => {
    const { mode = 'public_transport', lines = [], from, to } = legs[index] ?? {};
    const [, hex] =
      /^#?([\da-f]{6})$/i.exec(movement.metro?.color ?? movement.routes?.[0]?.color ?? '') ?? [];
    return { line: lineOf(movement), mode, lines, from, to, color: hex ? `#${hex}` : nthColor(index) };
  });
}
