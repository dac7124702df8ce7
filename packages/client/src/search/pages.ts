import { KeyLimit, type SearchPlacesRequest } from '@mcp-2gis/api';
import { attempt } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { PAGE_SIZE, type PlacesContext } from '../places/catalog.ts';
import type { Item } from '../places/item.ts';
import { type Detail, fromPlaces, PLACES_FIELDS, type PlacesField } from '../places/replies.ts';
import { allowanceOf, need } from '../spending/needs.ts';
import { eachOnce, mayRepeat, withoutRepeats } from './same-place.ts';

export interface Listing {
  /** Each place once. */
  items: Item[];
  /** 2GIS's count of records, less those that were seen to repeat a place. */
  total: number;
  /** True where records that were not seen are likely to repeat places too. */
  isRough?: boolean;
}

export type ListingQuery = Omit<SearchPlacesRequest['query'], 'fields' | 'page' | 'page_size'>;

/** Which items of a search to fetch. */
export interface Span {
  offset?: number;
  count: number;
  /** Sees the first page, and can save the cost of the others. */
  isEnough?(first: Listing): boolean;
}

/** A page costs one unit whatever its size. */
export const PAID_PAGE_SIZE = 50;
const PAGES_AT_ONCE = 5;

/** A street named after a school is none, and a school's building would count it twice. */
export const OTHER_THAN_BUSINESSES = ['station', 'adm_div.place', 'attraction', 'parking'] as const;

/** The one rule for what matches. By prefix, "банк" would also find "банкомат". */
export const matching = ({ q }: ListingQuery): ListingQuery =>
  q === undefined
    ? { type: ['branch'] }
    : { type: ['branch', ...OTHER_THAN_BUSINESSES], search_is_query_text_complete: true };

/** What a page is sure to hold with this key. */
export const pageSizeOf = (context: CallContext): number =>
  allowanceOf(context, 'places').plan.pageSize ?? PAGE_SIZE;

/** By call: the search that is finding out the key's page size, so that the others are not refused too. */
const trials = new WeakMap<object, Promise<unknown>>();

/** Tries the large page first, since a demo key's refusal of it is free. */
async function inLargestPage<T>(
  context: PlacesContext,
  fetch: (size: number) => Promise<T>,
): Promise<[T, number]> {
  const { plan } = allowanceOf(context, 'places');
  async function send(size = plan.pageSize ?? PAID_PAGE_SIZE): Promise<[T, number]> {
    const reply = await attempt(fetch(size));
    if (reply.ok) {
      plan.pageSize = size;
      return [reply.value, size];
    }
    const { failure } = reply;
    if (size === PAGE_SIZE || !(failure instanceof KeyLimit) || failure.details.limit !== PAGE_SIZE)
      throw failure;
    plan.pageSize = PAGE_SIZE;
    return send();
  }
  if (plan.pageSize !== undefined) return send();
  const trial = trials.get(context.api);
  if (trial) return trial.then(() => send());
  const sent = send();
  trials.set(context.api, Promise.allSettled([sent]));
  return sent;
}

/** Some places of a search, in the largest pages that the key allows. */
export async function fetchListing(
  context: PlacesContext,
  query: ListingQuery,
  details: readonly Detail[],
  { offset = 0, count, isEnough }: Span,
): Promise<Listing> {
  const fields: PlacesField[] = [...PLACES_FIELDS, ...details.flatMap((detail) => detail.fields)];
  async function pageAt(index: number, page_size: number): Promise<Listing> {
    const page = Math.floor(index / page_size) + 1;
    const reply = await context.api.searchPlaces({
      query: { ...matching(query), ...query, fields, page, page_size },
    });
    return {
      items: reply?.result.items.map((item) => fromPlaces(item, details)) ?? [],
      total: reply?.result.total ?? 0,
    };
  }

  const [first, size] = await inLargestPage(context, (size) => pageAt(offset, size));
  const start = offset - (offset % size);
  // A page past the last one looks like an empty search, and the first page tells them apart.
  const isPastLast = first.total === 0 && start > 0;
  const { items: records, total } = isPastLast ? await pageAt(0, size) : first;
  const end = isPastLast || isEnough?.(first) ? 0 : Math.min(offset + count, total);
  const later = Array.from(
    { length: Math.max(0, Math.ceil((end - start) / size) - 1) },
    (_, index) => start + (index + 1) * size,
  );
  // A demo key will refuse all but the first few, at no cost.
  if (later.length > PAGES_AT_ONCE && size === PAID_PAGE_SIZE)
    await context.reserve([need('places', later.length, (max) => `Set limit to ${max * size} or less.`)]);
  let isCut = false;
  while (later.length > 0 && !isCut) {
    const replies = later.splice(0, PAGES_AT_ONCE).map((index) => attempt(pageAt(index, size)));
    for (const reply of await Promise.all(replies)) {
      if (reply.ok) records.push(...reply.value.items);
      else if (reply.failure instanceof KeyLimit) isCut = true;
      else throw reply.failure;
    }
  }
  if (isCut)
    context.warn(
      'key_limit',
      `This key reaches only the first ${start + records.length} results of a search. Narrow the search for the rest.`,
    );

  const places = eachOnce(records);
  // Over several pages an offset counts records, since the repeats on other pages are unknown.
  const slots = total <= size ? places : withoutRepeats(records);
  const shown = isPastLast ? [] : slots.slice(offset - start, offset - start + count);
  // The order can shift between pages, which brings a record twice and leaves 2GIS's count right.
  const distinct = new Set(records.map((record) => record.id ?? record)).size;
  return {
    items: shown.filter((item) => item !== undefined),
    total: total - (distinct - places.length),
    isRough: records.length < total && records.some(mayRepeat),
  };
}

export function warnOfRepeats(context: CallContext, query: string | undefined): void {
  context.warn(
    'total_inexact',
    `2GIS lists a station once for each line, and some car parks twice. Not every match of "${query}" was seen, so its count may be too high. Narrow the search for an exact one.`,
  );
}
