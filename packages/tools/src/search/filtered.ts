import type { TimeReading } from '@mcp-2gis/geo';
import { attempt } from '@mcp-2gis/runtime/failures';
import { workTime } from '../time/opening.ts';
import { ascending, type Context, list, MAX_CANDIDATES, type Outcome, type Search } from './candidates.ts';
import { type Find, findOf, openAtTime, openOnArrival, withTravelTimes } from './finds.ts';
import type { Listing } from './pages.ts';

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
    list(
      context,
      search,
      0,
      MAX_CANDIDATES,
      workTime(context, time, { ...(center ?? seen.items[0]), point }),
    ),
  );
  if (!more.ok) {
    context.warn('total_is_minimum', `The search for more open places failed: ${more.failure.message}`);
  }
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
export async function searchAndFilter(context: Context, search: Search): Promise<Outcome> {
  const { input, scope, near, travel } = search;
  const { open_at, within_minutes, sort, page, limit } = input;
  const listing = await list(context, search, 0, MAX_CANDIDATES);
  const isPartial = listing.items.length < listing.total;
  let finds = listing.items.filter(scope.holds).map((item) => findOf(item, near));
  // Before the travel times, which cost a unit each.
  if (open_at) {
    const leaving: TimeReading = { kind: 'instant', epochMs: (travel?.departure ?? context.now()).getTime() };
    const time = open_at === 'arrival' ? leaving : open_at;
    const open = openAtTime(context, finds, time);
    const more =
      isPartial && open.length < page * limit ? await openBeyond(context, search, time, listing) : [];
    // What is closed on leaving may have opened by the arrival.
    const closed =
      open_at === 'arrival' ? finds.filter(({ item }) => open.every((find) => find.item !== item)) : [];
    finds =
      open_at === 'arrival' && more.length === 0
        ? finds
        : [...open, ...more, ...closed].slice(0, MAX_CANDIDATES);
  }
  if (near && travel) finds = await withTravelTimes(context, finds, near, travel);

  const needsTime = within_minutes !== undefined || open_at === 'arrival';
  const untimed = needsTime ? finds.filter(({ shown }) => shown.duration_seconds === undefined).length : 0;
  if (untimed > 0)
    context.warn('travel_time_unknown', `${untimed} places were left out: their travel time is unknown.`);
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
