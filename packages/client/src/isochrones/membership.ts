import { containsPoint, type PlaceReading } from '@mcp-2gis/geo';
import type { Attempt } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import type { MatrixContext } from '../matrix/cells.ts';
import { TravelTimes } from '../matrix/travel-times.ts';
import { listedPlace, listedPlaceSchema } from '../places/listed.ts';
import type { Located } from '../places/located.ts';
import { isWide } from '../places/place.ts';
import type { Isochrone, IsochroneOptions } from './find-isochrones.ts';

export const memberSchema = listedPlaceSchema.extend({
  status: z
    .enum(['inside', 'outside', 'unresolved'])
    .describe(
      'Whether the place is within reach, by car according to its route. With `unresolved`, `error` says why that is unknown.',
    ),
  within_minutes: z.number().optional().describe('The least of `minutes` in which the place is reached.'),
  duration_seconds: z
    .number()
    .optional()
    .describe('By car, the routed time of a place that an isochrone holds.'),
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

/** A route to the edge of a car's isochrone was measured to take 14 to 52% longer, so each place inside is routed. */
export async function byRoutedTime(
  context: MatrixContext,
  origin: Located,
  members: Member[],
  { minutes, reverse }: IsochroneOptions,
  departure: Date | undefined,
): Promise<Member[]> {
  const points = members.map(({ status, coordinates }) => (status === 'inside' ? coordinates : undefined));
  const times = new TravelTimes(context, { transport: 'driving', departure });
  const { secondsTo, failure } = await times.around(origin.point, points, reverse);
  return members.map((member, index): Member => {
    if (member.status !== 'inside') return member;
    const duration_seconds = secondsTo(points[index]);
    if (duration_seconds === undefined) {
      const { code, message } = failure ?? { code: 'route_not_found', message: '2GIS has no route for it.' };
      context.warn(
        failure ? 'requests_failed' : 'cells_failed',
        `Some places in the isochrone could not be timed, and are unresolved: ${message}`,
      );
      return { ...member, status: 'unresolved', within_minutes: undefined, error: { code, message } };
    }
    const within_minutes = minutes.toSorted((a, b) => a - b).find((each) => duration_seconds <= 60 * each);
    return { ...member, status: within_minutes ? 'inside' : 'outside', within_minutes, duration_seconds };
  });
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
