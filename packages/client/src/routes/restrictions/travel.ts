// A caller names areas and permits. A request needs their shapes and ids, and its type takes nothing less.
import type { PlaceReading } from '@mcp-2gis/geo';
import { arg, words } from '@mcp-2gis/upstream/failures';
import type { Need } from '@mcp-2gis/upstream/types';
import type { ApiContext, CallContext } from '../../context.ts';
import type { PlacesContext } from '../../places/catalog.ts';
import type { Located } from '../../places/located.ts';
import type { PlaceOptions } from '../../places/resolver.ts';
import { lookupNeeds } from '../../spending/needs.ts';
import type { Measures, TravelOptions } from '../options.ts';
import { locateAreas, requireOutside } from './areas.ts';
import { permitListOf, permitNamed } from './permits.ts';

interface Named extends PlaceOptions {
  truck?: Measures & { permits?: string[] };
  avoid_areas?: PlaceReading[];
}

type Restrictions = Pick<TravelOptions, 'truck' | 'avoid_areas' | 'permitList'>;
type Restricted<Input> = Omit<Input, keyof Restrictions> & Restrictions;

/** For `context.reserve`, beside the lookups of the call's own places. */
export const areaNeeds = ({ zones }: CallContext, { avoid_areas = [] }: Named): Need[] =>
  lookupNeeds(avoid_areas.filter(({ text }) => !zones?.named(text)));

async function areasOf(
  context: PlacesContext,
  input: Named,
  start: Located | undefined,
  needed: readonly Located[],
): Promise<Restrictions['avoid_areas']> {
  if (!start || !input.avoid_areas?.length) return undefined;
  const areas = await locateAreas(context, input.avoid_areas, input, start);
  requireOutside(areas, needed);
  return areas;
}

/** The call's options, ready for a route through these points. */
export async function restrictRoute<Input extends Named>(
  context: PlacesContext & ApiContext<'listTruckPasses'>,
  input: Input,
  points: readonly Located[],
): Promise<Restricted<Input>> {
  const permitList = permitListOf(context);
  const names = input.truck?.permits ?? [];
  const [avoid_areas, list] = await Promise.all([
    areasOf(context, input, points[0], points),
    names.length > 0 ? permitList() : [],
  ]);
  const permits = [...new Set(names.map((name, index) => permitNamed(list, name, index)))];
  const truck = input.truck && { ...input.truck, permits: permits.length > 0 ? permits : undefined };
  return { ...input, truck, avoid_areas, permitList };
}

/**
 * The call's options, ready for a matrix, which takes no permits. The call is refused where one of `needed` lies in an
 * area. Other places there cost only their own cells.
 */
export async function restrictMatrix<Input extends Named>(
  context: PlacesContext,
  input: Input,
  start: Located,
  needed: readonly Located[] = [],
): Promise<Restricted<Input> & { truck?: { permits?: undefined } }> {
  if (input.truck?.permits?.length) {
    context.warn(
      'permits_not_applied',
      words`2GIS's matrix takes no ${arg('truck', 'permits')} and reports no zones, so these times are those of a truck without them. A single route takes them.`,
    );
  }
  const avoid_areas = await areasOf(context, input, start, needed);
  return { ...input, truck: input.truck && { ...input.truck, permits: undefined }, avoid_areas };
}
