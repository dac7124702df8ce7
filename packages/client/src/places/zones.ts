import { distanceMeters, mirrorOf, type Point } from '@mcp-2gis/geo';
import type { Zone } from '@mcp-2gis/geo/zones';
import { arg, type Path, personalStep, Refusal, words } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { listZones } from '../zones/index.ts';
import { describe, isWide, type Place, type ResolvedPlace, shorten } from './place.ts';

const MAX_LIST_LENGTH = 4000;

/** Where latitude and longitude are alike, a point's mirror may well lie in the same town's zones. */
const OTHER_TOWN_METERS = 50_000;

function warnIfZonesSwapped(context: CallContext, outside: Point): void {
  const mirror = mirrorOf(outside);
  if (!mirror || distanceMeters(outside, mirror) < OTHER_TOWN_METERS || !context.zones?.at(mirror).length)
    return;
  context.warn(
    'zones_maybe_swapped',
    'A place is in no zone, but would be with latitude and longitude swapped. The zones file may have latitude first, where GeoJSON needs longitude.',
  );
}

/** The place with the operator's zones that hold it. A server without zones adds nothing. */
export function withZones<Shown extends Place>(context: CallContext, place: Shown): Shown {
  const holding = place.coordinates && context.zones?.at(place.coordinates);
  if (!holding) return place;
  if (place.coordinates && holding.length === 0) warnIfZonesSwapped(context, place.coordinates);
  return { ...place, zones: holding };
}

/** For a tool whose answer is the place itself: a street or a town may lie partly in other zones. */
export function warnOfZonesAtCenter(context: CallContext, place: ResolvedPlace): void {
  if (!place.zones || !isWide(place)) return;
  context.warn(
    'center_only',
    `${describe(place)} is more than a point, and its \`zones\` are those of its centre. Give a house for a sure answer.`,
  );
}

/** The zone of that name, for an argument that takes nothing else. The refusal lists the names. */
export function requireZone({ zones }: CallContext, argument: Path, name: string): Zone {
  const zone = zones?.named(name);
  if (zone) return zone;
  throw new Refusal(
    'invalid_argument',
    words`${arg(...argument)}: ${zones ? `there is no zone "${shorten(name)}"` : 'this server has no zones'}.`,
    zones
      ? `Pass one of ${listZones(zones.names(), MAX_LIST_LENGTH)}.`
      : words`Leave it out. ${personalStep('give zones with --zones FILE or DGIS_ZONES_FILE')}.`,
  );
}
