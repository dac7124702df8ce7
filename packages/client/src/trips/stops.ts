import type { Site, Stop } from '@mcp-2gis/tours';
import { type Attempt, attempt, type Failure } from '@mcp-2gis/upstream/failures';
import type { MatrixOptions } from '../matrix/cells.ts';
import { type Located, locateRef } from '../places/located.ts';
import { placeNotFound } from '../places/refusals.ts';
import { zoneOf } from '../time/clock.ts';
import { candidatesEach, type Placed, roughWay, searchKind, shortlist } from './any-of-a-kind.ts';
import { secondsInto, type TripClock, windowIn } from './clock.ts';
import { type FoundVehicle, WORKING_DAY_SECONDS, wholeSeconds } from './fleet.ts';
import { folded, givenWindows, type StopInput, type TripInput, vehicleFinder } from './input.ts';
import type { TripContext, TripPlaces } from './look-up.ts';
import type { PointList } from './travel.ts';
import { type Span, type Stay, windowsOf } from './windows.ts';

/** A trip whose places have been looked up. */
export interface FoundTrip {
  input: TripInput;
  travel: MatrixOptions;
  clock: TripClock;
  places: TripPlaces;
  points: PointList;
  vehicles: FoundVehicle[];
}

/** A place that a stop or its pick-up is at. */
export interface FoundSite extends Stay {
  located: Located;
  /** With none, it can never be visited. */
  windows: Span[];
}

/** A stop whose places were found. */
export interface FoundStop {
  index: number;
  given: StopInput;
  /** Any one of them will do. */
  sites: [FoundSite, ...FoundSite[]];
  pickup: FoundSite | undefined;
}

export interface UnresolvedStop {
  index: number;
  failure: Failure;
  isAtPickup: boolean;
}

/** Other calls run between the work on each so many stops. */
const STOPS_A_TURN = 100;

type GivenSite = Pick<StopInput, 'earliest' | 'latest' | 'windows' | 'stay_minutes'>;

function timesAt(
  context: TripContext,
  { input, clock }: FoundTrip,
  given: GivenSite,
  where: Pick<Located, 'point' | 'item' | 'utcOffsetMinutes'>,
) {
  const zone = zoneOf(context, where);
  const stay: Stay = {
    asked: givenWindows(given).map((window) => windowIn(clock, window, zone)),
    seconds: wholeSeconds(given.stay_minutes ?? input.stay_minutes ?? 0),
    item: where.item,
    zone,
  };
  return { ...stay, windows: windowsOf(clock, stay) };
}

/** Whether its hours are known, and let the stay start as soon as the caller's window does. */
const isOpenAtOnce = ({ item, windows, asked }: Omit<FoundSite, 'located'>): boolean =>
  windows.length > 0 &&
  (item?.hours !== undefined || item?.type !== 'branch') &&
  (asked.length > 0 || windows[0]?.earliest === 0);

/** Gives the candidates of a stop with `any`. Each kind is searched for once. Where none is open, it gives the nearest. */
function candidateFinder(
  context: TripContext,
  trip: FoundTrip,
): (stop: StopInput, kind: string) => Promise<Attempt<Located>[]> {
  const { input, places, vehicles } = trip;
  const searches = new Map<string, Promise<Attempt<Placed[]>>>();
  const kinds = input.stops.filter(({ any }) => any).length;
  if (kinds === 0) return async () => [];
  const fixed = input.stops
    .flatMap(({ place, pickup }) => [pickup?.place ?? [], place ?? []].flat().map(places.rowOf))
    .flatMap((row) => (row.ok ? [row.value.point] : []));
  const { startsAt = places.depotOf(input.start), endsAt } = vehicles[0] ?? {};
  const way = roughWay(startsAt.point, fixed, endsAt?.point);
  const count = candidatesEach(context, fixed.length, kinds);
  return async (stop, kind) => {
    const timed = (item: Placed) => ({ ...timesAt(context, trip, stop, { ...item, item }), item });
    const search =
      searches.get(folded(kind)) ??
      attempt(searchKind(context, input, kind, way, (item) => isOpenAtOnce(timed(item))));
    searches.set(folded(kind), search);
    const found = await search;
    if (!found.ok) return [found];
    const open = shortlist(found.value.map(timed), way, endsAt !== undefined, count).map(({ item }) => item);
    const items = open.length > 0 ? open : found.value.slice(0, 1);
    if (items.length === 0) return [{ ok: false, failure: placeNotFound(kind) }];
    // A candidate that the plan does not take is nothing to warn of.
    return items.map((value) =>
      locateRef({ ...context, warn: () => {} }, { text: kind }, { ok: true, value }),
    );
  };
}

/** Each stop with its places and the times at which it may be served, or else with what failed. */
export async function findStops(
  context: TripContext,
  trip: FoundTrip,
): Promise<(FoundStop | UnresolvedStop)[]> {
  const { input, places } = trip;
  const candidatesOf = candidateFinder(context, trip);
  const siteAt = (given: GivenSite, located: Located): FoundSite => ({
    ...timesAt(context, trip, given, located),
    located,
  });
  return Promise.all(
    input.stops.map(async (given, index) => {
      for (let turn = 0; turn < index / STOPS_A_TURN; turn++) await context.giveWay();
      const { place, any = '', pickup } = given;
      const [first, ...others] = place ? [places.rowOf(place)] : await candidatesOf(given, any);
      const source = pickup && places.rowOf(pickup.place);
      if (!first?.ok) return { index, failure: first?.failure ?? placeNotFound(any), isAtPickup: false };
      if (source && !source.ok) return { index, failure: source.failure, isAtPickup: true };
      return {
        index,
        given,
        sites: [
          siteAt(given, first.value),
          ...others.flatMap((row) => (row.ok ? [siteAt(given, row.value)] : [])),
        ],
        pickup: source && siteAt(pickup, source.value),
      };
    }),
  );
}

/** The last moment at which a window may open: a working day after the first stop can be served. Later is another day's work. */
export function endOfDay({ clock, vehicles }: FoundTrip, stops: readonly FoundStop[]): number {
  const firstWork = Math.min(
    ...stops.flatMap(({ pickup, sites }) => (pickup ?? sites[0]).windows[0]?.earliest ?? []),
  );
  const lastShift = Math.max(...vehicles.map(({ earliest = 0 }) => earliest));
  const longest = Math.max(WORKING_DAY_SECONDS, ...vehicles.map(({ maxDuration = 0 }) => maxDuration));
  // Where all tours have to be over by some time, that is what keeps a later stop out.
  if (clock.isBounded) return Infinity;
  return Math.max(
    Math.max(firstWork, lastShift) + longest,
    clock.reach ? secondsInto(clock, clock.reach) : 0,
  );
}

/** Gives each stop as the planner takes it, or nothing for one that has no window until `lastOpening`. */
export function plannerStops(
  { input, points }: FoundTrip,
  lastOpening: number,
): (stop: FoundStop) => (Stop & { found: FoundStop })[] {
  const vehiclesNamed = vehicleFinder(input);
  const isOfUse = ({ earliest }: Span): boolean => earliest <= lastOpening;
  const siteOf = ({ located, seconds, windows }: FoundSite): Site => ({
    place: points.numberOf(located.point),
    stay: seconds,
    windows: windows.filter(isOfUse),
  });
  return (stop) => {
    const { given, pickup } = stop;
    const [first, ...others] = stop.sites.filter(({ windows }) => windows.some(isOfUse));
    if (!first || (pickup && !pickup.windows.some(isOfUse))) return [];
    return [
      {
        found: { ...stop, sites: [first, ...others] },
        ...siteOf(first),
        alternatives: others.length > 0 ? others.map(siteOf) : undefined,
        pickup: pickup && siteOf(pickup),
        load: given.load,
        volume: given.volume,
        needs: given.needs?.map(folded).filter(Boolean),
        priority: given.priority,
        vehicle: given.vehicle === undefined ? undefined : vehiclesNamed(given.vehicle),
      },
    ];
  };
}
