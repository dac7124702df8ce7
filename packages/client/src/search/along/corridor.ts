import type { Point } from '@mcp-2gis/geo';
import { corridorAround, ringToWkt } from '@mcp-2gis/geo/outlines';
import type { SearchPlacesInput } from '../../generated/stubs/search-places.ts';
import { PAGE_SIZE } from '../../places/catalog.ts';
import type { Transport } from '../../routes/options.ts';
import type { RouteSummary } from '../../routes/route.ts';
import { type Context, list, MAX_CANDIDATES } from '../candidates.ts';
import { type Listing, type ListingQuery, pageSizeOf } from '../pages.ts';
import { eachOnce } from '../same-place.ts';
import { MAX_POLYGON_VERTICES } from '../scope.ts';

/** Even a place with no detour stands back from the road. */
export const MIN_WIDTH_METERS = 200;
/** Side streets may be quicker than a route that is jammed. In metres a minute. */
const LEAST_SPEED: Partial<Record<Transport, number>> = { walking: 80, bicycle: 250, scooter: 250 };
const LEAST_MOTOR_SPEED = 500;
/** What a narrowed corridor should hold: somewhat less than its pages do, since places are not spread evenly. */
const NARROWED_COUNT = 30;

/** As far as the whole detour would go. That is twice a trip out and back, since a road beside the route adds less. */
export function corridorWidth(route: RouteSummary, transport: Transport, detourMinutes: number): number {
  const speed = (60 * route.distance_meters) / Math.max(60, route.duration_seconds);
  const metersAMinute = Math.max(speed, LEAST_SPEED[transport] ?? LEAST_MOTOR_SPEED);
  return Math.max(MIN_WIDTH_METERS, detourMinutes * metersAMinute);
}

/**
 * Five pages at most. 2GIS cannot sort by distance from a line, so where the corridor holds more, a narrower one
 * is listed first.
 */
export async function listCorridor(
  context: Context,
  input: SearchPlacesInput,
  line: Point[],
  width: number,
): Promise<Listing> {
  const within = (meters: number): ListingQuery => ({
    polygon: ringToWkt(corridorAround([line], meters, MAX_POLYGON_VERTICES)),
  });
  const isCrowded = ({ total }: Listing): boolean => total > MAX_CANDIDATES;
  const whole = within(width);
  const first = await list(context, input, whole, { count: MAX_CANDIDATES, isEnough: isCrowded });
  if (!isCrowded(first)) return first;

  const left = MAX_CANDIDATES - PAGE_SIZE;
  const close = await list(context, input, within((width * NARROWED_COUNT) / first.total), { count: left });
  const count = left - PAGE_SIZE * Math.max(1, Math.ceil(Math.min(left, close.total) / PAGE_SIZE));
  const needsMore = count > 0 && close.total < NARROWED_COUNT && pageSizeOf(context) === PAGE_SIZE;
  const more = needsMore ? (await list(context, input, whole, { offset: PAGE_SIZE, count })).items : [];
  return { items: eachOnce([...close.items, ...first.items, ...more]), total: first.total };
}
