import type { SearchPlacesRequest } from '@mcp-2gis/api';
import { KeyLimit } from '@mcp-2gis/api';
import { attempt } from '@mcp-2gis/upstream/failures';
import { PAGE_SIZE, type PlacesContext } from '../places/catalog.ts';
import type { Item } from '../places/item.ts';
import { BASIC_FIELDS, type Detail, fromPlaces, type PlacesField } from '../places/replies.ts';

export interface Listing {
  items: Item[];
  /** All matches, by 2GIS's count. */
  total: number;
}

export type ListingQuery = Omit<SearchPlacesRequest['query'], 'fields' | 'page' | 'page_size'>;

/** Which items of a search to fetch. */
export interface Span {
  offset?: number;
  count: number;
  /** Sees the first page, and can save the cost of the others. */
  isEnough?(first: Listing): boolean;
}

/** Some items of a search, in pages that a demo key allows. */
export async function fetchListing(
  context: PlacesContext,
  query: ListingQuery,
  details: readonly Detail[],
  { offset = 0, count, isEnough }: Span,
): Promise<Listing> {
  const fields: PlacesField[] = [
    ...BASIC_FIELDS,
    'items.flags',
    ...details.flatMap((detail) => detail.fields),
  ];
  const fetchPage = (page: number): ReturnType<typeof context.api.searchPlaces> =>
    context.api.searchPlaces({ query: { ...query, fields, page, page_size: PAGE_SIZE } });

  const firstPage = Math.floor(offset / PAGE_SIZE) + 1;
  const first = await fetchPage(firstPage);
  if (!first) {
    // A page past the last one looks like an empty search, and the first page tells them apart.
    return { items: [], total: firstPage > 1 ? ((await fetchPage(1))?.result.total ?? 0) : 0 };
  }

  const { total } = first.result;
  const read = (reply: typeof first | undefined): Item[] =>
    reply?.result.items.map((item) => fromPlaces(item, details)) ?? [];
  const items = read(first);
  const lastPage = isEnough?.({ items, total })
    ? firstPage
    : Math.ceil(Math.min(offset + count, total) / PAGE_SIZE);
  const later = Array.from(
    { length: Math.max(0, lastPage - firstPage) },
    (_, index) => firstPage + 1 + index,
  );
  for (const reply of await Promise.all(later.map((page) => attempt(fetchPage(page))))) {
    if (reply.ok) items.push(...read(reply.value));
    else if (!(reply.failure instanceof KeyLimit)) throw reply.failure;
    else
      context.warn(
        'key_limit',
        `This key reaches only the first ${(firstPage - 1) * PAGE_SIZE + items.length} results of a search. Narrow the search for the rest.`,
      );
  }

  // The order can shift between pages, which would list a place twice.
  return { total, items: eachOnce(items.slice(offset % PAGE_SIZE, (offset % PAGE_SIZE) + count)) };
}

export function eachOnce(items: Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ id }) => id === undefined || (!seen.has(id) && seen.add(id)));
}
