import type { CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { describe } from '../places/place.ts';
import { localTime, secondsAfter } from '../time/clock.ts';
import { openingAt } from '../time/opening.ts';
import type { Journey } from './journey.ts';

/** Up to this, waiting at the door may be a choice. */
const SHORT_WAIT_MINUTES = 120;

function reopening(opens_at: string, arrival: Date): string {
  const minutes = Math.ceil((Date.parse(opens_at) - arrival.getTime()) / 60_000);
  return ` It opens at ${opens_at}${minutes <= SHORT_WAIT_MINUTES ? `, after a wait of ${minutes} min` : ''}.`;
}

/** Unknown hours give no warning. The place has its hours only where the resolver asked for `HOURS`. */
export function warnIfClosedOnArrival(
  context: CallContext,
  destination: Located | undefined,
  { routes: [best], departure }: Journey,
): void {
  if (!destination?.item) return;
  const arrival = secondsAfter(departure ?? context.now(), best.summary.duration_seconds);
  const { open, opens_at } = openingAt(context, destination.item, arrival);
  if (open !== false) return;
  const reopens = opens_at ? reopening(opens_at, arrival) : '';
  context.warn(
    'closed_on_arrival',
    `${describe(destination.place)} is closed when the route arrives, at ${localTime(context, arrival, destination)}.${reopens}`,
  );
}

/** For one of several arrivals. The words leave its time out, so that those before one opening share a warning. */
export function warnIfClosedAt(context: CallContext, { item, place }: Located, arrival: Date): void {
  const opening = item && openingAt(context, item, arrival);
  if (opening?.open !== false) return;
  const reopens = opening.opens_at ? ` It opens at ${opening.opens_at}.` : '';
  context.warn('closed_on_arrival', `${describe(place)} is closed on arrival.${reopens}`);
}
