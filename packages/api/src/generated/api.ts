// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { searchPlaces, SearchPlacesRequest } from './operations/search-places.ts';
import type { getPlacesById, GetPlacesByIdRequest } from './operations/get-places-by-id.ts';
import type { geocode, GeocodeRequest } from './operations/geocode.ts';
import type { buildRoute, BuildRouteRequest } from './operations/build-route.ts';
import type { buildIsochrone, BuildIsochroneRequest } from './operations/build-isochrone.ts';
import type { renderMap, RenderMapRequest } from './operations/render-map.ts';
import type { buildTransitRoute, BuildTransitRouteRequest } from './operations/build-transit-route.ts';
import type { getDistanceMatrix, GetDistanceMatrixRequest } from './operations/get-distance-matrix.ts';
import type { getTile, GetTileRequest } from './operations/get-tile.ts';

export type Api = {
  searchPlaces(request: SearchPlacesRequest): ReturnType<typeof searchPlaces>;
  getPlacesById(request: GetPlacesByIdRequest): ReturnType<typeof getPlacesById>;
  geocode(request: GeocodeRequest): ReturnType<typeof geocode>;
  buildRoute(request: BuildRouteRequest): ReturnType<typeof buildRoute>;
  buildIsochrone(request: BuildIsochroneRequest): ReturnType<typeof buildIsochrone>;
  renderMap(request: RenderMapRequest): ReturnType<typeof renderMap>;
  buildTransitRoute(request: BuildTransitRouteRequest): ReturnType<typeof buildTransitRoute>;
  getDistanceMatrix(request: GetDistanceMatrixRequest): ReturnType<typeof getDistanceMatrix>;
  getTile(request: GetTileRequest): ReturnType<typeof getTile>;
};
