import * as z from 'zod';
import { listedPlaceSchema } from '../places/listed.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { travelSchema } from '../routes/options.ts';
import { legSchema, routeSummarySchema } from '../routes/route.ts';
import { legendMarkerSchema } from './pins.ts';

const area = {
  color: z.string().describe('Its colour on the map.'),
  area_km2: z.number().describe('Its area in square kilometres.'),
};

export const legendSchema = z.object({
  center: resolvedPlaceSchema.optional().describe('What `center` resolved to.'),
  markers: z
    .array(legendMarkerSchema)
    .describe('The pins, with the stops of the route, the origin of the isochrones and what `search` found.'),
  not_drawn: z
    .array(
      listedPlaceSchema
        .pick({ input: true, error: true })
        .extend({ index: z.number().describe('The position in `markers` of the call, from 0.') }),
    )
    .optional()
    .describe('The markers whose places are unknown or in doubt.'),
  route: z
    .object({
      through_markers: z.array(z.number()).describe('The numbers of the markers that it passes, in order.'),
      ...travelSchema.shape,
      ...routeSummarySchema.omit({ legs: true }).shape,
      legs: z
        .array(legSchema.extend({ color: z.string().optional().describe("A ride's colour on the map.") }))
        .optional()
        .describe('By public transport, the walks, waits and rides in order.'),
      departure_time: z.string().optional().describe('Local time at the first stop.'),
      arrival_time: z.string().optional().describe('Local time at the last stop.'),
    })
    .optional()
    .describe('The blue line. By public transport, each ride has its colour, and walks are grey.'),
  search: z
    .object({
      query: z.string().describe('As given in `search`.'),
      center: resolvedPlaceSchema.optional().describe('What `near`, or else `city`, resolved to.'),
      radius_meters: z
        .number()
        .optional()
        .describe('How far around it was searched. A `radius` is the blue circle.'),
      inside: resolvedPlaceSchema.optional().describe('What `inside` resolved to, unless it names a zone.'),
      zone: z.string().optional().describe("The operator's zone that `inside` names."),
      local_time: z.string().optional().describe('The time for which the markers say whether they are open.'),
      total: z.number().describe('How many places match.'),
      complete: z.boolean().describe('True where every match is drawn.'),
      found_markers: z.array(z.number()).describe('The numbers of the markers that were found, at most 50.'),
    })
    .optional()
    .describe('What `search` found, and where it looked.'),
  zones: z
    .array(
      z.object({
        minutes: z.number().describe('The travel time that bounds it.'),
        transport: z.string().describe('The way of travel.'),
        departure_time: z.string().optional().describe('Local time at its origin, where the call gave one.'),
        around_marker: z.number().describe('The number of the marker at its origin.'),
        ...area,
      }),
    )
    .optional()
    .describe('The shaded isochrones, shortest time first.'),
  named_zones: z
    .array(z.object({ name: z.string().describe("As the operator's file spells it."), ...area }))
    .optional()
    .describe("The operator's [zones](zones.md) that `zones` asked for."),
});

export type Legend = z.infer<typeof legendSchema>;
