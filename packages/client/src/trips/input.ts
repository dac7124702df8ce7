import { asEnd, instantFollowing, instantOf, type TimeReading, windowAfter, type Zone } from '@mcp-2gis/time';
import { arg, joinWords, type Words, words } from '@mcp-2gis/upstream/failures';
import type { PlanTripInput } from '../generated/stubs/plan-trip.ts';
import type { Conflict } from '../inputs/conflicts.ts';
import { travelConflicts } from '../routes/options.ts';

export type TripInput = PlanTripInput;
export type StopInput = TripInput['stops'][number];

const MAX_NAMED_STOPS = 10;
const NOW: TimeReading = { kind: 'now' };

/** Stops in a sentence, such as `stops[2] ("A-17"), stops[5]`. */
export function nameStops({ stops }: TripInput, indexes: readonly number[]): Words {
  const names = indexes.slice(0, MAX_NAMED_STOPS).map((index) => {
    const id = stops[index]?.id;
    return words`${arg('stops', index)}${id ? ` (${JSON.stringify(id)})` : ''}`;
  });
  const more = indexes.length - names.length;
  return words`${joinWords(names, ', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** Whole seconds, so that the times of the result add up. */
export const departureIn = (input: TripInput, zone: Zone, now: Date): Date =>
  new Date(Math.floor(instantOf(input.departure_time ?? NOW, zone, now).getTime() / 1000) * 1000);

export const finishIn = (
  { finish_by }: TripInput,
  departure: Date,
  zone: Zone,
  now: Date,
): Date | undefined => finish_by && instantFollowing(asEnd(finish_by), departure, zone, now);

/** Which of two such times is first does not depend on the zone, nor on the present. */
function areComparable(first: TimeReading | undefined, second: TimeReading | undefined): boolean {
  if (first?.kind !== 'clock' || second?.kind !== 'clock') return first?.kind === second?.kind;
  return first.offsetMinutes === second.offsetMinutes && second.day === undefined;
}

/**
 * Times that are in the wrong order. `zoneOf` gives a stop's zone, or the start's for no stop. Before the places
 * are looked up there is none, and only times that need none are compared.
 */
export function timeConflicts(input: TripInput, now: Date, zoneOf?: (stop?: number) => Zone): Conflict[] {
  const canCompare = (first?: TimeReading, second?: TimeReading): boolean =>
    zoneOf !== undefined || areComparable(first, second);
  const departure = departureIn(input, zoneOf?.() ?? 0, now);
  const finish = finishIn(input, departure, zoneOf?.() ?? 0, now);
  const reversed = input.stops.flatMap((stop, index) => {
    const { earliest, latest } = windowAfter(stop, departure, zoneOf?.(index) ?? 0, now);
    return earliest && latest && latest < earliest && canCompare(stop.earliest, stop.latest) ? [index] : [];
  });
  return [
    {
      when: reversed.length > 0,
      message: words`The window of ${nameStops(input, reversed)} has its \`latest\` before its \`earliest\`.`,
      nextStep: 'Correct the window. If it ends on the next day, give both ends their date.',
    },
    {
      when: finish !== undefined && finish < departure && canCompare(input.departure_time, input.finish_by),
      message: words`${arg('finish_by')} is before ${input.departure_time ? arg('departure_time') : 'the departure, which is now'}.`,
      nextStep: words`Give an earlier ${arg('departure_time')}, or a later ${arg('finish_by')} with its date.`,
    },
  ];
}

/** What can be refused before any request. */
export const tripConflicts = (input: TripInput, now: Date): Conflict[] => [
  ...travelConflicts(input),
  ...timeConflicts(input, now),
  {
    when: input.keep_order === true && input.vehicles > 1,
    message: words`${arg('keep_order')} makes one tour, so it takes one vehicle.`,
    nextStep: words`Leave out ${arg('keep_order')}, or call once for each vehicle with that vehicle's stops.`,
  },
];
