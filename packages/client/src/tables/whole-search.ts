import { fold } from '@mcp-2gis/spelling';
import type { Call } from '../call.ts';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import searchPlaces from '../methods/search-places.ts';
import { MAX_CANDIDATES } from '../search/candidates.ts';
import { travelArguments } from '../search/conflicts.ts';

const MOST_PLACES = 10_000;
/** Each place that is timed costs a unit, so more than these must be asked for. */
const MOST_TIMED = 250;
const PAGING = ['page', 'limit', 'page_size'].map(fold);

function limitOf(input: SearchPlacesInput): number {
  if (input.along) return MAX_CANDIDATES;
  return travelArguments(input).length > 0 ? MOST_TIMED : MOST_PLACES;
}

/** `searchPlaces` with all its pages, unless the arguments ask for a page or a limit. */
export function wholeSearch(call: Call, given: unknown): Promise<object> {
  const isPaged = Object.entries(given ?? {}).some(
    ([key, value]) => value !== null && PAGING.includes(fold(key)),
  );
  return isPaged
    ? searchPlaces.answer(call, given)
    : searchPlaces.answer(call, given, (input, context) =>
        searchPlaces.run({ ...input, limit: limitOf(input) }, context),
      );
}
