import { polygonsToGeoJson, reachMeters } from '@mcp-2gis/geo';
import { arg, words } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { defineCalculateIsochrone } from '../generated/stubs/calculate-isochrone.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { areaOf, findIsochrones } from '../isochrones/find-isochrones.ts';
import {
  byRoutedTime,
  countMembers,
  memberOf,
  memberSchema,
  warnOfWidePlaces,
} from '../isochrones/membership.ts';
import { matrixNeed } from '../matrix/cells.ts';
import { warnOfUnresolved } from '../places/listed.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireFirst } from '../places/rows.ts';
import { warnIfMeasuredFromCenter } from '../results/center-only.ts';
import { trafficModeOf, trafficModeSchema } from '../routes/options.ts';
import { lookupNeeds, need, needOfAtMost } from '../spending/needs.ts';
import { departureOf, statedTime } from '../time/clock.ts';

const multiPolygonSchema = z.object({
  type: z.enum(['MultiPolygon']).describe('The GeoJSON type.'),
  coordinates: z
    .array(z.array(z.array(z.array(z.number()))))
    .describe('Polygons, each an outline and its holes. A vertex is longitude and then latitude.'),
});

export default defineCalculateIsochrone({
  output: z.object({
    origin: resolvedPlaceSchema.describe('What `origin` resolved to.'),
    transport: z.string().describe('The transport that was used.'),
    traffic_mode: trafficModeSchema,
    reverse: z.boolean().optional().describe('True where the times are for travel to the origin.'),
    departure_time: z
      .string()
      .optional()
      .describe('The `departure_time` that was used, in local time with its offset.'),
    zones: z
      .array(
        z.object({
          minutes: z.number().describe('The travel time that bounds the isochrone.'),
          area_km2: z.number().describe("The isochrone's area."),
          reach_meters: z
            .number()
            .describe('From the origin to the farthest point of the isochrone, in a straight line.'),
          geometry: multiPolygonSchema
            .optional()
            .describe('With `include_geometry`, the outline as GeoJSON. A tool simplifies it.'),
        }),
      )
      .describe('The isochrones that 2GIS could build: the areas within reach, shortest time first.'),
    counts: z
      .object({
        inside: z.number().describe('Places within the longest time.'),
        outside: z.number().describe('Places beyond it.'),
        unresolved: z.number().describe('Places that could not be tested.'),
      })
      .optional()
      .describe('With `contains`, how many of its places have each status.'),
    places: z.array(memberSchema).optional().describe('One row for each place of `contains`, in order.'),
  }),

  async run(input, context) {
    const { contains = [], transport, reverse } = input;
    refuseConflicts([
      {
        when: reverse === true && transport === 'public_transport',
        message: words`2GIS cannot build ${arg('reverse')} isochrones for public_transport.`,
        nextStep: 'Leave out reverse, or choose another transport.',
      },
    ]);
    const readings = [input.origin, ...contains];
    const isByCar = transport === 'driving';
    const { units, requests } = matrixNeed(1, isByCar ? contains.length : 0);
    await context.reserve([
      need('isochrone', 1),
      needOfAtMost(context, 'matrix', units, requests),
      ...lookupNeeds(readings),
    ]);
    const resolved = await new PlaceResolver(context, input).together(readings);
    const origin = requireFirst(resolved);
    const departure = departureOf(context, input.departure_time, origin);
    const isochrones = await findIsochrones(context, origin, input, departure);

    const rows = resolved.slice(1);
    warnOfUnresolved(context, 'contains', rows);
    const held = rows.map((row, index) =>
      memberOf(row, contains[index], isochrones, Math.max(...input.minutes)),
    );
    const members = isByCar ? await byRoutedTime(context, origin, held, input, departure) : held;
    warnIfMeasuredFromCenter(context, [origin]);
    warnOfWidePlaces(context, rows);
    return {
      origin: origin.place,
      transport,
      traffic_mode: trafficModeOf(input, departure),
      reverse: reverse || undefined,
      departure_time: statedTime(context, input.departure_time, origin),
      zones: isochrones.map((isochrone) => ({
        minutes: isochrone.minutes,
        area_km2: areaOf(isochrone),
        reach_meters: Math.round(reachMeters(origin.point, isochrone.polygons)),
        geometry: input.include_geometry ? polygonsToGeoJson(isochrone.polygons) : undefined,
      })),
      ...(rows.length > 0 && {
        counts: countMembers(members),
        places: members,
      }),
    };
  },
});
