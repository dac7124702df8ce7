import type { TimeReading, Zone } from '@mcp-2gis/time';
import { MAX_VEHICLES } from '@mcp-2gis/tours';
import { arg, joinWords, type Words, words } from '@mcp-2gis/upstream/failures';
import type { Conflict } from '../inputs/conflicts.ts';
import { travelConflicts } from '../routes/options.ts';
import { isBareClock, type TripClock, tripClock, windowIn } from './clock.ts';
import {
  entriesOfVehicles,
  folded,
  givenWindows,
  nameStops,
  nameVehicles,
  type StopInput,
  type TripInput,
  vehicleFinder,
} from './input.ts';

/** The zones of a trip's places, once they have been looked up. */
export interface TripZones {
  ofStop(index: number): Zone;
  ofPickup(index: number): Zone;
}

const MAX_LISTED_VEHICLES = 20;

const indexesWhere = <T>(items: readonly T[], holds: (item: T, index: number) => unknown): number[] =>
  items.flatMap((item, index) => (holds(item, index) ? [index] : []));

function ofStops(
  input: TripInput,
  isWrong: (stop: StopInput, index: number) => unknown,
  message: (stops: Words) => Words,
  nextStep: Words,
): Conflict {
  const indexes = indexesWhere(input.stops, isWrong);
  return { when: indexes.length > 0, message: message(nameStops(input, indexes)), nextStep };
}

/** Which of two such times is first does not depend on the zone, nor on the present. */
function areComparable(first: TimeReading | undefined, second: TimeReading | undefined): boolean {
  if (first?.kind !== 'clock' || second?.kind !== 'clock') return first?.kind === second?.kind;
  return first.offsetMinutes === second.offsetMinutes && second.day === undefined;
}

/** Times that are in the wrong order. Without zones, only those are compared that need none. */
export function timeConflicts(input: TripInput, clock: TripClock, zones?: TripZones): Conflict[] {
  const { fleet = [], departure_time } = input;
  const canCompare = (first?: TimeReading, second?: TimeReading): boolean =>
    zones !== undefined || areComparable(first, second);
  const isReversed = (site: Parameters<typeof givenWindows>[0] | undefined, zone: Zone = 0): boolean =>
    givenWindows(site ?? {}).some((given) => {
      const { earliest, latest } = windowIn(clock, given, zone);
      return earliest && latest && latest < earliest && canCompare(given.earliest, given.latest);
    });
  function isPickedUpTooLate(stop: StopInput, index: number): boolean {
    const [given, ends] = [stop.pickup, givenWindows(stop)];
    const times = [departure_time, given?.earliest, ...ends.map(({ latest }) => latest)];
    const isLocal = (time?: TimeReading) =>
      time?.kind === 'local' || (time && isBareClock(time) && time.offsetMinutes === undefined);
    if (!given?.earliest || ends.length === 0 || !(zones || times.every(isLocal))) return false;
    const { earliest } = windowIn(clock, given, zones?.ofPickup(index) ?? 0);
    return ends.every((end) => {
      const { latest } = windowIn(clock, end, zones?.ofStop(index) ?? 0);
      return earliest && latest && latest < earliest;
    });
  }
  const shortShifts = indexesWhere(fleet, (vehicle, entry) => {
    const { departure, finishBy } = clock.shifts[entry] ?? clock;
    // A shift that is over by now only keeps its vehicle at home.
    const isOver = clock.leavesNow && vehicle.departure_time && Number(departure) === Number(clock.departure);
    const isOwn = (vehicle.departure_time ?? vehicle.finish_by) !== undefined;
    return zones && isOwn && !isOver && finishBy && finishBy < departure;
  });
  const reversedBreaks = indexesWhere(fleet, (vehicle, entry) => {
    const { earliest, latest } = clock.shifts[entry]?.break ?? {};
    return (
      earliest && latest && latest < earliest && canCompare(vehicle.break?.earliest, vehicle.break?.latest)
    );
  });
  return [
    ofStops(
      input,
      (stop, index) =>
        isReversed(stop, zones?.ofStop(index)) || isReversed(stop.pickup, zones?.ofPickup(index)),
      (stops) => words`A window of ${stops} has its \`latest\` before its \`earliest\`.`,
      'Correct the window. If it ends on the next day, give both ends their date.',
    ),
    ofStops(
      input,
      isPickedUpTooLate,
      (stops) => words`The pick-up of ${stops} starts after its delivery's window has ended.`,
      'Correct one of the two windows. If the delivery is on the next day, give it its date.',
    ),
    {
      when:
        clock.finishBy !== undefined &&
        clock.finishBy < clock.departure &&
        canCompare(departure_time, input.finish_by) &&
        (zones !== undefined || !input.fleet),
      message: words`${arg('finish_by')} is before ${clock.leavesNow ? 'the departure, which is now' : arg('departure_time')}.`,
      nextStep: words`Give an earlier ${arg('departure_time')}, or a later ${arg('finish_by')} with its date.`,
    },
    {
      when: shortShifts.length > 0,
      message: words`The shift of ${nameVehicles(input, shortShifts)} ends before it starts.`,
      nextStep: 'Correct its times. If it ends on the next day, give its end the date.',
    },
    {
      when: reversedBreaks.length > 0,
      message: words`The break of ${nameVehicles(input, reversedBreaks)} has its \`latest\` before its \`earliest\`.`,
      nextStep: 'Correct the times between which the break starts.',
    },
  ];
}

function fleetConflicts(input: TripInput): Conflict[] {
  const { fleet = [] } = input;
  const count = entriesOfVehicles(input).length;
  const ids = fleet.map(({ id }) => id && folded(id));
  const repeated = indexesWhere(ids, (id, entry) => id && ids.indexOf(id) < entry);
  const vehiclesNamed = vehicleFinder(input);
  const names = fleet.flatMap(({ id }) => (id ? [JSON.stringify(id)] : [])).slice(0, MAX_LISTED_VEHICLES);
  return [
    {
      when: input.fleet !== undefined && input.vehicles !== undefined,
      message: words`${arg('fleet')} is in place of ${arg('vehicles')}.`,
      nextStep: words`Leave out ${arg('vehicles')}, and give each kind of vehicle its \`count\`.`,
    },
    {
      when: count > MAX_VEHICLES,
      message: words`${arg('fleet')} has ${count} vehicles, and the limit is ${MAX_VEHICLES}.`,
      nextStep: 'Split the trip by depot or by district.',
    },
    {
      when: repeated.length > 0,
      message: words`${nameVehicles(input, repeated)} has the \`id\` of an earlier vehicle.`,
      nextStep: 'Give each its own, or list it once with a `count`.',
    },
    ofStops(
      input,
      ({ vehicle }) => vehicle !== undefined && vehiclesNamed(vehicle).length === 0,
      (stops) => words`The \`vehicle\` of ${stops} is none of the trip's.`,
      `Give ${[...names, count > 1 ? `a number from 1 to ${count}` : 'the number 1'].join(', or ')}.`,
    ),
    {
      when: input.keep_order === true && count > 1,
      message: words`${arg('keep_order')} makes one tour, so it takes one vehicle.`,
      nextStep: words`Leave out ${arg('keep_order')}, or call once for each vehicle with that vehicle's stops.`,
    },
  ];
}

/** What can be refused before any request. */
export function tripConflicts(input: TripInput, now: Date): Conflict[] {
  const placeless = indexesWhere(input.stops, ({ place, any }) => !place && !any?.trim());
  return [
    ...travelConflicts(input),
    {
      when: placeless.length > 0,
      message: words`${joinWords(
        placeless.slice(0, 3).map((index) => arg('stops', index, 'place')),
        ', ',
      )} is missing.`,
      nextStep: 'Give each stop a `place`, or a kind of place as `any`.',
    },
    ofStops(
      input,
      ({ place, any }) => place && any,
      (stops) => words`${stops} has both \`place\` and \`any\`.`,
      'Keep `place` for that very place, or `any` for the best of its kind.',
    ),
    ofStops(
      input,
      ({ windows, earliest, latest }) => windows && (earliest ?? latest),
      (stops) => words`${stops} has \`windows\` beside \`earliest\` or \`latest\`.`,
      'Put every window into `windows`.',
    ),
    ...fleetConflicts(input),
    ...timeConflicts(
      input,
      tripClock(input, now, () => 0),
    ),
  ];
}
