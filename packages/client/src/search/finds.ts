import { metersBetween } from '@mcp-2gis/geo';
import * as z from 'zod';
import { fetchCells, type MatrixContext, type MatrixOptions, matrixNeed } from '../matrix/cells.ts';
import type { Item } from '../places/item.ts';
import type { Located } from '../places/located.ts';
import { placeOf, placeSchema } from '../places/place.ts';

export const foundSchema = placeSchema.extend({
  distance_meters: z.number().optional().describe('From `near`, in a straight line.'),
  duration_seconds: z
    .number()
    .optional()
    .describe('The travel time from `near`, or from the start of `along`.'),
  detour_seconds: z
    .number()
    .optional()
    .describe('With `along`, how much longer the trip takes by way of this place, without the stay.'),
  arrival_time: z.string().optional().describe('With `open_at: arrival`, the local time of arrival.'),
  open: z.boolean().optional().describe('With `open_at`, true where the place is known to be open then.'),
  open_until: z
    .string()
    .optional()
    .describe('With `open_at`, the local time at which it next closes, unless it never does.'),
  hours_unknown: z
    .boolean()
    .optional()
    .describe('With `open_at`, true where 2GIS does not say whether the place is open.'),
  rating: z.number().optional().describe("The average of 2GIS users' ratings, out of 5."),
});

/** A search hit, and what the result will say of it. */
export interface Find {
  item: Item;
  shown: z.infer<typeof foundSchema>;
}

export function findOf(item: Item, near: Located | undefined): Find {
  const distance_meters = metersBetween(near?.point, item.point);
  return {
    item,
    shown: {
      ...placeOf(item),
      distance_meters,
      rating: item.reviews?.rating,
    },
  };
}

export async function withTravelTimes(
  context: MatrixContext,
  finds: Find[],
  from: Located,
  options: MatrixOptions,
): Promise<Find[]> {
  await context.reserve([
    matrixNeed(1, finds.length, (max) => `Narrow the search to ${max} places or fewer, by radius.`),
  ]);
  const [row] = await fetchCells(
    context,
    [from.point],
    finds.map(({ item }) => item.point),
    // A search would drop the places without a time, and a wait is all that they lack.
    { ...options, failsOnRateLimit: true },
  );
  return finds.map(({ item, shown }, index) => ({
    item,
    shown: { ...shown, duration_seconds: row?.[index]?.duration_seconds },
  }));
}
