import { pointsInALine } from '@mcp-2gis/client/live-map/requests';
import type { LineRequest } from './content.ts';
import type { Place, Travel } from './results.ts';

export interface Waypoint {
  place: Place;
  departure_time?: string;
}

/** As few requests as 2GIS allows for the line through these places, each for the time at which it is driven. */
export function lineRequests(
  waypoints: Waypoint[],
  { transport, traffic_mode, route_mode, avoid, avoid_areas: areas, truck }: Travel,
): LineRequest[] {
  const located = waypoints.flatMap(({ place: { coordinates }, departure_time }) =>
    coordinates ? { point: coordinates, departure_time } : [],
  );
  const distinct = located.filter(({ point }, index) => {
    const next = located[index + 1]?.point;
    return point.lat !== next?.lat || point.lon !== next.lon;
  });
  const avoid_areas = areas?.map(({ name, place }) => place?.ref ?? name);
  const step = pointsInALine(transport) - 1;
  const requests: LineRequest[] = [];
  for (let first = 0; first < distinct.length - 1; first += step) {
    const piece = distinct.slice(first, first + step + 1);
    const departure_time = traffic_mode === 'live' ? undefined : piece[0]?.departure_time;
    requests.push({
      points: piece.map(({ point }) => point),
      travel: { transport, route_mode, avoid, avoid_areas, truck, departure_time },
    });
  }
  return requests;
}
