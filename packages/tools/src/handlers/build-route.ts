import { lineToGeoJson, routeLink, simplifyLine } from '@mcp-2gis/geo';
import * as z from 'zod';
import { defineBuildRoute } from '../generated/stubs/build-route.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { HOURS } from '../places/details/hours.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { takeWithin } from '../results/size.ts';
import { warnIfClosedOnArrival } from '../routes/closed-on-arrival.ts';
import { findJourney, journeyNeed } from '../routes/journey.ts';
import { routeConflicts, travelOf, travelSchema } from '../routes/options.ts';
import { routeSummarySchema, stepSchema } from '../routes/route.ts';
import { lookupNeeds } from '../spending/needs.ts';

/** Shares of a result's size, for all of its routes together. */
const DIRECTIONS_BYTES = 20_000;
const LINE_VERTICES = 300;

export default defineBuildRoute({
  output: z.object({
    points: z.array(resolvedPlaceSchema).describe('What each place resolved to, in order.'),
    ...travelSchema.shape,
    link: z.string().describe('Opens the route on the 2GIS site.'),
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
            .describe('With `include_geometry`, the simplified line as GeoJSON.'),
        }),
      )
      .describe('The best route first, then any alternatives.'),
  }),

  async handler(input, context) {
    refuseConflicts([
      ...routeConflicts(input, input.points.length),
      {
        when: input.departure_time !== undefined && input.arrive_by !== undefined,
        message: '`departure_time` and `arrive_by` exclude each other.',
        nextStep: 'Keep one of them.',
      },
    ]);
    await context.reserve([journeyNeed(context, input), ...lookupNeeds(input.points)]);
    const points = await new PlaceResolver(context, input, [HOURS]).all(input.points);
    const journey = await findJourney(context, points, input);
    warnIfClosedOnArrival(context, points.at(-1), journey);
    const fitting = takeWithin(
      journey.routes.map(({ summary }) => summary),
      DIRECTIONS_BYTES,
    );
    const routes = journey.routes.slice(0, Math.max(1, fitting.length));
    if (routes.length < journey.routes.length) {
      context.warn(
        'truncated',
        `Only the first ${routes.length} of ${journey.routes.length} routes fit. Use fewer points to see more.`,
      );
    }

    return {
      points: points.map(({ place }) => place),
      ...travelOf(input, journey.departure),
      link: routeLink(
        points.map(({ point }) => point),
        input.transport,
      ),
      routes: routes.map((route) => {
        const line = input.include_geometry ? route.line() : [];
        const vertices = Math.floor(LINE_VERTICES / routes.length);
        return {
          ...route.summary,
          ...journey.timesOf(route),
          steps: input.include_steps ? route.steps(DIRECTIONS_BYTES / routes.length) : undefined,
          geometry: line.length > 1 ? lineToGeoJson(simplifyLine(line, vertices)) : undefined,
        };
      }),
    };
  },
});
