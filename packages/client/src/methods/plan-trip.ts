import { definePlanTrip } from '../generated/stubs/plan-trip.ts';
import type { Method } from '../method.ts';
import type { TripInput, TripOptions } from '../trips/input.ts';
import { planTrip } from '../trips/plan-trip.ts';
import { type Trip, tripSchema } from '../trips/result.ts';

export const tripPlanner = (options: TripOptions): Method<TripInput, Trip> =>
  definePlanTrip({ output: tripSchema, run: (input, context) => planTrip(context, input, options) });

export default tripPlanner({});
