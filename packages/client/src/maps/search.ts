import type { ApiContext } from '../context.ts';
import type { Operations, RenderStaticMapInput } from '../generated/stubs/render-static-map.ts';
import { findPlaces } from '../methods/search-places.ts';
import type { Located } from '../places/located.ts';
import { MAX_CANDIDATES } from '../search/candidates.ts';
import { fetchedOf, keepingPieces } from './fetched.ts';
import type { Legend } from './legend.ts';
import type { PinBoard } from './pins.ts';
import { placesOf } from './places.ts';

/** The highest number that the Static API writes on a pin. */
const MAX_PIN_NUMBER = 99;

/** Searches as `search_places` does, and puts what it finds on the board. */
export async function pinSearch(
  context: ApiContext<Operations>,
  input: RenderStaticMapInput & { query: string },
  resolvedNear: Located | undefined,
  board: PinBoard,
): Promise<Legend['search']> {
  const { query, near, radius, inside, city, locale, trust_coordinates } = input;
  const limit = Math.min(MAX_CANDIDATES, MAX_PIN_NUMBER - placesOf(input).length);
  const [listening, pieces] = keepingPieces(context);
  const sort = near ? 'distance' : undefined;
  const result = await findPlaces(
    {
      query,
      near,
      radius,
      inside,
      city,
      locale,
      trust_coordinates,
      sort,
      limit,
      page: 1,
      include: ['hours'],
    },
    listening,
    resolvedNear,
  );
  if (resolvedNear) board.addSearchCenter(resolvedNear);
  const fetched = fetchedOf(context, pieces, 0);
  const drawn = result.items.filter(({ coordinates }) => coordinates);
  const hours = drawn.map(({ ref = '' }) => fetched.hours(ref));
  const found_markers = drawn.map(({ hours: _, ...found }, index) => {
    const { open, open_until, opens_at } = hours[index] ?? {};
    return board.addFound({ ...found, match: 'exact', open, open_until, opens_at });
  });
  return {
    query,
    center: result.center,
    radius_meters: radius ?? result.radius_meters,
    inside: result.inside,
    zone: result.zone,
    local_time: hours.find((each) => each?.open !== undefined)?.local_time,
    total: result.total,
    complete: result.complete && drawn.length === result.items.length,
    found_markers,
  };
}
