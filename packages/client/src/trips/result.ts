import * as z from 'zod';
import { candidateSchema, resolvedPlaceSchema } from '../places/place.ts';
import { travelSchema } from '../routes/options.ts';

const INDEX = 'The position in `stops`, from 0.';

const windowSchema = z.object({
  earliest: z.string().optional().describe('The earliest start of the stay, in local time with its offset.'),
  latest: z.string().optional().describe('The latest start of the stay.'),
});

const orderSchema = z.object({
  id: z.string().optional().describe('As given in the call.'),
  any: z.string().optional().describe('The kind of place that was asked for.'),
  load: z.number().optional().describe("The stop's own load, as given."),
  volume: z.number().optional().describe("The stop's own volume, as given."),
});

const visitSchema = z.object({
  index: z.number().optional().describe(`${INDEX} A reload or a break has none.`),
  action: z.enum(['pickup', 'reload', 'break']).optional().describe('Absent for an ordinary stop.'),
  ...orderSchema.shape,
  place: resolvedPlaceSchema.describe(
    'What the stop resolved to. A break is taken where the vehicle stands.',
  ),
  travel_seconds: z.number().describe('The travel time from the stop before, or from the start.'),
  distance_meters: z.number().describe('The length of that way.'),
  untimed: z.boolean().optional().describe('True where that way could only be timed for another hour.'),
  arrival_time: z.string().describe('In local time with its offset.'),
  wait_seconds: z.number().describe('From the arrival until the stay starts, for a window or an opening.'),
  wait_until: z.string().optional().describe('When the stay starts, where there is a wait.'),
  departure_time: z.string().describe('When the stay is over.'),
  window: windowSchema.optional().describe('The window of the call in which the stay starts.'),
  window_unconfirmed: z
    .boolean()
    .optional()
    .describe('True where the window or the opening hours may be missed, as a way up to here is `untimed`.'),
  open_until: z.string().optional().describe('When the business closes, where 2GIS has its hours.'),
});

const tourSchema = z.object({
  vehicle: z.number().describe('The number of the vehicle, from 1, counting through `fleet`.'),
  vehicle_id: z.string().optional().describe('With `fleet`, its `id`, or else its number.'),
  start: resolvedPlaceSchema.optional().describe('Where it starts, if the vehicle has its own `start`.'),
  end: resolvedPlaceSchema.optional().describe('Where it ends, if the vehicle has its own `end`.'),
  departure_time: z.string().describe('When it should leave, in local time with its offset.'),
  arrival_time: z.string().describe('When it reaches its end. With none, when its last stay is over.'),
  untimed: z
    .boolean()
    .optional()
    .describe('True where the way to its end could only be timed for another hour.'),
  duration_seconds: z.number().describe('From its departure to its arrival: travel, stays and waits.'),
  travel_seconds: z
    .number()
    .describe('All its travel, with the way to its end, and without stays and waits.'),
  wait_seconds: z.number().describe('All its waits for windows and openings.'),
  distance_meters: z.number().describe('The length of all its travel, with the way to its end.'),
  load: z.number().optional().describe("The sum of its stops' loads, where any stop has one."),
  volume: z.number().optional().describe("The sum of its stops' volumes, where any stop has one."),
  stops: z.array(visitSchema).describe('In the order of the visits.'),
  links: z
    .array(z.string())
    .describe('Open the tour on the 2GIS site, ten points each. Each starts where the one before ends.'),
});

const unplannedSchema = z.object({
  index: z.number().describe(INDEX),
  ...orderSchema.shape,
  reason: z
    .string()
    .describe(
      '`closed`, `window`, `capacity`, `skills`, `shift`, `finish_by`, `unreachable`, `stopped`, or the [error code](errors.md) of a lookup or request that failed.',
    ),
  detail: z
    .enum(['window_over', 'later_day', 'temporarily_closed', 'too_large', 'at_pickup'])
    .optional()
    .describe(
      'Its window ends before the departure; it belongs to a later day; it is closed for now; it alone is more than a vehicle takes; the trouble is with its pick-up.',
    ),
  message: z.string().describe('The reason in words.'),
  place: resolvedPlaceSchema.optional().describe('What the stop resolved to.'),
  window: windowSchema.optional().describe('Its window, or the last of its `windows`.'),
  open_until: z.string().optional().describe('With `closed`, when it closes.'),
  opens_at: z.string().optional().describe('With `closed`, when it next opens.'),
  input: z.string().optional().describe('The place as it was given, where it could not be resolved.'),
  suggestion: z.string().optional().describe('What to pass instead, such as the swapped pair.'),
  candidates: z.array(candidateSchema).optional().describe('The places that could be meant.'),
});

export const tripSchema = z.object({
  start: resolvedPlaceSchema.describe('What `start` resolved to.'),
  end: resolvedPlaceSchema.optional().describe('What `end` resolved to.'),
  ...travelSchema.omit({ route_mode: true }).shape,
  finish_by: z.string().optional().describe('The `finish_by` that was used, in local time with its offset.'),
  travel_seconds: z.number().describe('The travel of all tours together.'),
  wait_seconds: z.number().describe('The waits of all tours together.'),
  distance_meters: z.number().describe('The length of all tours together.'),
  tours: z.array(tourSchema).describe('One for each vehicle that leaves.'),
  unplanned: z.array(unplannedSchema).describe('The stops that are in no tour, in the order given.'),
});

export type Trip = z.infer<typeof tripSchema>;
export type Tour = z.infer<typeof tourSchema>;
export type TourStop = z.infer<typeof visitSchema>;
export type UnplannedStop = z.infer<typeof unplannedSchema>;
