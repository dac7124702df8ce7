import { distanceMeters, type Point } from '@mcp-2gis/geo';

const STREET_ZOOM = 16;
/** Web Mercator with 256-pixel tiles, at the equator and zoom 0. */
const METERS_PER_PIXEL = 156_543;

const pixelMetersAtZoom0 = ({ lat }: Point): number => METERS_PER_PIXEL * Math.cos((lat * Math.PI) / 180);

/** The closest zoom, down to street level, at which all of `content` fits around `center`. */
export function zoomToFit(center: Point, content: readonly Point[], shorterSide: number): number {
  const radius = content.reduce((farthest, point) => Math.max(farthest, distanceMeters(center, point)), 1);
  const halfSideAtZoom0 = (pixelMetersAtZoom0(center) * shorterSide) / 2;
  return Math.max(1, Math.min(STREET_ZOOM, Math.floor(Math.log2((0.9 * halfSideAtZoom0) / radius))));
}

export function isInView(
  point: Point,
  center: Point,
  zoom: number,
  size: { width: number; height: number },
): boolean {
  const pixelsTo = (other: Point): number =>
    (distanceMeters(center, other) * 2 ** zoom) / pixelMetersAtZoom0(center);
  return (
    pixelsTo({ lat: center.lat, lon: point.lon }) <= size.width / 2 &&
    pixelsTo({ lat: point.lat, lon: center.lon }) <= size.height / 2
  );
}
