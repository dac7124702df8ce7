import type { Need } from '@mcp-2gis/runtime/upstream';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { matrixNeed } from '../matrix/cells.ts';
import { PAGE_SIZE } from '../places/catalog.ts';
import { need, needOfAtMost } from '../spending/needs.ts';
import { ascending, type Context, list, MAX_CANDIDATES, type Outcome, type Search } from './candidates.ts';
import { searchAndFilter } from './filtered.ts';
import { findOf, withTravelTimes } from './finds.ts';

const isFiltered = ({ within_minutes, open_at }: SearchPlacesInput): boolean =>
  within_minutes !== undefined || open_at !== undefined;

/** For `context.reserve`: a unit for each page, and with travel times one for each place that may be found. */
export function searchNeeds(context: Context, input: SearchPlacesInput, wantsTravel: boolean): Need[] {
  const places = isFiltered(input) ? MAX_CANDIDATES : input.limit;
  const advice = (max: number): string =>
    `Set limit to ${max * PAGE_SIZE} or less, without open_at or within_minutes.`;
  const { units, requests } = matrixNeed(1, wantsTravel ? places : 0);
  return [
    need('places', Math.ceil(places / PAGE_SIZE), advice),
    needOfAtMost(context, 'matrix', units, requests),
  ];
}

/** 2GIS does the counting and the paging. */
async function searchPlainly(context: Context, search: Search): Promise<Outcome> {
  const { input, scope, near, travel } = search;
  const { items, total } = await list(context, search, (input.page - 1) * input.limit, input.limit);
  let finds = items.filter(scope.holds).map((item) => findOf(item, near));
  const outside = items.length - finds.length;
  if (outside > 0 && items.length < total) {
    context.warn(
      'total_inexact',
      '2GIS counted places beyond the radius. Those on this page were dropped; total may still count others.',
    );
  }
  if (
    input.page * input.limit >= MAX_CANDIDATES &&
    input.page * input.limit < total &&
    items.length === input.limit
  ) {
    context.warn(
      'truncated',
      `The pages so far hold ${input.page * input.limit} of ${total} matches. A demo key stops at ${MAX_CANDIDATES}; narrow the search, or try the next page.`,
    );
  }
  if (input.sort === 'distance') finds = ascending(finds, 'distance_meters');
  if (near && travel) finds = await withTravelTimes(context, finds, near, travel);
  return { finds, total: total - outside, isTotalWhole: true };
}

export function runSearch(context: Context, search: Search): Promise<Outcome> {
  return isFiltered(search.input) || search.scope.isOursAlone
    ? searchAndFilter(context, search)
    : searchPlainly(context, search);
}
