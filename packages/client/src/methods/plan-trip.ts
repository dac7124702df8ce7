import { definePlanTrip } from '../generated/stubs/plan-trip.ts';
import { planTrip } from '../trips/plan-trip.ts';
import { tripSchema } from '../trips/result.ts';

export default definePlanTrip({
  output: tripSchema,
  run: (input, context) => planTrip(context, input),
});
