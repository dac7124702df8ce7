import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { MatrixContext, MatrixOptions } from '../matrix/cells.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import { REVIEWS } from '../places/details/reviews.ts';
import type { Located } from '../places/located.ts';
import type { Find } from './finds.ts';
import { fetchListing, type Listing } from './pages.ts';
import type { Scope } from './scope.ts';

export type Context = PlacesContext & MatrixContext;

export interface Search {
  input: SearchPlacesInput;
  scope: Scope;
  center?: Located;
  near?: Located;
  /** Present where travel times are wanted. */
  travel?: MatrixOptions;
}

export interface Outcome {
  /** The page that was asked for. */
  finds: Find[];
  total: number;
  /** False where more may match than `total` says. */
  isTotalWhole: boolean;
}

/** As many as a demo key reaches. It also bounds what a filtered search costs. */
export const MAX_CANDIDATES = 50;

export function list(
  context: Context,
  { input, scope }: Search,
  offset: number,
  count: number,
  work_time?: string,
): Promise<Listing> {
  const isNearestFirst = input.within_minutes !== undefined || scope.isOursAlone;
  return fetchListing(
    context,
    {
      q: input.query,
      ...scope.query,
      work_time,
      sort: input.sort ?? (isNearestFirst ? 'distance' : undefined),
      locale: input.locale?.search,
    },
    input.open_at ? [REVIEWS, HOURS] : [REVIEWS],
    offset,
    count,
  );
}

export const ascending = (finds: Find[], key: 'distance_meters' | 'duration_seconds'): Find[] =>
  finds.toSorted((a, b) => (a.shown[key] ?? Number.MAX_VALUE) - (b.shown[key] ?? Number.MAX_VALUE));
