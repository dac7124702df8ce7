import calculateIsochrone from '@mcp-2gis/client/methods/calculate-isochrone';
import { polygonsToGeoJson, simplifyPolygons } from '@mcp-2gis/geo';
import { handlerOf } from '../handler.ts';
import { fitRows, pointsOf } from '../size.ts';

/** Shares of a result's size, for all isochrones and all places together. */
const OUTLINE_VERTICES = 400;
const PLACES_BYTES = 25_000;

export default handlerOf(calculateIsochrone, {
  fit(result, context) {
    const vertices = Math.floor(OUTLINE_VERTICES / result.zones.length);
    const zones = result.zones.map(({ geometry, ...zone }) => {
      const polygons = geometry?.coordinates.map((rings) => rings.map(pointsOf));
      return { ...zone, geometry: polygons && polygonsToGeoJson(simplifyPolygons(polygons, vertices)) };
    });
    return { ...result, zones, places: result.places && fitRows(context, result.places, PLACES_BYTES) };
  },
});
