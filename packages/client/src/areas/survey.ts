import { type Attempt, attempt } from '@mcp-2gis/upstream/failures';
import type { ApiContext } from '../context.ts';
import type { CompareAreasInput } from '../generated/stubs/compare-areas.ts';
import type { MatrixContext } from '../matrix/cells.ts';
import type { TravelTimes } from '../matrix/travel-times.ts';
import type { PlacesContext } from '../places/catalog.ts';
import type { Located } from '../places/located.ts';
import type { Find } from '../search/finds.ts';
import { ascending } from '../search/order.ts';
import type { Area } from './area.ts';
import { type Count, countKind } from './count.ts';
import type { Quota } from './needs.ts';

export type Context = PlacesContext & MatrixContext & ApiContext<'buildIsochrone'>;

/** By kind. */
export type Survey = Map<string, Attempt<Count>>;

/** Counts every kind around one place. A search that fails loses no other. */
export async function surveyArea(
  context: Context,
  site: Located,
  area: Area,
  { categories, locale }: CompareAreasInput,
): Promise<Survey> {
  const entryOf = async (kind: string): Promise<[string, Attempt<Count>]> => [
    kind,
    await attempt(countKind(context, site, area, kind, locale)),
  ];
  return new Map(await Promise.all([...new Set(categories)].map(entryOf)));
}

/** The nearest of each kind. To check a count, also all the rest of it, smallest kinds first, while the quota lasts. */
function worthTiming(counts: Count[], { perKind, inAll }: Quota, checksCounts: boolean): Find[] {
  const chosen = counts.flatMap(({ finds }) => finds.slice(0, perKind));
  for (const { count, finds } of checksCounts ? counts.toSorted((a, b) => a.count - b.count) : []) {
    const rest = finds.slice(perKind);
    if (count === finds.length && chosen.length + rest.length <= inAll) chosen.push(...rest);
  }
  return chosen;
}

/** Puts the quickest to reach first in each count, and takes out what a route shows to be too far. */
export async function withTravelTimes(
  context: Context,
  times: TravelTimes,
  site: Located,
  survey: Survey,
  quota: Quota,
  { within_minutes, transport = 'driving' }: CompareAreasInput,
): Promise<Survey> {
  const isOptimistic = within_minutes !== undefined && transport === 'driving';
  const maxSeconds = 60 * (within_minutes ?? Number.POSITIVE_INFINITY);
  const counts = [...survey.values()].flatMap((count) => (count.ok ? [count.value] : []));
  const points = worthTiming(counts, quota, isOptimistic).map(({ item }) => item.point);
  const { secondsTo, failure } = await times.around(site.point, points);
  const effect = 'so a `nearest` may lack its time, or not be the quickest to reach';
  if (failure)
    context.warn('requests_failed', `Some travel times are missing, ${effect}: ${failure.message}`);
  else if (points.some((point) => secondsTo(point) === undefined))
    context.warn('cells_failed', `2GIS has no route to some of the places, ${effect}.`);

  function checked(kind: string, { count, complete, finds }: Count): Count {
    const all = finds.map(({ item, shown }) => ({
      item,
      shown: { ...shown, duration_seconds: secondsTo(item.point) },
    }));
    const timed = all.filter(({ shown }) => shown.duration_seconds !== undefined);
    const inTime = timed.filter(({ shown }) => (shown.duration_seconds ?? 0) <= maxSeconds);
    const tooFar = timed.length - inTime.length;
    const isInDoubt = timed.length < count && (isOptimistic || tooFar > 0);
    if (isInDoubt) {
      context.warn(
        'zone_optimistic',
        `Not every "${kind}" could be routed, so a count that is not complete may include places that take longer, by car up to half as long again. Fewer minutes may give an exact one.`,
      );
    }
    return {
      count: count - tooFar,
      complete: complete && !isInDoubt,
      finds: ascending(tooFar > 0 ? inTime : all, 'duration_seconds'),
    };
  }
  return new Map(
    [...survey].map(([kind, count]) => [
      kind,
      count.ok ? { ok: true, value: checked(kind, count.value) } : count,
    ]),
  );
}
