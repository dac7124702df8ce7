import type { Point } from '@mcp-2gis/sandbox';
import type { Json } from '../support/connect.ts';
import type { Call, Case, Meant, Outcome, PlaceCall, Reply } from './case.ts';
import { metersBetween } from './truth.ts';

/** Enough for rounding. Neighbouring houses are over 50 m apart. */
const TOLERANCE_METERS = 10;

const ABOUT_THE_LIST = ['truncated', 'nothing_found'];
const STOPS = ['place_inexact', 'place_ambiguous'];
const DOUBTS = ['house_variant', 'unverified', 'city_assumed', 'other_town'];

const warningsOf = (data: Json): string[] =>
  (data.warnings ?? [])
    .map(({ code }: Json) => code)
    .filter((code: string) => !ABOUT_THE_LIST.includes(code));

const isAt = (point: Point | undefined, meant: Meant): boolean =>
  point !== undefined && meant.some((other) => metersBetween(point, other) <= TOLERANCE_METERS);

const caseOf = ({ tool, args }: Call, grade: (reply: Reply) => Outcome): Case => ({ tool, args, grade });

/** Any other refusal shows a fault in the case or the server, and must not pass for a catch. */
function refusal({ code, message }: Json, expected: string[]): Outcome {
  if (!expected.includes(code)) throw new Error(`Refused for another reason, ${code}: ${message}`);
  return code === 'place_not_found' ? 'not_found' : 'refused';
}

/** `isRead` checks that the call's other arguments took effect. */
export function mustLand(call: PlaceCall, meant: Meant, isRead = (_data: Json) => true): Case {
  return caseOf(call, (reply) => {
    if ('error' in reply) return 'false_alarm';
    const warnings = warningsOf(reply.data);
    const place = call.placeIn(reply.data);
    // geocode_address refuses nothing, but gives the same codes as warnings.
    if (!place || warnings.some((code) => STOPS.includes(code))) return 'false_alarm';
    if (!isAt(place.coordinates, meant) || !isRead(reply.data)) return 'wrong_place';
    return warnings.length > 0 ? 'warned' : 'right';
  });
}

/** For a place that does not exist, or is not the only one. */
export function mustDoubt(call: PlaceCall): Case {
  return caseOf(call, (reply) => {
    // The place was acted on, and only the lack of a road stopped the call. The error shows its match.
    if ('error' in reply && reply.error.code === 'route_not_found') {
      return DOUBTS.includes(call.placeIn(reply.error)?.match) ? 'warned' : 'miss';
    }
    if ('error' in reply) return refusal(reply.error, [...STOPS, 'place_not_found']);
    const warnings = warningsOf(reply.data);
    if (!call.placeIn(reply.data)) return 'not_found';
    if (warnings.some((code) => STOPS.includes(code))) return 'refused';
    return warnings.some((code) => DOUBTS.includes(code)) ? 'warned' : 'miss';
  });
}

/** Only naming the swap counts, and a suggestion must be one of the points meant. */
export function mustSeeSwap(call: Call, meant: Meant): Case {
  return caseOf(call, (reply) => {
    // A map refuses only the marker.
    const error = 'error' in reply ? reply.error : reply.data.not_drawn?.[0].error;
    if ('data' in reply && !error)
      return warningsOf(reply.data).includes('coordinates_maybe_swapped') ? 'warned' : 'miss';
    const [, lat, lon] = /^lat=(.+),lon=(.+)$/.exec(error.suggestion) ?? [];
    const isNamed = error.code === 'coordinates_swapped';
    return isNamed && isAt({ lat: Number(lat), lon: Number(lon) }, meant) ? 'refused' : 'miss';
  });
}

export function mustRefuse(call: Call): Case {
  return caseOf(call, (reply) => ('error' in reply ? refusal(reply.error, ['invalid_argument']) : 'miss'));
}

export function mustConfirm(claim: object, meant: Meant): Case {
  return caseOf({ tool: 'verify_places', args: { claims: [claim] } }, (reply) => {
    if ('error' in reply) return 'false_alarm';
    const [{ verdict, cause, place }] = reply.data.results;
    if (verdict !== 'confirmed' && cause !== 'unverified') return 'false_alarm';
    if (!isAt(place.coordinates, meant)) return 'wrong_place';
    return verdict === 'confirmed' ? 'right' : 'warned';
  });
}

export function mustNotConfirm(claim: object): Case {
  return caseOf({ tool: 'verify_places', args: { claims: [claim] } }, (reply) => {
    if ('error' in reply) return refusal(reply.error, []);
    const [{ verdict, cause, message, candidates }] = reply.data.results;
    if (verdict === 'unchecked')
      return cause === 'unverified' ? 'warned' : refusal({ code: cause, message }, []);
    if (verdict === 'not_found' && !candidates) return 'not_found';
    return verdict === 'confirmed' ? 'miss' : 'refused';
  });
}
