import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { MatrixContext, MatrixOptions } from '../matrix/cells.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import { REVIEWS } from '../places/details/reviews.ts';
import type { Chain } from '../places/item.ts';
import type { Located } from '../places/located.ts';
import { CHAIN } from './chain.ts';
import type { Filters } from './filters.ts';
import type { Find } from './finds.ts';
import { detailsFor } from './include.ts';
import type { Narrowing } from './narrowing.ts';
import { knownOpenFirst } from './order.ts';
import { fetchListing, type Listing, type ListingQuery, type Span } from './pages.ts';

/** `chain` and `narrowing` hold for every request of the search. */
export type Context = PlacesContext & MatrixContext & { chain?: Chain; narrowing?: Narrowing };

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

/** A program may ask for more places than that, and then as many are checked. */
export const candidatesFor = ({ limit }: SearchPlacesInput): number => Math.max(MAX_CANDIDATES, limit);

/** A branch may bear another name, so the chain's is sent only where 2GIS would refuse a large bound without it. */
const branchesOf = ({ id, name, isBrand }: Chain, { radius, polygon }: ListingQuery): ListingQuery => ({
  [isBrand ? 'brand_id' : 'org_id']: id,
  q: (radius ?? polygon) ? name : undefined,
  type: ['branch'],
});

/** Asks 2GIS for what the caller is looking for, with the details that the filters and the result need. */
export async function list(
  context: Context,
  { query, open_at, include, locale }: SearchPlacesInput,
  where: ListingQuery,
  span: Span,
): Promise<Listing> {
  const { chain, narrowing } = context;
  const details = new Set([
    REVIEWS,
    ...(open_at ? [HOURS] : []),
    ...(chain ? [CHAIN] : []),
    ...detailsFor(include),
  ]);
  const asked = { q: query, ...(chain && branchesOf(chain, where)), ...where, locale: locale?.search };
  const attr = await narrowing?.attrFor(context, asked);
  if (narrowing && !attr) return { items: [], total: 0 };
  const listing = await fetchListing(context, { ...asked, attr }, [...details], span);
  const items = listing.items.filter((item) => !chain || item.chain?.id === chain.id);
  context.onFetched?.({ kind: 'places', items, withHours: details.has(HOURS) });
  return { ...listing, items, total: listing.total - (listing.items.length - items.length) };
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
