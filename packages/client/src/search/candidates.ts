import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { MatrixContext, MatrixOptions } from '../matrix/cells.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import { REVIEWS } from '../places/details/reviews.ts';
import type { Located } from '../places/located.ts';
import type { Filters } from './filters.ts';
import type { Find } from './finds.ts';
import { detailsFor } from './include.ts';
import { knownOpenFirst } from './order.ts';
import { fetchListing, type Listing, type ListingQuery, type Span } from './pages.ts';

export type Context = PlacesContext & MatrixContext;

export interface Search {
  input: SearchPlacesInput;
  filters: Filters;
  /** What distances and travel times are measured from. */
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
  /** With `open_at`, how many of `total` are not known to be open. */
  withoutHours?: number;
  /** The bound that was used where the caller gave none. */
  radiusMeters?: number;
}

/** As many as a demo key reaches. It also bounds what a filtered search costs. */
export const MAX_CANDIDATES = 50;

/** Asks 2GIS for what the caller is looking for, with the details that the filters and the result need. */
export function list(
  context: Context,
  { query, open_at, include, locale }: SearchPlacesInput,
  where: ListingQuery,
  span: Span,
): Promise<Listing> {
  const details = new Set([REVIEWS, ...(open_at ? [HOURS] : []), ...detailsFor(include)]);
  return fetchListing(context, { q: query, ...where, locale: locale?.search }, [...details], span);
}

/** For a search that we filter, and so have to count and page ourselves. */
export function pageOf(finds: Find[], { page, limit }: SearchPlacesInput, isTotalWhole: boolean): Outcome {
  return {
    finds: knownOpenFirst(finds).slice((page - 1) * limit, page * limit),
    total: finds.length,
    isTotalWhole,
    withoutHours: finds.filter(({ shown }) => shown.hours_unknown).length,
  };
}
