import { geocode, placesById, searchPlaces } from '../catalog/search.ts';
import { catalogDialect, type Dialect } from './dialects.ts';
import type { Plan } from './keys.ts';
import type { Reply } from './reply.ts';

export interface Endpoint {
  service: string;
  dialect: Dialect;
  /** `input` is the body of a POST or the query of a GET. The spec check vouches for its type. */
  answer(input: never, plan: Plan, now: Date): Reply;
}

export const endpoints: Record<string, Endpoint> = {
  'GET /3.0/items': { service: 'places', dialect: catalogDialect, answer: searchPlaces },
  'GET /3.0/items/byid': { service: 'places', dialect: catalogDialect, answer: placesById },
  'GET /3.0/items/geocode': { service: 'geocoder', dialect: catalogDialect, answer: geocode },
};
