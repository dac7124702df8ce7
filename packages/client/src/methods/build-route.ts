import { lineToGeoJson, routeLink } from '@mcp-2gis/geo';
import { arg, words } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { defineBuildRoute } from '../generated/stubs/build-route.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { HOURS } from '../places/details/hours.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { warnIfClosedOnArrival } from '../routes/closed-on-arrival.ts';
import { findJourney, journeyNeed } from '../routes/journey.ts';
import { routeConflicts, travelOf, travelSchema } from '../routes/options.ts';
import { areaNeeds, restrictRoute } from '../routes/restrictions/travel.ts';
import { routeSummarySchema, stepSchema } from '../routes/route.ts';
import { lookupNeeds } from '../spending/needs.ts';

export type { Step } from '../routes/route.ts';

export default defineBuildRoute({
  output: z.object({
    points: z.array(resolvedPlaceSchema).describe('What each place resolved to, in order.'),
    ...travelSchema.shape,
    link: z
      .string()
      .describe('Opens the same points on the 2GIS site, without the truck or what was avoided.'),
    routes: z
      .array(
        routeSummarySchema.extend({
          departure_time: z.string().optional().describe('When to leave, in local time with its offset.'),
          arrival_time: z
            .string()
            .optional()
            .describe('When the route arrives, in local time with its offset.'),
          steps: z
            .array(stepSchema)
            .optional()
            .describe('With `include_steps`, the directions of a route by road.'),
          geometry: z
            .object({
              type: z.enum(['LineString']).describe('The GeoJSON type.'),
              coordinates: z
                .array(z.array(z.number()))
                .describe('The vertices, each as longitude and then latitude.'),
            })
            .optional()
            .describe('With `include_geometry`, the line as GeoJSON. A tool simplifies it.'),
        }),
      )
      .describe('The best route first, then any alternatives.'),
  }),

  async run(input, context) {
    refuseConflicts([
      ...routeConflicts(input, input.points.length),
      {
        when: input.departure_time !== undefined && input.arrive_by !== undefined,
        message: words`${arg('departure_time')} and ${arg('arrive_by')} exclude each other.`,
        nextStep: 'Keep one of them.',
      },
    ]);
    await context.reserve([
      journeyNeed(context, input),
      ...lookupNeeds(input.points),
      ...areaNeeds(context, input),
    ]);
    const points = await new PlaceResolver(context, input, [HOURS]).all(input.points);
    const options = await restrictRoute(context, input, points);
    const journey = await findJourney(context, points, options);
    warnIfClosedOnArrival(context, points.at(-1), journey);
    return {
      points: points.map(({ place }) => place),
      ...travelOf(options, journey.departure),
      link: routeLink(
        points.map(({ point }) => point),
        input.transport,
      ),
      routes: journey.routes.map((route) => {
        const line = input.include_geometry ? route.line() : [];
        return {
          ...route.summary,
          ...journey.timesOf(route),
          steps: input.include_steps ? route.steps() : undefined,
          geometry: line.length > 1 ? lineToGeoJson(line) : undefined,
        };
      }),
    };
  },
});
