import type { Budget } from './source.ts';

/** A trip is constrained where windows, a finishing time or several vehicles make the order harder to guess. */
export type TripKind = 'plain' | 'constrained' | 'given order';

const UNITS_A_PLACE = { least: 5, plain: 10, constrained: 15, 'given order': 10, large: 12 };
export const DEMO_KEY_REQUESTS_A_MINUTE = 10;
/** A demo key's minute serves 25 places well, and 50 passably. */
const PLACES_A_REQUEST = { usual: 2.5, most: 5 };
/** No demo key can pay for more. A larger trip takes small requests, which waste no units. */
const MOST_PLACES_OF_DEMO_KEY = 200;
const REQUESTS_A_PLACE_OF_LARGE_TRIP = 5;
/** What one request of a demo key holds. */
const SMALL_MATRIX = 100;
/** Beside its whole matrix, a small trip has this many units a leg to time each for its hour. */
const UNITS_TO_TIME_A_LEG = 4;

/** Whether one request holds every pair. */
export const isSmallTrip = (places: number): boolean => (places + 1) ** 2 <= SMALL_MATRIX;

export const isLargeTrip = (places: number): boolean => places > MOST_PLACES_OF_DEMO_KEY;

function usualUnits(places: number, kind: TripKind): number {
  const large = Math.max(places * UNITS_A_PLACE.large, MOST_PLACES_OF_DEMO_KEY * UNITS_A_PLACE.constrained);
  const whole = (places + 1) * (places + 1 + UNITS_TO_TIME_A_LEG);
  return Math.min(whole, large, Math.max(SMALL_MATRIX, places * UNITS_A_PLACE[kind]));
}

function usualRequests(places: number, kind: TripKind): number {
  if (isLargeTrip(places)) return places * REQUESTS_A_PLACE_OF_LARGE_TRIP;
  // A given order needs every one of its requests, so they keep to a demo key's minute where they can.
  const placesARequest = kind === 'given order' ? PLACES_A_REQUEST.most : PLACES_A_REQUEST.usual;
  return Math.max(DEMO_KEY_REQUESTS_A_MINUTE, Math.ceil(places / placesARequest));
}

/** What planning stops at this many different places takes: as a rule, and at the least. */
export function budgetsFor(places: number, kind: TripKind): { usual: Budget; least: Budget } {
  return {
    usual: { units: usualUnits(places, kind), requests: usualRequests(places, kind) },
    least: {
      units: (places + 1) * Math.min(places + 1, UNITS_A_PLACE.least),
      requests: isSmallTrip(places) ? 1 : Math.ceil(places / PLACES_A_REQUEST.most),
    },
  };
}

/** The most places that these units can plan. */
export const placesWithin = (units: number): number =>
  Math.max(Math.floor(units / UNITS_A_PLACE.least), Math.floor(Math.sqrt(units))) - 1;
