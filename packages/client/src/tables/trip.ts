// What the plan of a table needs before the planner is called: its checks, its costs and its places.
import { formatPoint, readPlace } from '@mcp-2gis/geo';
import type { Zones } from '@mcp-2gis/geo/zones';
import { readText } from '@mcp-2gis/match';
import type { Zone } from '@mcp-2gis/time';
import { budgetsFor } from '@mcp-2gis/tours';
import type { Units } from '@mcp-2gis/upstream/types';
import { takeArguments } from '../arguments/index.ts';
import { rulesFor } from '../generated/stubs/plan-trip.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import type { Located } from '../places/located.ts';
import { type PlaceOptions, PlaceResolver } from '../places/resolver.ts';
import { requireFirst } from '../places/rows.ts';
import { lookupNeeds } from '../spending/needs.ts';
import { zoneOf } from '../time/clock.ts';
import { tripConflicts } from '../trips/conflicts.ts';
import type { TripInput } from '../trips/input.ts';
import type { Finding } from './finding.ts';

/** Reads the planner's arguments, and refuses what it would refuse before any request. */
export function checkTrip(given: unknown, now: Date): TripInput {
  const input = takeArguments(given, rulesFor('program'), 'program');
  refuseConflicts(tripConflicts(input, now));
  return input;
}

export function matrixUnitsFor(places: number): { usual: number; least: number } {
  const { usual, least } = budgetsFor(places, 'constrained');
  return { usual: usual.units, least: least.units };
}

/** Of each text's first lookup, by service. */
export function lookupUnits(texts: readonly string[]): Units {
  return Object.fromEntries(
    lookupNeeds(texts.map((text) => readPlace(text))).map(({ service, units }) => [service, units]),
  );
}

export interface Depots {
  /** By the text that the planner knows each by. */
  located: Map<string, Located>;
  starts: Located[];
  /** Stands for where the starts are, in a fingerprint. */
  towns: string;
  /** At the first start. */
  zone: Zone;
}

interface DepotTexts extends PlaceOptions {
  /** Every start and end. */
  places: string[];
  starts: string[];
  /** Addresses that may choose the town, where no depot names one. */
  others: string[];
}

/** Refuses where one cannot be used, and tells `onRefusal` which. */
export async function findDepots(
  context: PlacesContext,
  { places, starts, others, ...options }: DepotTexts,
  onRefusal: (place: string) => void,
): Promise<Depots> {
  const resolver = new PlaceResolver(context, options, [HOURS]);
  const together = (texts: string[]) => resolver.together(texts.map((text) => readPlace(text)));
  const alone = await together(places);
  const lacksTown = alone.some(
    (row) => !row.ok && ['place_ambiguous', 'place_not_found'].includes(row.failure.code),
  );
  const rows = lacksTown ? await together([...places, ...others]) : alone;
  const at = (text: string): Located => {
    const index = places.indexOf(text);
    if (!rows[index]?.ok) onRefusal(text);
    return requireFirst(rows.slice(index));
  };
  const located = new Map(places.map((text) => [readPlace(text).text, at(text)]));
  const found = [...new Set(starts)].map(at);
  const towns = new Set(found.map(({ town, point }) => town?.name ?? formatPoint(point)));
  return {
    located,
    starts: found,
    towns: [...towns].sort().join(', '),
    zone: zoneOf(context, at(starts[0] ?? '')),
  };
}

/** An earlier finding, as a place that a tour may go to with no lookup. */
export function locatedFrom(
  { lat, lon, address, ref, postcode }: Finding,
  zones: Zones | undefined,
): Located | undefined {
  if (lat === undefined || lon === undefined) return undefined;
  const point = { lat, lon };
  return {
    point,
    place: { ref, address, postcode, coordinates: point, match: 'exact', zones: zones?.at(point) },
  };
}

const STEM_LENGTH = 4;

/** Whether the text has a word that the found address lacks. It may then name a business, which has opening hours. */
export function mayBeBusiness(text: string, { address = '' }: Finding): boolean {
  const typed = readText(text);
  const stemsOf = ({ tokens }: typeof typed): string[] =>
    tokens.flatMap(({ type, role, value }) => (type === 'word' && !role ? value.slice(0, STEM_LENGTH) : []));
  const found = new Set(readText(address).tokens.map(({ value }) => value.slice(0, STEM_LENGTH)));
  return !typed.house || (!typed.isPostal && stemsOf(typed).some((stem) => !found.has(stem)));
}
