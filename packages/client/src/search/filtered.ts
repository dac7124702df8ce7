import type { TimeReading } from '@mcp-2gis/time';
import { attempt } from '@mcp-2gis/upstream/failures';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { workTime } from '../time/opening.ts';
import {
  type Context,
  candidatesFor,
  list,
  MAX_CANDIDATES,
  type Outcome,
  pageOf,
  type Search,
} from './candidates.ts';
import { Filters } from './filters.ts';
import { type Find, findOf, withTravelTimes } from './finds.ts';
import { knownOpenFirst, ordered } from './order.ts';
import type { Listing, ListingQuery } from './pages.ts';
import type { Scope } from './scope.ts';

/** Where the caller set no bound, the best rated could be anywhere, so 2GIS's own order stays. */
const wantedOrder = ({ sort, min_rating }: SearchPlacesInput, scope: Scope): ListingQuery['sort'] =>
  sort ?? (min_rating && !scope.isOpen ? 'rating' : undefined);

/** Only the first candidates are checked, so 2GIS is asked for the order that puts the likeliest first. */
function candidateOrder(input: SearchPlacesInput, scope: Scope): ListingQuery['sort'] {
  const isLooselyBounded = input.within_minutes !== undefined || scope.isOursAlone;
  const canAskNearest = scope.query.location !== undefined && input.sort !== 'relevance';
  return isLooselyBounded && canAskNearest ? 'distance' : wantedOrder(input, scope);
}

/** Whether a list that should be best first is so, and has fallen below the rating, so that no later item can pass. */
function hasFallenBelow({ items }: Listing, min_rating = 0): boolean {
  const ratings = items.map(({ reviews }) => reviews?.rating ?? 0);
  const isBestFirst = ratings.every((rating, index) => rating <= (ratings[index - 1] ?? rating));
  return isBestFirst && (ratings.at(-1) ?? min_rating) < min_rating;
}

/** Whether more pages could add only to a total that would still be a minimum. */
function fillsPage({ items, total }: Listing, input: SearchPlacesInput, scope: Scope): boolean {
  const { min_rating, open_at, within_minutes, page, limit } = input;
  if (!min_rating || open_at || within_minutes || scope.isOursAlone || total <= MAX_CANDIDATES) return false;
  return items.filter(({ reviews }) => (reviews?.rating ?? 0) >= min_rating).length >= page * limit;
}

/** 2GIS's own filter reaches every match, but hides what has no hours, so it only adds to a list that came short. */
async function openBeyond(
  context: Context,
  { input, near, filters }: Search,
  scope: Scope,
  time: TimeReading,
  seen: Listing,
): Promise<Find[]> {
  const where = near ?? seen.items[0];
  if (!where?.point) return [];
  const work_time = workTime(context, time, { ...where, point: where.point });
  const query = { ...scope.query, sort: candidateOrder(input, scope), work_time };
  const more = await attempt(list(context, input, query, { count: MAX_CANDIDATES }));
  if (!more.ok) {
    context.warn('total_is_minimum', `The search for more open places failed: ${more.failure.message}`);
    return [];
  }
  const unseen = more.value.items.filter(({ id }) => seen.items.every((item) => item.id !== id));
  return filters.rated(unseen.filter(scope.holds).map((item) => findOf(item, near)));
}

/** The candidates that may be open. This comes before the travel times, which cost a unit each. */
async function mayBeOpen(
  context: Context,
  search: Search,
  finds: Find[],
  findMore: (time: TimeReading) => Promise<Find[]>,
): Promise<Find[]> {
  const { open_at, page, limit } = search.input;
  if (!open_at) return finds;
  const leaving = search.travel?.departure ?? context.now();
  const time: TimeReading = open_at === 'arrival' ? { kind: 'instant', epochMs: leaving.getTime() } : open_at;
  // What is closed on leaving may have opened by the arrival, so it is not yet left out.
  const filters = open_at === 'arrival' ? new Filters(context, search.input) : search.filters;
  const open = filters.openAt(finds, time);
  const closed = open_at === 'arrival' ? filters.closed.map(({ find }) => find) : [];
  const isShort = open.filter(({ shown }) => shown.open).length < page * limit;
  const more = isShort ? filters.openAt(await findMore(time), time) : [];
  if (open_at === 'arrival' && more.length === 0) return finds;
  return [...knownOpenFirst([...open, ...more]), ...closed].slice(0, candidatesFor(search.input));
}

/** We filter, so we count and page, over the first candidates. */
export async function searchAndFilter(context: Context, search: Search, scope: Scope): Promise<Outcome> {
  const { input, near, travel, filters } = search;
  const { open_at, within_minutes, min_rating } = input;
  const sort = candidateOrder(input, scope);
  const hasAllRated = (some: Listing): boolean => sort === 'rating' && hasFallenBelow(some, min_rating);
  const listing = await list(
    context,
    input,
    { ...scope.query, sort },
    {
      count: candidatesFor(input),
      isEnough: (first) => hasAllRated(first) || fillsPage(first, input, scope),
    },
  );
  const isPartial = listing.items.length < listing.total && !hasAllRated(listing);

  let finds = filters.rated(listing.items.filter(scope.holds).map((item) => findOf(item, near)));
  finds = await mayBeOpen(context, search, finds, async (time) =>
    isPartial ? openBeyond(context, search, scope, time, listing) : [],
  );
  if (near && travel) finds = await withTravelTimes(context, finds, near, travel);
  const needsTime = within_minutes !== undefined || open_at === 'arrival';
  if (needsTime) finds = filters.timed(finds);
  if (within_minutes !== undefined) finds = filters.within(finds, 'duration_seconds', within_minutes);
  if (open_at === 'arrival') finds = filters.openOnArrival(finds, travel?.departure ?? context.now());

  if (isPartial) {
    context.warn(
      'total_is_minimum',
      `Only the first ${listing.items.length} of ${listing.total} candidates were checked in full, so more than total may match. Narrow the search to check them all.`,
    );
  }
  if (scope.shortfall && (finds.length > 0 || !scope.isOpen))
    context.warn('total_is_minimum', scope.shortfall);
  const isTotalWhole = !isPartial && filters.isCertain && !scope.shortfall;
  const inOrder = needsTime
    ? ordered(finds, input.sort, 'duration_seconds')
    : ordered(finds, wantedOrder(input, scope));
  return pageOf(inOrder, input, isTotalWhole);
}
