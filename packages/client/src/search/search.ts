import type { Need } from '@mcp-2gis/upstream/types';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { matrixNeed } from '../matrix/cells.ts';
import type { Located } from '../places/located.ts';
import { need, needOfAtMost } from '../spending/needs.ts';
import { afterDeparture, departureOf } from '../time/clock.ts';
import { type Context, list, MAX_CANDIDATES, type Outcome, type Search } from './candidates.ts';
import { searchAndFilter } from './filtered.ts';
import { Filters } from './filters.ts';
import { findOf, withTravelTimes } from './finds.ts';
import { ascending } from './order.ts';
import { PAID_PAGE_SIZE, pageSizeOf, warnOfRepeats } from './pages.ts';
import { circle, MAX_RADIUS_METERS, type Scope } from './scope.ts';

/** The first is about a small town, or a few districts of a large one. */
const WIDENING_METERS = [5000, 15_000, MAX_RADIUS_METERS];

/** 2GIS takes one bound, so a radius beside `inside` is a filter of ours too. */
const isFiltered = ({ within_minutes, open_at, min_rating, inside, radius }: SearchPlacesInput): boolean =>
  Boolean(within_minutes || open_at || min_rating || (inside && radius));

/** For `context.reserve`: a unit for each page, and with travel times one for each place that may be found. */
export function searchNeeds(context: Context, input: SearchPlacesInput, wantsTravel: boolean): Need[] {
  // More are reserved once the first page has told how many there are.
  const places = isFiltered(input) ? MAX_CANDIDATES : Math.min(input.limit, MAX_CANDIDATES);
  const size = pageSizeOf(context);
  const advice = (max: number): string =>
    `Set limit to ${max * size} or less, without open_at, within_minutes, min_rating or a radius beside inside.`;
  const { units, requests } = matrixNeed(1, wantsTravel ? places : 0);
  return [
    need('places', Math.ceil(places / size) + (context.narrowing ? 1 : 0), advice),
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
  const { items, total, isRough } = await list(context, input, { ...scope.query, sort }, span);
  let finds = items.filter(scope.holds).map((item) => findOf(item, near));
  const outside = items.length - finds.length;
  if (outside > 0 && items.length < total) {
    context.warn(
      'total_inexact',
      '2GIS counted places beyond the radius or the area. Those on this page were dropped; total may still count others.',
    );
  }
  if (isRough) warnOfRepeats(context, input.query);
  if (scope.shortfall && total > 0) context.warn('total_is_minimum', scope.shortfall);
  const isDemoKey = pageSizeOf(context) < PAID_PAGE_SIZE;
  if (isDemoKey && page * limit >= MAX_CANDIDATES && page * limit < total && items.length === limit) {
    context.warn(
      'truncated',
      `The pages so far hold ${page * limit} of ${total} matches. A demo key stops at ${MAX_CANDIDATES}, so narrow the search.`,
    );
  }
  if (sort === 'distance') finds = ascending(finds, 'distance_meters');
  if (near && travel) finds = await withTravelTimes(context, finds, near, travel);
  return { finds, total: total - outside, isTotalWhole: !isRough && !scope.shortfall };
}

async function searchWithin(context: Context, search: Search, scope: Scope): Promise<Outcome> {
  if (isFiltered(search.input)) return searchAndFilter(context, search, scope);
  if (!scope.isOursAlone) return searchPlainly(context, search, scope);
  // Only the resolved place showed that every candidate has to be fetched.
  await context.reserve([needOfAtMost(context, 'places', MAX_CANDIDATES / pageSizeOf(context))]);
  return searchAndFilter(context, search, scope);
}

/** `location` alone makes 2GIS drop matches by a rule of its own, so the search gets a bound. An empty one is free. */
async function searchOutward(
  context: Context,
  search: Search,
  { point }: Located,
  unbounded: Scope,
): Promise<Outcome> {
  const { filters, input } = search;
  const within = async (radiusMeters: number): Promise<Outcome> => ({
    ...(await searchWithin(context, search, { ...circle(point, radiusMeters), isOpen: true })),
    radiusMeters,
  });
  for (const meters of WIDENING_METERS) {
    const outcome = await within(meters);
    if (outcome.total > 0 || !outcome.isTotalWhole) return outcome;
    if (!filters.hasLeftOut) continue;
    // A better rating is no reason to go to the next town, unless the nearest such place is wanted.
    if (meters === MAX_RADIUS_METERS || (input.min_rating && input.sort !== 'distance')) return outcome;
    filters.forget();
    return within(MAX_RADIUS_METERS);
  }
  const far = await searchWithin(context, search, unbounded);
  return far.total > 0 ? far : { ...far, isTotalWhole: true, radiusMeters: MAX_RADIUS_METERS };
}

export const runSearch = (context: Context, search: Search, scope: Scope): Promise<Outcome> =>
  search.near && scope.isOpen
    ? searchOutward(context, search, search.near, scope)
    : searchWithin(context, search, scope);
