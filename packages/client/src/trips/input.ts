import type { TimeReading, TimeWindow } from '@mcp-2gis/time';
import { arg, joinWords, type Words, words } from '@mcp-2gis/upstream/failures';
import type { PlanTripInput } from '../generated/stubs/plan-trip.ts';
import type { Located } from '../places/located.ts';

export type TripInput = PlanTripInput;
export type StopInput = TripInput['stops'][number];
export type VehicleInput = NonNullable<TripInput['fleet']>[number];

export interface TripOptions {
  /** Ends the planning early, with the best plan on the legs fetched so far. */
  stop?: AbortSignal;
  /** Places that need no lookup, by their text. */
  located?: ReadonlyMap<string, Located>;
}

const MAX_NAMED = 10;

function nameAll(
  list: 'stops' | 'fleet',
  items: readonly { id?: string }[],
  indexes: readonly number[],
): Words {
  const names = indexes.slice(0, MAX_NAMED).map((index) => {
    const id = items[index]?.id;
    return words`${arg(list, index)}${id ? ` (${JSON.stringify(id)})` : ''}`;
  });
  const more = indexes.length - names.length;
  return words`${joinWords(names, ', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** Stops in a sentence, such as `stops[2] ("A-17"), stops[5]`. */
export const nameStops = ({ stops }: TripInput, indexes: readonly number[]): Words =>
  nameAll('stops', stops, indexes);

export const nameVehicles = ({ fleet = [] }: TripInput, indexes: readonly number[]): Words =>
  nameAll('fleet', fleet, indexes);

/** The windows that a stop or a pick-up was given, in either way. */
export function givenWindows(
  site: Pick<StopInput, 'earliest' | 'latest' | 'windows'>,
): TimeWindow<TimeReading>[] {
  const { earliest, latest, windows } = site;
  return windows ?? ((earliest ?? latest) ? [{ earliest, latest }] : []);
}

/** Skills and the names of vehicles match whatever their letter case. */
export const folded = (name: string): string => name.trim().toLowerCase();

/** For each vehicle, the position in `fleet` of what it was given. Without a fleet, all are alike. */
export const entriesOfVehicles = ({ fleet, vehicles = 1 }: TripInput): number[] =>
  (fleet ?? [{ count: vehicles }]).flatMap(({ count = 1 }, entry) =>
    Array.from({ length: count }, () => entry),
  );

/** Gives the indexes of the vehicles that an id, or else a number, names. */
export function vehicleFinder(input: TripInput): (name: string) => number[] {
  const entries = entriesOfVehicles(input);
  const byId = new Map<string, number[]>();
  for (const [vehicle, entry] of entries.entries()) {
    const id = input.fleet?.[entry]?.id;
    if (id !== undefined) byId.set(folded(id), [...(byId.get(folded(id)) ?? []), vehicle]);
  }
  return (name) =>
    byId.get(folded(name)) ?? (entries[Number(name) - 1] === undefined ? [] : [Number(name) - 1]);
}
