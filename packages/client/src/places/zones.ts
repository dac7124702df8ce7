import type { Zone } from '@mcp-2gis/geo/zones';
import { arg, attempt, type Path, personalStep, Refusal, words } from '@mcp-2gis/upstream/failures';
import type { CallContext } from '../context.ts';
import { describeSwap, listZones } from '../zones/index.ts';
import { describe, isWide, type Place, type ResolvedPlace, shorten } from './place.ts';
import { PlaceRefusal } from './place-refusal.ts';

const MAX_LIST_LENGTH = 4000;
const MAX_HINT_LENGTH = 1000;

/** A marker or an empty row bears on no answer, so only the operator hears of it. */
function warnOfLeftOut({ zones, warn }: CallContext): void {
  if (zones?.leftOut.some(({ mayBeArea }) => mayBeArea)) warn('zones_left_out', zones.notices().join(' '));
}

/** The place with the operator's zones that hold it. A server without zones adds nothing. */
export function withZones<Shown extends Place>(context: CallContext, place: Shown): Shown {
  const { zones } = context;
  if (!zones || !place.coordinates) return place;
  warnOfLeftOut(context);
  const swapped = zones.swappedFor([place.coordinates]);
  if (swapped.length > 0) context.warn('zones_maybe_swapped', describeSwap(swapped));
  return { ...place, zones: zones.at(place.coordinates) };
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
      ? [`Pass one of ${listZones(zones.names(), MAX_LIST_LENGTH)}.`, ...zones.notices()].join(' ')
      : words`Leave it out. ${personalStep('give zones with --zones FILE or DGIS_ZONES_FILE')}.`,
  );
}

/** For an argument that takes a zone or a place: a name that is no place, or only a doubtful one, may be a misspelt zone. */
export async function resolveInPlaceOfZones<Places extends readonly { place: ResolvedPlace }[]>(
  context: CallContext,
  argument: string,
  resolving: Promise<Places>,
): Promise<Places> {
  const found = await attempt(resolving);
  warnOfLeftOut(context);
  const zones = context.zones && listZones(context.zones.names(), MAX_HINT_LENGTH);
  if (found.ok) {
    if (zones && found.value.some(({ place }) => place.match === 'unverified'))
      context.warn(
        'unverified',
        words`${arg(argument)} names no zone. If one was meant, pass one of: ${zones}.`,
      );
    return found.value;
  }
  const { failure } = found;
  if (!zones || !(failure instanceof PlaceRefusal)) throw failure;
  throw new PlaceRefusal(
    failure.code,
    failure.message,
    words`${failure.nextStep} Or pass a zone: ${zones}.`,
    failure.details,
  );
}
