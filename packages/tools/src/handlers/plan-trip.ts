import { definePlanTrip } from '../generated/stubs/plan-trip.ts';
import { fitRows } from '../results/size.ts';
import { planTrip } from '../trips/plan-trip.ts';
import { tripSchema } from '../trips/result.ts';

export default definePlanTrip({
  output: tripSchema,
  handler: async (input, context) => fitRows(context, await planTrip(context, input)),
});
