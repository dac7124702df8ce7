import { type Point, roundPoint } from './geometry/point.ts';

const SITE = 'https://2gis.ru';

/** The site has fewer tabs than the API has transports; any other motor vehicle opens as a car. */
const ROUTE_TABS = new Map([
  ['walking', 'pedestrian'],
  ['bicycle', 'bicycle'],
  ['scooter', 'bicycle'],
  ['truck', 'truck'],
  ['public_transport', 'bus'],
]);

function lonLat(point: Point): string {
  const { lat, lon } = roundPoint(point);
  return `${lon},${lat}`;
}

export function placeLink(place: { id?: string; isBusiness?: boolean; point: Point }): string {
  const id = place.id?.match(/^\d+(?=_|$)/)?.[0];
  if (!id) return `${SITE}/geo/${lonLat(place.point)}`;
  return place.isBusiness ? `${SITE}/firm/${id}` : `${SITE}/geo/${id}/${lonLat(place.point)}`;
}

export function routeLink(points: Point[], transport: string): string {
  return `${SITE}/directions/tab/${ROUTE_TABS.get(transport) ?? 'car'}/points/${points.map(lonLat).join('|')}`;
}

export function mapLink(center: Point, zoom = 16): string {
  return `${SITE}/?m=${encodeURIComponent(`${lonLat(center)}/${zoom}`)}`;
}
