import { containsPoint, type PlaceReading } from '@mcp-2gis/geo';
import type { Attempt } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import { listedPlace, listedPlaceSchema } from '../places/listed.ts';
import type { Located } from '../places/located.ts';
import { isWide } from '../places/place.ts';
import type { Isochrone, IsochroneOptions } from './find-isochrones.ts';

export const memberSchema = listedPlaceSchema.extend({
  status: z
    .enum(['inside', 'outside', 'unresolved'])
    .describe('Whether the place is in an isochrone. With `unresolved`, `error` says why that is unknown.'),
  within_minutes: z.number().optional().describe('The time of the smallest isochrone that holds the place.'),
});

type Member = z.infer<typeof memberSchema>;

export function memberOf(
  row: Attempt<Located>,
  reading: PlaceReading | undefined,
  isochrones: Isochrone[],
  longestAsked: number,
): Member {
  const place = listedPlace(row, reading);
  if (!row.ok) return { ...place, status: 'unresolved' };
  const isochrone = isochrones.find(({ polygons }) => containsPoint(polygons, row.value.point));
  if (isochrone) return { ...place, status: 'inside', within_minutes: isochrone.minutes };
  if (isochrones.at(-1)?.minutes === longestAsked) return { ...place, status: 'outside' };
  const message = `It is outside the isochrones that were built, and the one for ${longestAsked} minutes failed.`;
  return { ...place, status: 'unresolved', error: { code: 'zone_failed', message } };
}

/** Routed times to the edge of a car's isochrone were measured 14% longer near a city's centre, and up to 52% far out. */
export function warnOfOptimism(
  context: CallContext,
  transport: IsochroneOptions['transport'],
  members: Member[],
): void {
  if (transport !== 'driving' || !members.some(({ status }) => status === 'inside')) return;
  const advice = context.serves('calculate_distance_matrix')
    ? ' Before promising a time, get it from calculate_distance_matrix.'
    : '';
  context.warn(
    'zone_optimistic',
    `Driving isochrones are optimistic: a route to a place inside one can take up to 50% longer.${advice}`,
  );
}

/** `inside` would be read as the whole street or town. */
export function warnOfWidePlaces(context: CallContext, rows: readonly Attempt<Located>[]): void {
  const wide = rows.flatMap((row, index) => (row.ok && isWide(row.value.place) ? [index] : []));
  if (wide.length === 0) return;
  context.warn(
    'center_only',
    `contains[${wide.join(', ')}] is a street or an area, and only its centre was tested. Parts of it may have another status: give a house for a sure answer.`,
  );
}

export function countMembers(members: Member[]): Record<Member['status'], number> {
  const counts = { inside: 0, outside: 0, unresolved: 0 };
  for (const { status } of members) counts[status]++;
  return counts;
}
