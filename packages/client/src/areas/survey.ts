import { type Attempt, attempt, type Failure } from '@mcp-2gis/upstream/failures';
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

/** Puts the quickest to reach first in each count. Where no time comes, the straight line still decides. */
export async function withQuickestFirst(
  context: Context,
  times: TravelTimes,
  site: Located,
  survey: Survey,
  perKind: number,
): Promise<Survey> {
  const nearest = [...survey.values()].flatMap((count) =>
    count.ok ? count.value.finds.slice(0, perKind) : [],
  );
  // Places in one building share a point, and a time.
  const keyOf = ({ item: { point } }: Find): string => `${point?.lat},${point?.lon}`;
  const points = new Map(nearest.map((find) => [keyOf(find), find.item.point]));
  const { cells, failures } = await times.between([site.point], [...points.values()]);
  const seconds = new Map([...points.keys()].map((key, index) => [key, cells[0]?.[index]?.duration_seconds]));
  const timed = (find: Find): Find => ({
    item: find.item,
    shown: { ...find.shown, duration_seconds: seconds.get(keyOf(find)) },
  });
  warnOfUntimed(context, failures[0], [...seconds.values()].includes(undefined));
  return new Map(
    [...survey].map(([kind, count]) => [
      kind,
      count.ok
        ? {
            ok: true,
            value: { ...count.value, finds: ascending(count.value.finds.map(timed), 'duration_seconds') },
          }
        : count,
    ]),
  );
}

function warnOfUntimed(context: Context, failure: Failure | undefined, hasUntimed: boolean): void {
  const effect = 'so a `nearest` may lack its time, or not be the quickest to reach';
  if (failure)
    context.warn('requests_failed', `Some travel times are missing, ${effect}: ${failure.message}`);
  else if (hasUntimed) context.warn('cells_failed', `2GIS has no route to some of the places, ${effect}.`);
}
