import { lineToGeoJson, routeLink, simplifyLine } from '@mcp-2gis/geo';
import * as z from 'zod';
import { defineBuildRoute } from '../generated/stubs/build-route.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { findRoadRoutes, lineOf, routeConflicts } from '../routes/road-route.ts';
import { stepSchema, stepsOf } from '../routes/steps.ts';

/** Shares of a result's size, for all of its routes together. */
const STEP_BYTES = 22_000;
const LINE_VERTICES = 300;

export default defineBuildRoute({
  output: z.object({
    points: z.array(resolvedPlaceSchema),
    transport: z.string(),
    link: z.string(),
    routes: z.array(
      z.object({
        distance_meters: z.number(),
        duration_seconds: z.number(),
        steps: z.array(stepSchema).optional(),
        geometry: z
          .object({ type: z.enum(['LineString']), coordinates: z.array(z.array(z.number())) })
          .optional(),
      }),
    ),
  }),

  async handler(input, context) {
    refuseConflicts(routeConflicts(input, input.points.length));
    const points = await new PlaceResolver(context, input).all(input.points);
    const routes = await findRoadRoutes(context, points, input);
    return {
      points: points.map(({ place }) => place),
      transport: input.transport,
      link: routeLink(
        points.map(({ point }) => point),
        input.transport,
      ),
      routes: routes.map((route) => {
        const line = input.include_geometry ? lineOf(route) : [];
        return {
          distance_meters: route.total_distance,
          duration_seconds: route.total_duration,
          steps: input.include_steps ? stepsOf(context, route, STEP_BYTES / routes.length) : undefined,
          geometry:
            line.length > 1
              ? lineToGeoJson(simplifyLine(line, Math.floor(LINE_VERTICES / routes.length)))
              : undefined,
        };
      }),
    };
  },
});
