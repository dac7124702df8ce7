export interface Point {
  lat: number;
  lon: number;
}

export const EARTH_RADIUS_METERS = 6_371_008.8;
export const RADIANS_PER_DEGREE = Math.PI / 180;

export function isOnEarth({ lat, lon }: Point): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.lat === b.lat && a.lon === b.lon;
}

/** Great-circle distance. */
export function distanceMeters(a: Point, b: Point): number {
  const haversine = (degrees: number) => Math.sin((degrees * RADIANS_PER_DEGREE) / 2) ** 2;
  const narrowing = Math.cos(a.lat * RADIANS_PER_DEGREE) * Math.cos(b.lat * RADIANS_PER_DEGREE);
  const half = Math.sqrt(haversine(b.lat - a.lat) + narrowing * haversine(b.lon - a.lon));
  return 2 * EARTH_RADIUS_METERS * Math.asin(Math.min(1, half));
}

/** In whole metres, where both points are known. */
export function metersBetween(a: Point | undefined, b: Point | undefined): number | undefined {
  return a && b && Math.round(distanceMeters(a, b));
}

export function roundPoint(point: Point): Point {
  return roundTo(point, 6);
}

export function roundTo({ lat, lon }: Point, decimals: number): Point {
  const scale = 10 ** decimals;
  // Adding zero turns -0 into 0.
  return { lat: Math.round(lat * scale) / scale + 0, lon: Math.round(lon * scale) / scale + 0 };
}

export function formatPoint(point: Point): string {
  const { lat, lon } = roundPoint(point);
  return `lat=${lat},lon=${lon}`;
}

/** The point with latitude and longitude exchanged, where that is a legal point. */
export function mirrorOf({ lat, lon }: Point): Point | undefined {
  const mirror = { lat: lon, lon: lat };
  return isOnEarth(mirror) ? mirror : undefined;
}
