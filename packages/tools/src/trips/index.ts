import type { Tool } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import { planTripListing } from '../generated/listings/plan-trip.ts';
import { definePlanTrip, input } from '../generated/stubs/plan-trip.ts';
import { planTrip } from './plan-trip.ts';
import { tripSchema } from './result.ts';

export { type Trip, tripSchema } from './result.ts';

export const MAX_LARGE_TRIP_STOPS = 200;

/** `plan_trip` for the shell, which no client is offered. It takes more stops, and cuts nothing to fit a model. */
export const largeTripPlanner: Tool = {
  listing: planTripListing,
  load: async () => ({
    ...definePlanTrip({ output: tripSchema, handler: (given, context) => planTrip(context, given) }),
    input: input.extend({ stops: z.array(input.shape.stops.element).min(1).max(MAX_LARGE_TRIP_STOPS) }),
  }),
};
