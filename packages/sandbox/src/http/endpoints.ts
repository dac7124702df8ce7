import { geocode, placesById, searchPlaces } from '../catalog/search.ts';
import { renderMap } from '../map/static-map.ts';
import { renderTile } from '../map/tiles.ts';
import { buildIsochrone } from '../navigation/isochrone.ts';
import { buildMatrix } from '../navigation/matrix.ts';
import { listPermits } from '../navigation/permits.ts';
import { buildRoute } from '../navigation/routing.ts';
import { buildTransitRoute } from '../transit/public-transport.ts';
import { catalogDialect, type Dialect, navigationDialect, staticDialect } from './dialects.ts';
import type { Plan } from './keys.ts';
import type { Reply } from './reply.ts';

export interface Endpoint {
  service: string;
  dialect: Dialect;
  /** `input` is the body of a POST, or the query and path values of a GET. The spec check vouches for body and query. */
  answer(input: never, plan: Plan, now: Date): Reply;
}

export const endpoints: Record<string, Endpoint> = {
  'GET /3.0/items': { service: 'places', dialect: catalogDialect, answer: searchPlaces },
  'GET /3.0/items/byid': { service: 'places', dialect: catalogDialect, answer: placesById },
  'GET /3.0/items/geocode': { service: 'geocoder', dialect: catalogDialect, answer: geocode },
  'POST /routing/7.0.0/global': { service: 'routing', dialect: navigationDialect, answer: buildRoute },
  'POST /public_transport/2.0': { service: 'routing', dialect: navigationDialect, answer: buildTransitRoute },
  'GET /truck_passes/1.0.0/global': { service: 'routing', dialect: navigationDialect, answer: listPermits },
  'POST /get_dist_matrix': { service: 'matrix', dialect: navigationDialect, answer: buildMatrix },
  'POST /isochrone/2.0.0': { service: 'isochrone', dialect: navigationDialect, answer: buildIsochrone },
  'GET /2.0': { service: 'static', dialect: staticDialect, answer: renderMap },
  'GET /v2/tiles/{tileset}/{z}/{x}/{y}.png': { service: 'tiles', dialect: staticDialect, answer: renderTile },
};

const PATTERNS = Object.keys(endpoints).map((operation) => ({
  operation,
  pattern: new RegExp(`^${operation.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

/** The key in `endpoints` that a request belongs to, and the values that its path holds. */
export function matchOperation(method: string, path: string): { operation: string; inPath: object } {
  const address = `${method} ${path}`;
  for (const { operation, pattern } of PATTERNS) {
    const match = pattern.exec(address);
    if (match) return { operation, inPath: match.groups ?? {} };
  }
  return { operation: address, inPath: {} };
}
