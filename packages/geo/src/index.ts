export { centerOfBounds, Frame, type Size } from './geometry/frame.ts';
export { lineToGeoJson, polygonsToGeoJson } from './geometry/geojson.ts';
export {
  distanceMeters,
  formatPoint,
  metersBetween,
  mirrorOf,
  type Point,
  roundPoint,
} from './geometry/point.ts';
export { areaKm2, circleAround, containsPoint, type Polygon, reachMeters } from './geometry/polygon.ts';
export { simplifyLine, simplifyPolygons } from './geometry/simplify.ts';
export { sketchPolygons } from './geometry/sketch.ts';
export { readWktLine, readWktLines, readWktPoint, readWktPolygons } from './geometry/wkt.ts';
export { mapLink, placeLink, routeLink } from './links.ts';
export { MAX_PLACE_LENGTH, type PlaceReading, readPlace } from './place/place.ts';
