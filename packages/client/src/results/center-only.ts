import type { CallContext } from '../context.ts';
import type { Located } from '../places/located.ts';
import { describe, isWide } from '../places/place.ts';

const MAX_NAMED = 5;

/** A time or a radius from a street or a town would be read as holding for all of it. */
export function warnIfMeasuredFromCenter(context: CallContext, places: readonly Located[]): void {
  const names = [...new Set(places.flatMap(({ place }) => (isWide(place) ? [describe(place)] : [])))];
  if (names.length === 0) return;
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
  context.warn(
    'center_only',
    `A street or an area is measured from its centre: ${names.slice(0, MAX_NAMED).join('; ')}${more}. Give a house for a sure answer.`,
  );
}
