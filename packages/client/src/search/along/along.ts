import { metersToLine } from '@mcp-2gis/geo/outlines';
import { Fault } from '@mcp-2gis/upstream/failures';
import type { Need } from '@mcp-2gis/upstream/types';
import type { ApiContext } from '../../context.ts';
import type { SearchPlacesInput } from '../../generated/stubs/search-places.ts';
import { matrixNeed } from '../../matrix/cells.ts';
import type { Located } from '../../places/located.ts';
import { findRoadRoutes } from '../../routes/road-route.ts';
import type { RouteSummary } from '../../routes/route.ts';
import { allowanceOf, need, needOfAtMost } from '../../spending/needs.ts';
import { type Context, MAX_CANDIDATES, type Outcome, pageOf, type Search } from '../candidates.ts';
import { findOf } from '../finds.ts';
import { ascending, ordered } from '../order.ts';
import { pageSizeOf } from '../pages.ts';
import { corridorWidth, listCorridor, MIN_WIDTH_METERS } from './corridor.ts';
import { measureDetours, visitsTo } from './detours.ts';
import { type Leg, legsOf } from './legs.ts';

type AlongContext = Context & ApiContext<'buildRoute'>;

/** The trip that the places should be on the way of. */
interface Way {
  points: Located[];
  transport: Exclude<SearchPlacesInput['transport'], 'public_transport' | undefined>;
  departure?: Date;
  maxDetourMinutes: number;
}

/** How many places are timed, unless `limit` asks for more. */
const USUAL_VISITS = 30;

/** Two for each visit, and one for the direct trip. */
const mostMatrixUnits = ({ limit }: SearchPlacesInput): number => 2 * Math.max(USUAL_VISITS, limit) + 1;

/** For `context.reserve`. */
export function alongNeeds(context: Context, input: SearchPlacesInput): Need[] {
  const { units, requests } = matrixNeed(1, mostMatrixUnits(input));
  return [
    need('routing', 1),
    need('places', Math.max(2, MAX_CANDIDATES / pageSizeOf(context)) + (context.narrowing ? 1 : 0)),
    needOfAtMost(context, 'matrix', units, requests),
  ];
}

async function routeOf(
  context: AlongContext,
  { points, transport, departure }: Way,
): Promise<{ summary: RouteSummary; legs: Leg[] }> {
  const [route] = await findRoadRoutes(context, points, { transport }, departure);
  context.onFetched?.({ kind: 'route', route });
  const line = route.line();
  if (line.length === 0 && route.summary.distance_meters > MIN_WIDTH_METERS) {
    throw new Fault('upstream_malformed', '2GIS sent a route without its line.');
  }
  const stops = points.map(({ point }) => point);
  return { summary: route.summary, legs: legsOf(stops, line) };
}

/** What was left untimed, as a sentence. */
function shortfallOf(total: number, untimedPlaces: number, untimedVisits: number): string | undefined {
  if (untimedPlaces > 0) {
    return `${untimedPlaces} of the ${total} candidates near the route were not checked, so more than total may match. Those close to it came first. Narrow the query, the route or the detour to check them all.`;
  }
  if (untimedVisits === 0) return undefined;
  return 'Some places were timed only from the part of the route that is closest to them. From another part the detour may be less.';
}

/** Finds candidates in a corridor around the route's line, and measures the real detour to each. */
export async function searchAlong(
  context: AlongContext,
  { input, filters }: Search,
  way: Way,
): Promise<Outcome & { route: Pick<RouteSummary, 'distance_meters' | 'duration_seconds'> }> {
  const { transport, departure, maxDetourMinutes } = way;
  const { open_at, sort } = input;
  const { summary, legs } = await routeOf(context, way);
  const line = legs.flatMap((leg) => leg.line);
  const width = corridorWidth(summary, transport, maxDetourMinutes);
  const { items, total } = await listCorridor(context, input, line, width);

  // Before the detours, which cost two units each.
  const close = items.filter(({ point }) => point && metersToLine(point, line) <= width);
  let candidates = filters.rated(close.map((item) => findOf(item, undefined)));
  if (open_at && open_at !== 'arrival') candidates = filters.openAt(candidates, open_at);

  const visits = visitsTo(candidates, legs, width);
  const units = Math.min(mostMatrixUnits(input), allowanceOf(context, 'matrix').units);
  const affordable = visits.slice(0, Math.max(1, Math.floor((units - legs.length) / 2)));
  const detours = await measureDetours(context, legs, affordable, { transport, departure });
  let finds = filters.within(filters.timed(detours.finds), 'detour_seconds', maxDetourMinutes);
  if (open_at === 'arrival') finds = filters.openOnArrival(finds, departure ?? context.now());

  const untimed = total - items.length + candidates.length - detours.finds.length;
  const shortfall = shortfallOf(total, untimed, visits.length - affordable.length);
  if (shortfall) context.warn('total_is_minimum', shortfall);
  // Of equal detours, the first on the way comes first.
  const inOrder = ordered(
    ascending(finds, 'duration_seconds'),
    sort === 'relevance' ? undefined : sort,
    'detour_seconds',
  );
  return {
    ...pageOf(inOrder, input, !shortfall && filters.isCertain && !detours.hasFailures),
    route: { distance_meters: summary.distance_meters, duration_seconds: summary.duration_seconds },
  };
}
