// Where a journey by public transport reaches the points between its ends. 2GIS's reply does not name them.
import type { BuildTransitRouteReply } from '@mcp-2gis/api';
import { distanceMeters, type Point, readWktLine } from '@mcp-2gis/geo';

export type Movement = BuildTransitRouteReply[number]['movements'][number];

interface Passing {
  /** The position of the movement during which the point is reached. */
  movement: number;
  /** False where the movement passes the point and goes on. */
  isAtEnd: boolean;
}

/** A movement of no length, such as the one that marks the finish. */
export const isMarker = ({ type, moving_duration, distance }: Movement): boolean =>
  type !== 'passage' && moving_duration === 0 && !distance;

function markedPassings(movements: readonly Movement[]): Passing[] {
  const passings: Passing[] = [];
  let latest = -1;
  for (const [index, movement] of movements.entries()) {
    if (!isMarker(movement)) latest = index;
    else if (latest >= 0 && index < movements.length - 1) passings.push({ movement: latest, isAtEnd: true });
  }
  return passings;
}

/** For each point in turn, where the rest of the journey's line comes closest to it. */
function closestPassings(movements: readonly Movement[], points: readonly Point[]): (Passing | undefined)[] {
  let ahead = movements.flatMap(({ alternatives }, movement) =>
    (alternatives?.[0]?.geometry ?? [])
      .flatMap(({ selection }) => readWktLine(selection) ?? [])
      .map((vertex, index, line) => ({ vertex, movement, isAtEnd: index === line.length - 1 })),
  );
  return points.map((point) => {
    const distances = ahead.map(({ vertex }) => distanceMeters(vertex, point));
    ahead = ahead.slice(distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Infinity)));
    return ahead[0];
  });
}

/** One for each point. How 2GIS marks such a point is not documented, so markers count only where all are there. */
export function passingsOf(
  movements: readonly Movement[],
  points: readonly Point[],
): (Passing | undefined)[] {
  if (points.length === 0) return [];
  const marked = markedPassings(movements);
  return marked.length === points.length ? marked : closestPassings(movements, points);
}
