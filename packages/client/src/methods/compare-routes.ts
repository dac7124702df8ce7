import { routeLink } from '@mcp-2gis/geo';
import * as z from 'zod';
import { defineCompareRoutes } from '../generated/stubs/compare-routes.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { HOURS } from '../places/details/hours.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { optionSchema, rank } from '../routes/comparing/ranking.ts';
import { comparisonConflicts, comparisonNeed, tryOptions } from '../routes/comparing/trials.ts';
import { travelOf, travelSchema } from '../routes/options.ts';
import { areaNeeds, restrictRoute } from '../routes/restrictions/travel.ts';
import { lookupNeeds } from '../spending/needs.ts';

export default defineCompareRoutes({
  output: z.object({
    points: z.array(resolvedPlaceSchema).describe('What each place resolved to, in order.'),
    ...travelSchema.pick({ avoid: true, avoid_areas: true, truck: true }).shape,
    options: z
      .array(optionSchema)
      .describe('Each transport at each time, quickest first. Those that failed come last.'),
    link: z.string().describe('Opens the route on the 2GIS site, by the transport of the first option.'),
  }),

  async run(input, context) {
    refuseConflicts(comparisonConflicts(input));
    await context.reserve([
      comparisonNeed(input),
      ...lookupNeeds(input.points),
      ...areaNeeds(context, input),
    ]);
    const points = await new PlaceResolver(context, input, [HOURS]).all(input.points);
    const comparison = await restrictRoute(context, input, points);
    const options = rank(context, await tryOptions(context, points, comparison));
    const { transport } = options[0];
    const { avoid, avoid_areas, truck } = travelOf({ ...comparison, transport }, undefined);
    return {
      points: points.map(({ place }) => place),
      avoid,
      avoid_areas,
      truck,
      options,
      link: routeLink(
        points.map(({ point }) => point),
        transport,
      ),
    };
  },
});
