// The candidates for a stop that is any place of a kind. The solver chooses among them.
import { distanceMeters, type Point } from '@mcp-2gis/geo';
import type { Need } from '@mcp-2gis/upstream/types';
import type { CallContext } from '../context.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import type { Item } from '../places/item.ts';
import { MAX_CANDIDATES } from '../search/candidates.ts';
import { fetchListing } from '../search/pages.ts';
import { circle, MAX_RADIUS_METERS } from '../search/scope.ts';
import { allowanceOf, needOfAtMost } from '../spending/needs.ts';
import { folded, type TripInput } from './input.ts';
import type { Span } from './windows.ts';

const MOST_CANDIDATES = 4;
const UNITS_A_CANDIDATE = 10;
/** A kind is searched for around this many points of the trip, where they are this far apart. */
const SEARCHES = { count: 3, apartMeters: 700 };

/** A place that closes this soon may be shut before a tour gets there. */
const SOON_SECONDS = 2 * 3600;

export type Placed = Item & { point: Point };

/** As many as the call's Matrix units allow, beside the trip's other places. */
export function candidatesEach(context: CallContext, places: number, kinds: number): number {
  const room = allowanceOf(context, 'matrix').units / UNITS_A_CANDIDATE - places;
  return Math.max(1, Math.min(MOST_CANDIDATES, Math.floor(room / kinds) || 1));
}

export function kindNeed(context: CallContext, { stops }: TripInput): Need {
  const kinds = new Set(stops.flatMap(({ any }) => (any ? [folded(any)] : [])));
  return needOfAtMost(context, 'places', kinds.size * SEARCHES.count);
}

const nearestMeters = (point: Point, others: readonly Point[]): number =>
  Math.min(...others.map((other) => distanceMeters(point, other)));

/** The start, and then each point that is farthest from those before it. A long way between two has its middle too. */
function centresOf([start, ...others]: readonly Point[]): Point[] {
  const centres = start ? [start] : [];
  const middles = others
    .slice(0, 2)
    .map(({ lat, lon }) => ({ lat: (lat + (start?.lat ?? lat)) / 2, lon: (lon + (start?.lon ?? lon)) / 2 }));
  const points = [...others, ...middles];
  while (centres.length < SEARCHES.count) {
    const meters = points.map((point) => nearestMeters(point, centres));
    const farthest = points[meters.indexOf(Math.max(...meters))];
    if (!farthest || Math.max(...meters) < SEARCHES.apartMeters) break;
    centres.push(farthest);
  }
  return centres;
}

/** Places of the kind around the trip. Where the nearest are all shut, it reads on. */
export async function searchKind(
  context: PlacesContext,
  { locale }: TripInput,
  kind: string,
  points: readonly Point[],
  isOpen: (item: Placed) => boolean,
): Promise<Placed[]> {
  const placed = (items: Item[]): Placed[] =>
    items.flatMap((item) => (item.point ? [{ ...item, point: item.point }] : []));
  const listings = await Promise.all(
    centresOf(points).map((centre) =>
      fetchListing(
        context,
        { q: kind, ...circle(centre, MAX_RADIUS_METERS).query, sort: 'distance', locale: locale?.search },
        [HOURS],
        { count: MAX_CANDIDATES, isEnough: ({ items }) => placed(items).some(isOpen) },
      ),
    ),
  );
  const items = placed(listings.flatMap((listing) => listing.items));
  return [...new Map(items.map((item) => [item.id ?? item, item])).values()];
}

/** The trip's points as a rough way: from the start always to the nearest, and last to the end. */
export function roughWay(start: Point, stops: readonly Point[], end: Point | undefined): Point[] {
  const [way, left] = [[start], new Set(stops)];
  for (let here = start; left.size > 0; left.delete(here)) {
    const from = here;
    here = [...left].reduce((a, b) => (distanceMeters(from, b) < distanceMeters(from, a) ? b : a));
    way.push(here);
  }
  return end ? [...way, end] : way;
}

/** Those that lie least out of the way. One of them is open from the first, and not about to close. */
export function shortlist<Each extends { item: Placed; windows: Span[] }>(
  found: readonly Each[],
  way: readonly Point[],
  hasEnd: boolean,
  count: number,
): Each[] {
  const detourOf = ({ point }: Placed): number =>
    Math.min(
      ...way.map((from, index) => {
        const to = way[index + 1];
        if (!to) return hasEnd ? Infinity : distanceMeters(from, point);
        return distanceMeters(from, point) + distanceMeters(point, to) - distanceMeters(from, to);
      }),
    );
  const open = found.filter(({ windows }) => windows.length > 0);
  // A business whose hours are unknown would seem always open, and win over those that are known to be.
  const known = open.filter(({ item }) => item.hours || item.type !== 'branch');
  const ranked = (known.length > 0 ? known : open)
    .map((each) => ({ each, detour: detourOf(each.item) }))
    .sort((a, b) => a.detour - b.detour)
    .map(({ each }) => each);
  const soonest = Math.min(...ranked.map(({ windows }) => windows[0]?.earliest ?? Infinity));
  const ready = ranked.find(
    ({ windows: [first] }) => first?.earliest === soonest && first.latest >= soonest + SOON_SECONDS,
  );
  const chosen = ranked.slice(0, count);
  return !ready || chosen.includes(ready) ? chosen : [...chosen.slice(0, -1), ready];
}
