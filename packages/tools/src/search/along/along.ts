import type { Point } from '@mcp-2gis/geo';
import { corridorAround, ringToWkt } from '@mcp-2gis/geo/outlines';
import { Fault } from '@mcp-2gis/runtime/failures';
import type { Need } from '@mcp-2gis/runtime/upstream';
import type { ToolContext } from '../../context.ts';
import type { SearchPlacesInput } from '../../generated/stubs/search-places.ts';
import { matrixNeed } from '../../matrix/cells.ts';
import { PAGE_SIZE } from '../../places/catalog.ts';
import type { Located } from '../../places/located.ts';
import { findRoadRoutes } from '../../routes/road-route.ts';
import type { RouteSummary } from '../../routes/route.ts';
import { allowanceOf, need, needOfAtMost } from '../../spending/needs.ts';
import { type Context, list, MAX_CANDIDATES, type Outcome, pageOf, type Search } from '../candidates.ts';
import { findOf } from '../finds.ts';
import { ascending, ordered } from '../order.ts';
import { eachOnce, type Listing } from '../pages.ts';
import { MAX_POLYGON_VERTICES } from '../scope.ts';
import { measureDetours, visitsTo } from './detours.ts';
import { legsOf } from './legs.ts';

type Transport = Exclude<SearchPlacesInput['transport'], 'public_transport' | undefined>;

export interface Way {
  points: Located[];
  transport: Transport;
  departure?: Date;
  maxDetourMinutes: number;
}

/** How many places are timed, unless `limit` asks for more. */
const USUAL_VISITS = 30;
/** Even a place with no detour stands back from the road. */
const MIN_WIDTH_METERS = 200;
/** Side streets may be quicker than a route that is jammed. In metres a minute. */
const LEAST_SPEED: Partial<Record<Transport, number>> = { walking: 80, bicycle: 250, scooter: 250 };
const LEAST_MOTOR_SPEED = 500;

const mostVisits = ({ limit }: SearchPlacesInput): number => Math.max(USUAL_VISITS, limit);

/** For `context.reserve`. */
export function alongNeeds(context: Context, input: SearchPlacesInput): Need[] {
  const { units, requests } = matrixNeed(1, 2 * mostVisits(input) + 1);
  return [
    need('routing', 1),
    need('places', MAX_CANDIDATES / PAGE_SIZE),
    needOfAtMost(context, 'matrix', units, requests),
  ];
}

/** As far as the whole detour would go. That is twice a trip out and back, since a road beside the route adds less. */
function corridorWidth(route: RouteSummary, { transport, maxDetourMinutes }: Way): number {
  const speed = (60 * route.distance_meters) / Math.max(60, route.duration_seconds);
  const metersAMinute = Math.max(speed, LEAST_SPEED[transport] ?? LEAST_MOTOR_SPEED);
  return Math.max(MIN_WIDTH_METERS, maxDetourMinutes * metersAMinute);
}

/** 2GIS cannot sort by distance from a line. So where the corridor holds too many, a narrower one is listed. */
async function listAlong(
  context: Context,
  input: SearchPlacesInput,
  line: Point[],
  width: number,
): Promise<Listing> {
  const within = (meters: number) => ({
    polygon: ringToWkt(corridorAround(line, meters, MAX_POLYGON_VERTICES)),
  });
  const isCrowded = ({ total }: Listing): boolean => total > MAX_CANDIDATES;
  const wide = await list(context, input, within(width), { count: MAX_CANDIDATES, isEnough: isCrowded });
  if (!isCrowded(wide)) return wide;
  const count = MAX_CANDIDATES - PAGE_SIZE;
  const narrowWidth = (width * USUAL_VISITS) / wide.total;
  const narrow = await list(context, input, within(narrowWidth), { count });
  return { items: eachOnce([...narrow.items, ...wide.items]), total: wide.total };
}

/** Finds candidates in a corridor around the route's line, and measures the real detour to each. */
export async function searchAlong(
  context: Context & ToolContext<'buildRoute'>,
  { input, filters }: Search,
  way: Way,
): Promise<Outcome & { route: Pick<RouteSummary, 'distance_meters' | 'duration_seconds'> }> {
  const { transport, departure, maxDetourMinutes } = way;
  const { open_at, sort } = input;
  const [route] = await findRoadRoutes(context, way.points, { transport }, departure);
  const road = route.line();
  if (road.length === 0 && route.summary.distance_meters > MIN_WIDTH_METERS) {
    throw new Fault('upstream_malformed', '2GIS sent a route without its line.');
  }
  const legs = legsOf(
    way.points.map(({ point }) => point),
    road,
  );
  const width = corridorWidth(route.summary, way);
  const listing = await listAlong(
    context,
    input,
    legs.flatMap(({ line }) => line),
    width,
  );

  // Before the detours, which cost two units each.
  const close = visitsTo(
    listing.items.map((item) => findOf(item, undefined)),
    legs,
    width,
  );
  let candidates = filters.rated([...new Set(close.map(({ find }) => find))]);
  if (open_at && open_at !== 'arrival') candidates = filters.openAt(candidates, open_at);
  const visits = visitsTo(candidates, legs, width);
  const units = Math.min(2 * mostVisits(input) + 1, allowanceOf(context, 'matrix').units);
  const affordable = visits.slice(0, Math.max(1, Math.floor((units - legs.length) / 2)));
  const detours = await measureDetours(context, legs, affordable, { transport, departure });

  let finds = filters.within(filters.timed(detours.finds), 'detour_seconds', maxDetourMinutes);
  if (open_at === 'arrival') finds = filters.openOnArrival(finds, departure ?? context.now());
  const unchecked = listing.total - listing.items.length + candidates.length - detours.finds.length;
  if (unchecked > 0) {
    context.warn(
      'total_is_minimum',
      `${unchecked} of the ${listing.total} candidates near the route were not checked, so more than total may match. The closest to it came first. Narrow the query, the route or the detour to check them all.`,
    );
  } else if (affordable.length < visits.length) {
    context.warn(
      'total_is_minimum',
      'Some places were timed only from the part of the route that is closest to them. From another part the detour may be less.',
    );
  }
  const isTotalWhole =
    unchecked <= 0 && affordable.length === visits.length && filters.isCertain && !detours.hasFailures;
  const inOrder = ordered(
    ascending(finds, 'duration_seconds'),
    sort === 'relevance' ? undefined : sort,
    'detour_seconds',
  );
  const { distance_meters, duration_seconds } = route.summary;
  return { ...pageOf(inOrder, input, isTotalWhole), route: { distance_meters, duration_seconds } };
}
