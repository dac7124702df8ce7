import type { Allowance } from './blocks.ts';

/** A trip is constrained where windows, a finishing time or several vehicles make the order harder to guess. */
export type TripKind = 'plain' | 'constrained' | 'given order';

const UNITS_A_PLACE = { least: 5, plain: 10, constrained: 15, 'given order': 10 };
const DEMO_KEY_REQUESTS_A_MINUTE = 10;
/** A demo key's minute serves 25 places well, and 50 passably. */
const PLACES_A_REQUEST = { usual: 2.5, most: 5 };
const MIN_REQUESTS = 6;
/** What one request of a demo key holds. A trip this small always takes its whole matrix. */
const SMALL_MATRIX = 100;

function usualRequests(places: number, kind: TripKind): number {
  const requests = Math.max(MIN_REQUESTS, Math.ceil(places / PLACES_A_REQUEST.usual));
  if (kind !== 'given order') return (places + 1) ** 2 <= SMALL_MATRIX ? 1 : requests;
  // A given order needs every one of its requests, so they keep to a demo key's minute where they can.
  const fewest = Math.ceil(places / PLACES_A_REQUEST.most);
  return Math.max(fewest, Math.min(requests, places + 1, DEMO_KEY_REQUESTS_A_MINUTE));
}

/** What planning stops at this many different places takes: as a rule, and at the least. */
export function allowancesFor(places: number, kind: TripKind): { usual: Allowance; least: Allowance } {
  const units = Math.min((places + 1) ** 2, Math.max(SMALL_MATRIX, places * UNITS_A_PLACE[kind]));
  const requests = usualRequests(places, kind);
  return {
    usual: { units, requests },
    least: {
      units: Math.min(units, (places + 1) * UNITS_A_PLACE.least),
      requests: Math.min(requests, Math.ceil(places / PLACES_A_REQUEST.most)),
    },
  };
}

/** The most places that these units can plan. */
export const placesWithin = (units: number): number =>
  Math.max(Math.floor(units / UNITS_A_PLACE.least), Math.floor(Math.sqrt(units))) - 1;
