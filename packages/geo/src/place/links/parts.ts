import { formatPoint, type Point } from '../../geometry/point.ts';
import { checkPoint, type Reading, unreadable } from '../reading.ts';

export const WHAT_TO_PASS = 'Pass the address, the name with its city, or lat=<degrees>,lon=<degrees>.';

export const NAMES_NO_PLACE: Reading = unreadable(
  `This link names no place that can be read without opening it. ${WHAT_TO_PASS}`,
);
export const SEARCH_LINK: Reading = unreadable(
  'This link is a search, not one place. Pass the words searched for, or the link of one result.',
);
export const ROUTE_WITHOUT_POINTS: Reading = unreadable(`This route link has no points. ${WHAT_TO_PASS}`);

export const routeThrough = (stops: string[]): Reading =>
  unreadable(`This link is a route through ${stops.length} points: ${stops.join('; ')}. Pass one of them.`);

/** Only ASCII carries ids and coordinates. A link that was pasted into another is encoded twice. */
export function decodeAscii(text: string): string {
  return text.replace(/%(?:25)?([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export function readLatLon(text?: string | null): Point | undefined {
  const match = /^(-?\d+(?:\.\d+)?),[ +]?(-?\d+(?:\.\d+)?)$/.exec(text ?? '');
  return match ? { lat: Number(match[1]), lon: Number(match[2]) } : undefined;
}

export function readLonLat(text?: string | null): Point | undefined {
  const reversed = readLatLon(text);
  return reversed && { lat: reversed.lon, lon: reversed.lat };
}

/** The stops of a route as a link writes them: each is `lat,lon` or words. One stop alone is a place. */
export function readStops(written: string[]): Reading {
  const stops = written.filter(Boolean);
  const points = stops.map((stop) => readLatLon(stop));
  if (stops.length < 2) return points[0] ? checkPoint(points[0]) : ROUTE_WITHOUT_POINTS;
  return routeThrough(points.map((point) => (point ? formatPoint(point) : 'a place given by name')));
}

/** Where the screen was, which may be some way from what its user looked at. */
export function viewCenter(center: Point | undefined): Reading {
  if (!center) return NAMES_NO_PLACE;
  return checkPoint(
    center,
    `The link marks no place, so the centre of its map view is used: ${formatPoint(center)}.`,
  );
}
