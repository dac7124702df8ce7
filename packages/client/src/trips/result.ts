import * as z from 'zod';
import { candidateSchema, resolvedPlaceSchema } from '../places/place.ts';
import { travelSchema } from '../routes/options.ts';

const stopSchema = z.object({
  index: z.number().describe('The position in `stops`, from 0.'),
  id: z.string().optional().describe('As given in the call.'),
});

const visitSchema = stopSchema.extend({
  place: resolvedPlaceSchema.describe('What the stop resolved to.'),
  travel_seconds: z.number().describe('The travel time from the stop before, or from `start`.'),
  distance_meters: z.number().describe('The length of that way.'),
  arrival_time: z.string().describe('In local time with its offset.'),
  wait_seconds: z.number().describe('From the arrival until the stay starts, for a window or an opening.'),
  departure_time: z.string().describe('When the stay is over.'),
  open_until: z.string().optional().describe('When the business closes, where 2GIS has its hours.'),
});

const tourSchema = z.object({
  vehicle: z.number().describe('The number of the vehicle, from 1.'),
  departure_time: z.string().describe('When it leaves `start`, in local time with its offset.'),
  arrival_time: z.string().describe('When it reaches `end`. With no `end`, when its last stay is over.'),
  duration_seconds: z.number().describe('From its departure to its arrival: travel, stays and waits.'),
  travel_seconds: z.number().describe('All its travel, with the way to `end`, and without stays and waits.'),
  wait_seconds: z.number().describe('All its waits for windows and openings.'),
  distance_meters: z.number().describe('The length of all its travel, with the way to `end`.'),
  load: z.number().optional().describe("The sum of its stops' loads, where any stop has one."),
  stops: z.array(visitSchema).describe('In the order of the visits.'),
  links: z
    .array(z.string())
    .describe('Open the tour on the 2GIS site, ten points each. Each starts where the one before ends.'),
});

const unplannedSchema = stopSchema.extend({
  reason: z
    .string()
    .describe(
      "`closed`, `window`, `capacity`, `finish_by`, `unreachable`, or the [error code](errors.md) of the place's lookup.",
    ),
  message: z.string().describe('The reason in words.'),
  place: resolvedPlaceSchema.optional().describe('What the stop resolved to.'),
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
  distance_meters: z.number().describe('The length of all tours together.'),
  tours: z.array(tourSchema).describe('One for each vehicle that leaves.'),
  unplanned: z.array(unplannedSchema).describe('The stops that are in no tour, in the order given.'),
});

export type Trip = z.infer<typeof tripSchema>;
export type Tour = z.infer<typeof tourSchema>;
export type UnplannedStop = z.infer<typeof unplannedSchema>;
