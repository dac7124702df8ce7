// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { Upstream } from '@mcp-2gis/upstream/types';
import { searchPlaces, type SearchPlacesRequest } from './operations/search-places.ts';
import { getPlacesById, type GetPlacesByIdRequest } from './operations/get-places-by-id.ts';
import { geocode, type GeocodeRequest } from './operations/geocode.ts';
import { buildRoute, type BuildRouteRequest } from './operations/build-route.ts';
import { buildIsochrone, type BuildIsochroneRequest } from './operations/build-isochrone.ts';
import { renderMap, type RenderMapRequest } from './operations/render-map.ts';
import { buildTransitRoute, type BuildTransitRouteRequest } from './operations/build-transit-route.ts';
import { listTruckPasses, type ListTruckPassesRequest } from './operations/list-truck-passes.ts';
import { getDistanceMatrix, type GetDistanceMatrixRequest } from './operations/get-distance-matrix.ts';
import { getTile, type GetTileRequest } from './operations/get-tile.ts';

export class Api {
  constructor(private readonly upstream: Upstream) { }

  searchPlaces(request: SearchPlacesRequest): ReturnType<typeof searchPlaces> {
    return searchPlaces(this.upstream, request);
  }

  getPlacesById(request: GetPlacesByIdRequest): ReturnType<typeof getPlacesById> {
    return getPlacesById(this.upstream, request);
  }

  geocode(request: GeocodeRequest): ReturnType<typeof geocode> {
    return geocode(this.upstream, request);
  }

  buildRoute(request: BuildRouteRequest): ReturnType<typeof buildRoute> {
    return buildRoute(this.upstream, request);
  }

  buildIsochrone(request: BuildIsochroneRequest): ReturnType<typeof buildIsochrone> {
    return buildIsochrone(this.upstream, request);
  }

  renderMap(request: RenderMapRequest): ReturnType<typeof renderMap> {
    return renderMap(this.upstream, request);
  }

  buildTransitRoute(request: BuildTransitRouteRequest): ReturnType<typeof buildTransitRoute> {
    return buildTransitRoute(this.upstream, request);
  }

  listTruckPasses(request: ListTruckPassesRequest): ReturnType<typeof listTruckPasses> {
    return listTruckPasses(this.upstream, request);
  }

  getDistanceMatrix(request: GetDistanceMatrixRequest): ReturnType<typeof getDistanceMatrix> {
    return getDistanceMatrix(this.upstream, request);
  }

  getTile(request: GetTileRequest): ReturnType<typeof getTile> {
    return getTile(this.upstream, request);
  }
}
