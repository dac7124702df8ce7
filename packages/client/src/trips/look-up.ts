import type { PlaceReading } from '@mcp-2gis/geo';
import { hasDeadlines, type Rules, type TripKind } from '@mcp-2gis/tours';
import type { Attempt } from '@mcp-2gis/upstream/failures';
import type { MatrixContext } from '../matrix/cells.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import type { Located } from '../places/located.ts';
import { PlaceRefusal } from '../places/place-refusal.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireAll, requireFirst } from '../places/rows.ts';
import { areaNeeds } from '../routes/restrictions/travel.ts';
import { lookupNeeds } from '../spending/needs.ts';
import { candidatesEach, kindNeed } from './any-of-a-kind.ts';
import {
  entriesOfVehicles,
  givenWindows,
  type StopInput,
  type TripInput,
  type TripOptions,
} from './input.ts';
import { tripNeed } from './travel.ts';

export type TripContext = PlacesContext & MatrixContext;

export interface TripPlaces {
  /** For a stop or a pick-up. */
  rowOf(reading: PlaceReading): Attempt<Located>;
  /** For a start or an end, without which there is no trip. */
  depotOf(reading: PlaceReading): Located;
  /** How many lookups progress has been reported for. */
  count: number;
}

const STOPS_AT_RISK = 50;
const FIRST_STOPS = 8;

/** Before the places are looked up there are no rules, and a ref or a name may turn out to have opening hours. */
export function kindOf(input: TripInput, rules?: Rules): TripKind {
  const mayHaveWindows = (stop: StopInput): boolean =>
    givenWindows(stop).length > 0 ||
    !stop.place ||
    stop.place.kind === 'ref' ||
    lookupNeeds([stop.place]).some(({ service, units }) => service === 'places' && units > 0);
  if (input.keep_order) return 'given order';
  if (input.fleet || entriesOfVehicles(input).length > 1 || input.stops.some(({ pickup }) => pickup))
    return 'constrained';
  const isTimed = rules
    ? hasDeadlines(rules)
    : input.finish_by !== undefined || input.stops.some(mayHaveWindows);
  return isTimed ? 'constrained' : 'plain';
}

/** Reserves the whole trip's units, so that no lookup is paid for in vain, and then looks up its places. */
export async function lookUp(
  context: TripContext,
  input: TripInput,
  { located }: TripOptions,
): Promise<TripPlaces> {
  const { start, end, fleet = [] } = input;
  const ownDepots = fleet.flatMap((vehicle) => [vehicle.start ?? [], vehicle.end ?? []].flat());
  const sites = input.stops.flatMap(({ place, pickup }) => [place ?? [], pickup?.place ?? []].flat());
  const isNew = ({ text }: PlaceReading): boolean => !located?.has(text);
  const [depots, stops] = [[start, ...(end ? [end] : []), ...ownDepots].filter(isNew), sites.filter(isNew)];
  const readings = [...depots, ...stops];

  const kinds = input.stops.filter(({ any }) => any).length;
  const texts = new Set([...sites, ...ownDepots].map(({ text }) => text));
  const places = texts.size + kinds * candidatesEach(context, texts.size, kinds);
  await context.reserve([
    tripNeed(context, places, kindOf(input)),
    ...lookupNeeds(readings),
    ...areaNeeds(context, input),
    kindNeed(context, input),
  ]);

  const resolver = new PlaceResolver(context, input, [HOURS]);
  // A mistyped start must not cost a whole sheet's lookups. The first stops may choose its town, and none is paid twice.
  if (stops.length > STOPS_AT_RISK)
    requireAll(
      (await resolver.together(readings.slice(0, depots.length + FIRST_STOPS))).slice(0, depots.length),
    );
  const resolved = await resolver.together(readings);
  requireAll(resolved.slice(0, depots.length));
  const rows = resolved.slice(depots.length);
  // Where 2GIS answered for no stop, the call has failed and not its stops.
  const hasFailed = (row: Attempt<Located>): boolean => !row.ok && !(row.failure instanceof PlaceRefusal);
  if (stops.length === sites.length && rows.every(hasFailed)) requireAll(rows);

  const byReading = new Map(readings.map((reading, index) => [reading, resolved[index]]));
  function rowOf(reading: PlaceReading): Attempt<Located> {
    const value = located?.get(reading.text);
    const row = value ? { ok: true as const, value } : byReading.get(reading);
    if (!row) throw new Error('A place of the trip was never looked up');
    return row;
  }
  return { rowOf, depotOf: (reading) => requireFirst([rowOf(reading)]), count: readings.length };
}
