import type { Need } from '@mcp-2gis/upstream/types';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { matrixNeed } from '../matrix/cells.ts';
import { PAGE_SIZE } from '../places/catalog.ts';
import type { Located } from '../places/located.ts';
import { need, needOfAtMost } from '../spending/needs.ts';
import { afterDeparture, departureOf } from '../time/clock.ts';
import { type Context, list, MAX_CANDIDATES, type Outcome, type Search } from './candidates.ts';
import { searchAndFilter } from './filtered.ts';
import { Filters } from './filters.ts';
import { findOf, withTravelTimes } from './finds.ts';
import { ascending } from './order.ts';
import { circle, MAX_RADIUS_METERS, type Scope } from './scope.ts';

/** About the size of a small town, or of a few districts of a large one. */
const LOCAL_RADIUS_METERS = 5000;

/** 2GIS takes one bound, so a radius beside `inside` is a filter of ours too. */
const isFiltered = ({ within_minutes, open_at, min_rating, inside, radius }: SearchPlacesInput): boolean =>
  Boolean(within_minutes || open_at || min_rating || (inside && radius));

/** For `context.reserve`: a unit for each page, and with travel times one for each place that may be found. */
export function searchNeeds(context: Context, input: SearchPlacesInput, wantsTravel: boolean): Need[] {
  const places = isFiltered(input) ? MAX_CANDIDATES : input.limit;
  const advice = (max: number): string =>
    `Set limit to ${max * PAGE_SIZE} or less, without open_at, within_minutes, min_rating or a radius beside inside.`;
  const { units, requests } = matrixNeed(1, wantsTravel ? places : 0);
  return [
    need('places', Math.ceil(places / PAGE_SIZE), advice),
    needOfAtMost(context, 'matrix', units, requests),
  ];
}

/** Times are local at `near`, where a trip starts. */
export function searchFrom(
  context: Context,
  given: SearchPlacesInput,
  near: Located | undefined,
  wantsTravel: boolean,
): Search {
  const departure = near && departureOf(context, given.departure_time, near);
  const open_at =
    near && departure && typeof given.open_at === 'object'
      ? afterDeparture(context, given.open_at, departure, near)
      : given.open_at;
  const input = { ...given, open_at };
  const travel = wantsTravel ? { transport: given.transport ?? 'driving', departure } : undefined;
  return { input, near, travel, filters: new Filters(context, input) };
}

/** 2GIS does the counting and the paging. */
async function searchPlainly(
  context: Context,
  { input, near, travel }: Search,
  scope: Scope,
): Promise<Outcome> {
  const { sort, page, limit } = input;
  const span = { offset: (page - 1) * limit, count: limit };
  const { items, total } = await list(context, input, { ...scope.query, sort }, span);
  let finds = items.filter(scope.holds).map((item) => findOf(item, near));
  const outside = items.length - finds.length;
  if (outside > 0 && items.length < total) {
    context.warn(
      'total_inexact',
      '2GIS counted places beyond the radius or the area. Those on this page were dropped; total may still count others.',
    );
  }
  if (page * limit >= MAX_CANDIDATES && page * limit < total && items.length === limit) {
    context.warn(
      'truncated',
      `The pages so far hold ${page * limit} of ${total} matches. A demo key stops at ${MAX_CANDIDATES}; narrow the search, or try the next page.`,
    );
  }
  if (sort === 'distance') finds = ascending(finds, 'distance_meters');
  if (near && travel) finds = await withTravelTimes(context, finds, near, travel);
  return { finds, total: total - outside, isTotalWhole: true };
}

async function searchWithin(context: Context, search: Search, scope: Scope): Promise<Outcome> {
  if (isFiltered(search.input)) return searchAndFilter(context, search, scope);
  if (!scope.isOursAlone) return searchPlainly(context, search, scope);
  // Only the resolved place showed that every candidate has to be fetched.
  await context.reserve([needOfAtMost(context, 'places', MAX_CANDIDATES / PAGE_SIZE)]);
  return searchAndFilter(context, search, scope);
}

/** The argument with which `near` alone would have little effect, so that the whole region would compete. */
function blindToDistance({ sort, min_rating }: SearchPlacesInput): string | undefined {
  if (sort === 'rating' || sort === 'name') return `sort by ${sort}`;
  return min_rating && sort !== 'distance' ? 'apply min_rating' : undefined;
}

async function searchLocally(
  context: Context,
  search: Search,
  { point }: Located,
  purpose: string,
): Promise<Outcome> {
  const within = (meters: number): Promise<Outcome> =>
    searchWithin(context, search, { ...circle(point, meters), isOpen: true });
  const local = await within(LOCAL_RADIUS_METERS);
  // A search that finds nothing is not billed.
  const isEmpty = local.total === 0 && local.isTotalWhole && !search.filters.hasLeftOut;
  context.warn(
    'radius_assumed',
    `To ${purpose}, the search was kept to ${isEmpty ? MAX_RADIUS_METERS : LOCAL_RADIUS_METERS} m around near. Set radius to change that.`,
  );
  return isEmpty ? within(MAX_RADIUS_METERS) : local;
}

export function runSearch(context: Context, search: Search, scope: Scope): Promise<Outcome> {
  const { near, input } = search;
  const purpose = blindToDistance(input);
  return near && scope.isOpen && purpose
    ? searchLocally(context, search, near, purpose)
    : searchWithin(context, search, scope);
}
