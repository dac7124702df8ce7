import type { TimeReading } from '@mcp-2gis/geo';
import { attempt } from '@mcp-2gis/runtime/failures';
import type { ToolContext } from '@mcp-2gis/runtime/tool';
import type { SearchPlacesApi, SearchPlacesInput } from '../generated/stubs/search-places.ts';
import type { MatrixOptions } from '../matrix/cells.ts';
import { PAGE_SIZE, PLACE_FIELDS } from '../places/catalog.ts';
import type { Located } from '../places/located.ts';
import { HOURS_FIELDS, workTime } from '../time/opening.ts';
import { type Find, findOf, openAtTime, openOnArrival, withTravelTimes } from './finds.ts';
import { fetchListing, type Listing } from './pages.ts';
import type { Scope } from './scope.ts';

type Context = ToolContext<SearchPlacesApi>;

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
const MAX_CANDIDATES = 50;

const isFiltered = ({ within_minutes, open_at }: SearchPlacesInput): boolean =>
  within_minutes !== undefined || open_at !== undefined;

export const placesUnits = (input: SearchPlacesInput): number =>
  Math.ceil((isFiltered(input) ? MAX_CANDIDATES : input.limit) / PAGE_SIZE);

function list(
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
      fields: [...PLACE_FIELDS, 'items.reviews', ...(input.open_at ? HOURS_FIELDS : ['items.flags'])],
    },
    offset,
    count,
  );
}

const ascending = (finds: Find[], key: 'distance_meters' | 'duration_seconds'): Find[] =>
  finds.toSorted((a, b) => (a.shown[key] ?? Number.MAX_VALUE) - (b.shown[key] ?? Number.MAX_VALUE));

/** 2GIS does the counting and the paging. */
async function searchPlainly(context: Context, search: Search): Promise<Outcome> {
  const { input, scope, near, travel } = search;
  const { items, total } = await list(context, search, (input.page - 1) * input.limit, input.limit);
  let finds = items.filter(scope.holds).map((item) => findOf(item, near));
  const outside = items.length - finds.length;
  if (outside > 0 && items.length < total) {
    context.warn(
      'total_inexact',
      '2GIS counted places beyond the radius. Those on this page were dropped; total may hold more.',
    );
  }
  if (
    input.page * input.limit >= MAX_CANDIDATES &&
    input.page * input.limit < total &&
    items.length === input.limit
  ) {
    context.warn(
      'truncated',
      `This reaches ${input.page * input.limit} of ${total} matches. A demo key stops at ${MAX_CANDIDATES}; narrow the search, or try the next page.`,
    );
  }
  if (input.sort === 'distance') finds = ascending(finds, 'distance_meters');
  if (near && travel) finds = await withTravelTimes(context, finds, near, travel);
  return { finds, total: total - outside, isTotalWhole: true };
}

/** 2GIS's own filter reaches every match, but hides what has no hours, so it only adds to a list that came short. */
async function openBeyond(
  context: Context,
  search: Search,
  time: TimeReading,
  seen: Listing,
): Promise<Find[]> {
  const { scope, center, near } = search;
  const point = center?.point ?? seen.items[0]?.point;
  if (!point) return [];
  const more = await attempt(
    list(context, search, 0, MAX_CANDIDATES, workTime(context, time, { point, item: center?.item })),
  );
  const unseen = (more.ok ? more.value.items : []).filter(({ id }) =>
    seen.items.every((item) => item.id !== id),
  );
  return openAtTime(
    context,
    unseen.filter(scope.holds).map((item) => findOf(item, near)),
    time,
  );
}

/** We filter, so we count and page, over the first candidates. */
async function searchAndFilter(context: Context, search: Search): Promise<Outcome> {
  const { input, scope, near, travel } = search;
  const { open_at, within_minutes, sort, page, limit } = input;
  const listing = await list(context, search, 0, MAX_CANDIDATES);
  const isPartial = listing.items.length < listing.total;
  let finds = listing.items.filter(scope.holds).map((item) => findOf(item, near));
  // Before the travel times, which cost a unit each.
  if (open_at && open_at !== 'arrival') {
    finds = openAtTime(context, finds, open_at);
    if (isPartial && finds.length < page * limit) {
      finds = [...finds, ...(await openBeyond(context, search, open_at, listing))].slice(0, MAX_CANDIDATES);
    }
  }
  if (near && travel) finds = await withTravelTimes(context, finds, near, travel);

  const needsTime = within_minutes !== undefined || open_at === 'arrival';
  const untimed = needsTime ? finds.filter(({ shown }) => shown.duration_seconds === undefined).length : 0;
  if (untimed > 0)
    context.warn('travel_time_unknown', `${untimed} places were left out: 2GIS gave no travel time to them.`);
  if (within_minutes !== undefined) {
    finds = finds.filter(
      ({ shown }) => (shown.duration_seconds ?? Number.POSITIVE_INFINITY) <= within_minutes * 60,
    );
  }
  if (open_at === 'arrival') finds = openOnArrival(context, finds, travel?.departure ?? context.now());
  if (sort === 'distance') finds = ascending(finds, 'distance_meters');
  if (sort === undefined && needsTime) finds = ascending(finds, 'duration_seconds');

  if (isPartial) {
    context.warn(
      'total_is_minimum',
      `Only the first ${listing.items.length} of ${listing.total} candidates were checked in full, so more than total may match. Narrow the search to check them all.`,
    );
  }
  if (scope.isNarrowerThanAsked) {
    context.warn(
      'total_is_minimum',
      `2GIS searches only ${scope.query.radius} m around a point, so more than total may match.`,
    );
  }
  return {
    finds: finds.slice((page - 1) * limit, page * limit),
    total: finds.length,
    isTotalWhole: !isPartial && untimed === 0 && !scope.isNarrowerThanAsked,
  };
}

export function runSearch(context: Context, search: Search): Promise<Outcome> {
  return isFiltered(search.input) || search.scope.isOursAlone
    ? searchAndFilter(context, search)
    : searchPlainly(context, search);
}
