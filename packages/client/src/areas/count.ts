import type { Locale } from '../inputs/locale.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { REVIEWS } from '../places/details/reviews.ts';
import type { Located } from '../places/located.ts';
import { type Find, findOf } from '../search/finds.ts';
import { mayListKinds } from '../search/misses.ts';
import { ascending } from '../search/order.ts';
import { fetchListing, type ListingQuery, PAID_PAGE_SIZE, warnOfRepeats } from '../search/pages.ts';
import type { Area } from './area.ts';

export interface Count {
  count: number;
  /** False where there may be more, or fewer. */
  complete: boolean;
  /** Nearest first, in a straight line. */
  finds: Find[];
}

/** One request: 2GIS's own total, and the nearest few. */
export async function countKind(
  context: PlacesContext,
  site: Located,
  area: Area,
  q: string,
  locale: Locale | undefined,
): Promise<Count> {
  const query: ListingQuery = {
    q,
    ...area.query,
    sort: 'distance',
    locale: locale?.search,
  };
  const onePage = { count: PAID_PAGE_SIZE, isEnough: () => true };
  const { items, total, isRough } = await fetchListing(context, query, [REVIEWS], onePage);
  const held = items.filter(area.holds);
  const finds = ascending(
    held.map((item) => findOf(item, site)),
    'distance_meters',
  );
  if (total === 0 && mayListKinds(q)) {
    context.warn(
      'nothing_found',
      `No one place matched all of "${q}". If it lists several kinds, pass each as its own category.`,
    );
    return { count: 0, complete: false, finds };
  }
  // A page that ends outside the area says nothing of the next, so only what was seen inside is sure.
  const isTotalLoose = items.length < total && (area.isOursAlone || held.at(-1) !== items.at(-1));
  const count = isTotalLoose ? held.length : total - (items.length - held.length);
  if (isRough && !isTotalLoose) warnOfRepeats(context, q);
  return { count, complete: !isTotalLoose && !isRough && !area.isRough, finds };
}
