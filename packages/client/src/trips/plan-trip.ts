import { hasDeadlines, type Outcome, type Problem, planTours, type TripKind } from '@mcp-2gis/tours';
import { type Attempt, type Failure, Refusal } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import type { MatrixContext } from '../matrix/cells.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import type { Located } from '../places/located.ts';
import { PlaceRefusal } from '../places/place-refusal.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireAll, requireFirst } from '../places/rows.ts';
import { travelOf } from '../routes/options.ts';
import { lookupNeeds } from '../spending/needs.ts';
import { departureOf, localTime, zoneOf } from '../time/clock.ts';
import {
  departureIn,
  finishIn,
  type StopInput,
  type TripInput,
  timeConflicts,
  tripConflicts,
} from './input.ts';
import type { Trip, UnplannedStop } from './result.ts';
import { type FoundStop, type FoundTrip, foundStop } from './stops.ts';
import { describeTour, sumOf, warnOfUnknownHours } from './tours.ts';
import { matrixSource, PointList, tripNeed } from './travel.ts';
import { leftOutStop, unresolvedStop, warnOfUnplanned } from './unplanned.ts';
import { secondsInto } from './windows.ts';

type TripContext = PlacesContext & MatrixContext;

const STOPS_AT_RISK = 50;
const FIRST_LOOKUPS = 10;

function kindOf({ keep_order, vehicles }: TripInput, isTimed: boolean): TripKind {
  if (keep_order) return 'given order';
  return isTimed || vehicles > 1 ? 'constrained' : 'plain';
}

/** A ref or a name may turn out to be a business with opening hours. */
const mayHaveWindows = ({ place, earliest, latest }: StopInput): boolean =>
  (earliest ?? latest) !== undefined ||
  place.kind === 'ref' ||
  lookupNeeds([place]).some(({ service, units }) => service === 'places' && units > 0);

/** Reserves the whole trip's units, so that no lookup is paid for in vain, and then looks up its places. */
async function lookUp(context: TripContext, input: TripInput) {
  const { start, end, stops } = input;
  const ends = end ? [start, end] : [start];
  const readings = [...ends, ...stops.map(({ place }) => place)];
  const places = new Set(stops.map(({ place }) => place.text)).size;
  const mayBeTimed = input.finish_by !== undefined || stops.some(mayHaveWindows);
  await context.reserve([tripNeed(context, places, kindOf(input, mayBeTimed)), ...lookupNeeds(readings)]);

  const resolver = new PlaceResolver(context, input, [HOURS]);
  // A mistyped start must not cost a whole sheet's lookups. The first stops may choose its town, and none is paid twice.
  if (stops.length > STOPS_AT_RISK)
    requireAll((await resolver.together(readings.slice(0, FIRST_LOOKUPS))).slice(0, ends.length));
  const resolved = await resolver.together(readings);
  const [, last] = requireAll(resolved.slice(0, ends.length));
  const rows = resolved.slice(ends.length);
  // Where 2GIS answered for no stop, the call has failed and not its stops.
  if (rows.every((row) => !row.ok && !(row.failure instanceof PlaceRefusal))) requireAll(rows);
  return { start: requireFirst(resolved), end: last, rows };
}

function sortRows(context: CallContext, trip: FoundTrip, rows: Attempt<Located>[]) {
  const stops: FoundStop[] = [];
  const unresolved: UnplannedStop[] = [];
  for (const [index, given] of trip.input.stops.entries()) {
    const row = rows[index];
    if (row?.ok) stops.push(foundStop(context, trip, given, index, row.value));
    else if (row) unresolved.push(unresolvedStop(given, index, row.failure));
  }
  return { stops, unresolved };
}

function warnOfFailure(context: CallContext, failure: Failure): void {
  const wait = failure instanceof Refusal && failure.details.retry_after_seconds;
  const advice = wait ? ` A call with fewer stops, in ${wait} s, needs fewer requests.` : '';
  context.warn(
    'requests_failed',
    `The times of this plan hold, but a better plan may exist, because some requests failed: ${failure.message}${advice}`,
  );
}

/** `trafficAt` is undefined for the traffic of now. */
async function order(
  context: TripContext,
  trip: FoundTrip,
  stops: FoundStop[],
  trafficAt: Date | undefined,
): Promise<Outcome<FoundStop>> {
  const { input, points } = trip;
  const problem: Problem<FoundStop> = {
    stops,
    start: points.numberOf(trip.start.point),
    end: trip.end && points.numberOf(trip.end.point),
    vehicles: input.vehicles,
    capacity: input.capacity ?? Infinity,
    finishBy: trip.finishBy ? secondsInto(trip, trip.finishBy) : Infinity,
    balance: input.balance === true,
  };
  // Only now are the opening hours known, and which stops share a place.
  const places = new Set(stops.map(({ place }) => place)).size;
  const need = tripNeed(context, places, kindOf(input, hasDeadlines(problem)));
  await context.reserve([need]);

  // Progress goes on from the lookups, and its last step is the result.
  let done = input.stops.length + (input.end ? 2 : 1);
  const total = done + need.requests + 1;
  const report = (): void => context.progress(++done, Math.max(total, done + 1));
  const source = matrixSource(context, points.points, { ...input, departure: trafficAt }, need, report);
  const outcome = await planTours(problem, source, input.keep_order);
  const [failure] = source.failures;
  if (!outcome) throw failure;
  if (failure) warnOfFailure(context, failure);
  return outcome;
}

function warnOfTravel(context: CallContext, { transport }: TripInput): void {
  if (transport === 'public_transport') {
    context.warn(
      'timetable_at_departure',
      "Every ride is timed by the timetable at the trip's departure, so later ones may take longer or not run.",
    );
  }
}

/** Plans a trip of any number of stops. Each stop is in exactly one tour, or in `unplanned`. */
export async function planTrip(context: TripContext, input: TripInput): Promise<Trip> {
  refuseConflicts(tripConflicts(input, context.now()));
  const { start, end, rows } = await lookUp(context, input);
  const now = context.now();
  const zoneOfStop = (stop = -1) => zoneOf(context, rows[stop]?.ok ? rows[stop].value : start);
  refuseConflicts(timeConflicts(input, now, zoneOfStop));

  const departure = departureIn(input, zoneOfStop(), now);
  const finishBy = finishIn(input, departure, zoneOfStop(), now);
  const trip: FoundTrip = { input, start, end, departure, finishBy, points: new PointList() };
  const trafficAt = departureOf(context, input.departure_time, start);
  const { stops, unresolved } = sortRows(context, trip, rows);
  const outcome = await order(context, trip, stops, trafficAt);

  const tours = outcome.tours.map((tour, index) => describeTour(context, trip, tour, index + 1));
  const leftOut = outcome.unplanned.map((each) => leftOutStop(context, trip, each));
  const unplanned = [...unresolved, ...leftOut].sort((a, b) => a.index - b.index);
  const doubtful = outcome.unplanned.flatMap(({ stop, isDoubtful }) => (isDoubtful ? [stop.index] : []));
  warnOfUnplanned(context, input, unplanned, doubtful);
  warnOfUnknownHours(context, trip, outcome.tours);
  warnOfTravel(context, input);
  return {
    start: start.place,
    end: end?.place,
    ...travelOf(input, trafficAt),
    finish_by: finishBy && localTime(context, finishBy, start),
    travel_seconds: sumOf(tours, ({ travel_seconds }) => travel_seconds),
    distance_meters: sumOf(tours, ({ distance_meters }) => distance_meters),
    tours,
    unplanned,
  };
}
