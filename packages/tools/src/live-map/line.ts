import { lineToGeoJson, simplifyLine } from '@mcp-2gis/geo';
import * as z from 'zod';
import { input as mapInput } from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { findJourney } from '../routes/journey.ts';
import { routeConflicts } from '../routes/options.ts';
import { defineRequest } from './define.ts';
import { knownPoint, MAX_VERTICES, positionsSchema } from './geometry.ts';

const input = mapInput
  .pick({ transport: true, departure_time: true, route_mode: true, avoid: true, truck: true })
  .extend({ points: z.array(knownPoint).min(2).max(10) });

export default defineRequest(input)({
  output: z.object({ line: z.object({ type: z.string(), coordinates: positionsSchema }) }),

  async handler({ points, ...options }, context) {
    refuseConflicts(routeConflicts(options, points.length));
    const { routes } = await findJourney(context, points, { ...options, alternatives: 0 });
    return { line: lineToGeoJson(simplifyLine(routes[0].line(), MAX_VERTICES)) };
  },
});
