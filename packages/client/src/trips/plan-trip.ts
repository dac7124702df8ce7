import type { PlaceReading } from '@mcp-2gis/geo';
import type { Zone } from '@mcp-2gis/time';
import { lateStartWeightOf, type PlannedTrip, planTours, type Rules, sitesOf } from '@mcp-2gis/tours';
import { type Failure, Refusal } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { travelOf } from '../routes/options.ts';
import { restrictMatrix } from '../routes/restrictions/travel.ts';
import { departureOf, localTime, zoneOf } from '../time/clock.ts';
import { tripClock } from './clock.ts';
import { timeConflicts, tripConflicts } from './conflicts.ts';
import { foundVehicles } from './fleet.ts';
import type { TripInput, TripOptions } from './input.ts';
import { kindOf, lookUp, type TripContext } from './look-up.ts';
import type { Tour, Trip } from './result.ts';
import { endOfDay, type FoundTrip, findStops, plannerStops } from './stops.ts';
import { describeTour, sumOf, warnOfUnknownHours, warnOfUntimedLegs } from './tours.ts';
import { matrixBudget, matrixSource, PointList, tripNeed } from './travel.ts';
import { leftOutStop, shutOutStop, unresolvedStop, warnOfUnplanned } from './unplanned.ts';

async function findTrip(context: TripContext, input: TripInput, options: TripOptions): Promise<FoundTrip> {
  // Each of these steps goes through all stops, which may be thousands, so other calls run between them.
  await context.giveWay();
  refuseConflicts(tripConflicts(input, context.now()));
  await context.giveWay();
  const places = await lookUp(context, input, options);
  const start = places.depotOf(input.start);
  function zoneAt(reading: PlaceReading | undefined): Zone {
    const row = reading && places.rowOf(reading);
    return zoneOf(context, row?.ok ? row.value : start);
  }
  const clock = tripClock(input, context.now(), (entry = -1) => zoneAt(input.fleet?.[entry]?.start));
  await context.giveWay();
  refuseConflicts(
    timeConflicts(input, clock, {
      ofStop: (index) => zoneAt(input.stops[index]?.place),
      ofPickup: (index) => zoneAt(input.stops[index]?.pickup?.place),
    }),
  );
  // This warns of a departure that has passed.
  if (!clock.leavesNow) departureOf(context, { kind: 'instant', epochMs: clock.departure.getTime() }, start);
  const depots = [input, ...(input.fleet ?? [])].flatMap((each) => [each.start ?? [], each.end ?? []].flat());
  const travel = await restrictMatrix(context, input, start, depots.map(places.depotOf));
  const points = new PointList();
  return { input, travel, clock, places, points, vehicles: foundVehicles(input, places, clock, points) };
}

function warnOfFailure(context: CallContext, failure: Failure): void {
  const wait = failure instanceof Refusal && failure.details.retry_after_seconds;
  const advice = wait ? ` A call with fewer stops, in ${wait} s, needs fewer requests.` : '';
  context.warn(
    'requests_failed',
    `A better plan may exist, because some requests failed: ${failure.message}${advice}`,
  );
}

async function planOnMatrix(
  context: TripContext,
  trip: FoundTrip,
  rules: Rules,
  stop: AbortSignal | undefined,
): Promise<PlannedTrip & { failure?: Failure }> {
  const { input, clock, points, vehicles } = trip;
  // Only now are the opening hours known, and which stops share a place.
  const ownDepots = vehicles.flatMap(({ given, start, end }) => [given.start && start, given.end && end]);
  const places = new Set([...rules.stops.flatMap(sitesOf).map(({ place }) => place), ...ownDepots]);
  places.delete(undefined);
  const kind = kindOf(input, rules);
  const budget = matrixBudget(context, places.size, kind);
  const need = tripNeed(context, places.size, kind);
  await context.reserve([need]);

  // Progress goes on from the lookups, and its last step is the result.
  let done = trip.places.count;
  const total = done + (need.requests ?? 1) + 1;
  const onAnswer = (): void => context.progress(++done, Math.max(total, done + 1));
  const source = await matrixSource(context, points.points, {
    options: trip.travel,
    clock,
    zone: zoneOf(context, trip.places.depotOf(input.start)),
    budget,
    stop,
    onAnswer,
  });
  const planned = await planTours(rules, source, input.keep_order);
  const [failure] = source.failures;
  // What another try would mend is not worth half a plan. A spent quota is, since no more will come.
  if (failure && !planned.isWhole && (failure.code !== 'key_limit' || planned.tours.length === 0))
    throw failure;
  if (failure) warnOfFailure(context, failure);
  if (stop?.aborted)
    context.warn(
      'stopped',
      'The planning was stopped, so this is the best plan on the travel times fetched until then.',
    );
  return { ...planned, failure };
}

/** Plans a trip of any number of stops. Each stop is in exactly one tour, or in `unplanned`. */
export async function planTrip(
  context: TripContext,
  input: TripInput,
  options: TripOptions = {},
): Promise<Trip> {
  const trip = await findTrip(context, input, options);
  const { clock, places, vehicles } = trip;
  const rows = await findStops(context, trip);
  await context.giveWay();
  const found = rows.filter((row) => 'sites' in row);
  const stops = found.flatMap(plannerStops(trip, endOfDay(trip, found)));
  const rules: Rules = {
    stops,
    vehicles,
    minimise: input.minimise === 'travel' ? 'travel' : 'cost',
    lateStartWeight: lateStartWeightOf(vehicles.length),
    balance: input.balance,
    spareVehicles: !input.fleet && !input.balance,
  };
  const { failure, leftOut, ...planned } = await planOnMatrix(context, trip, rules, options.stop);

  const given = stops.map((stop) => stop.found);
  // Vehicles that are all alike are numbered as they are sent.
  const areAlike = !input.fleet && input.stops.every(({ vehicle }) => vehicle === undefined);
  const sent = areAlike ? planned.tours.toSorted((a, b) => a.departure - b.departure) : planned.tours;
  const tours: Tour[] = [];
  for (const [index, tour] of sent.entries()) {
    tours.push(describeTour(context, trip, given, tour, 1 + (areAlike ? index : tour.vehicle)));
    await context.giveWay();
  }
  const cut = { failure, isStopped: options.stop?.aborted === true };
  const taken = new Set(given.map(({ index }) => index));
  const unplanned = [
    ...rows.flatMap((row) => ('sites' in row ? [] : unresolvedStop(input, row))),
    ...found.flatMap((stop) => (taken.has(stop.index) ? [] : shutOutStop(context, trip, stop))),
    ...leftOut.flatMap((each) =>
      given.slice(each.stop, each.stop + 1).map((stop) => leftOutStop(context, trip, stop, each, cut)),
    ),
  ].sort((a, b) => a.index - b.index);
  const doubtful = leftOut.flatMap(({ stop, rule, isDoubtful }) =>
    isDoubtful && rule !== 'unfetched' ? (given[stop]?.index ?? []) : [],
  );
  warnOfUnplanned(context, input, unplanned, doubtful);
  warnOfUnknownHours(context, trip, given, planned.tours);
  warnOfUntimedLegs(context, trip, tours);
  await context.giveWay();
  const start = places.depotOf(input.start);
  return {
    start: start.place,
    end: input.end && places.depotOf(input.end).place,
    ...travelOf(trip.travel, clock.leavesNow ? undefined : clock.departure),
    finish_by: clock.finishBy && localTime(context, clock.finishBy, start),
    travel_seconds: sumOf(tours, ({ travel_seconds }) => travel_seconds),
    wait_seconds: sumOf(tours, ({ wait_seconds }) => wait_seconds),
    distance_meters: sumOf(tours, ({ distance_meters }) => distance_meters),
    tours,
    unplanned,
  };
}
