import { formatPoint } from '@mcp-2gis/geo';
import { Refusal, type RefusalDetails } from '@mcp-2gis/upstream/failures';
import type { Located } from '../places/located.ts';
import type { ResolvedPlace } from '../places/place.ts';
import type { TravelOptions } from './options.ts';

const REASONS: Record<string, string> = {
  ROUTE_DOES_NOT_EXISTS: 'no road for this transport connects the points, as with an island',
  ROUTE_NOT_FOUND: 'its road data cannot join the points',
  ATTRACT_FAIL: 'a point is too far from any road that it knows',
  POINT_EXCLUDED: 'a point lies in an excluded area',
};

interface NoRouteDetails extends RefusalDetails {
  /** 2GIS's own word for it. */
  status?: string;
  points: ResolvedPlace[];
}

const detailsOf = (points: readonly Located[], status?: string): NoRouteDetails => ({
  status,
  points: points.map(({ place }) => place),
});

const listPoints = (points: readonly Located[]): string =>
  points.map(({ point }) => formatPoint(point)).join(' → ');

export function noRoute(
  points: readonly Located[],
  { transport, avoid_areas }: TravelOptions,
  status: string,
  detail?: string,
): Refusal {
  const known =
    avoid_areas && status === 'ROUTE_DOES_NOT_EXISTS'
      ? 'no road outside them connects the points'
      : REASONS[status];
  const reason = [known, detail].filter(Boolean).join('; ') || 'it gave no reason';
  const keptOut = avoid_areas
    ? ` that keeps out of ${avoid_areas.map(({ name }) => `"${name}"`).join(', ')}`
    : '';
  return new Refusal(
    'route_not_found',
    `2GIS has no ${transport} route for ${listPoints(points)}${keptOut} (${status}): ${reason}.`,
    `Check that the points are the places meant. Then try ${avoid_areas ? 'fewer areas, ' : ''}another transport, or a nearby address on a road.`,
    detailsOf(points, status),
  );
}

/** 2GIS answers alike where nothing runs and where it has no timetables, so the message must allow for both. */
export function noTransit(points: readonly Located[]): Refusal {
  return new Refusal(
    'route_not_found',
    `2GIS has no public transport data for ${listPoints(points)} at that time. Its data may be missing for this town, so a service may still exist.`,
    'Try another departure_time, or set transport to walking, taxi or driving.',
    detailsOf(points),
  );
}
