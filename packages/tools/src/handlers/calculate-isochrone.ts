import { areaKm2, polygonsToGeoJson, reachMeters, simplifyPolygons } from '@mcp-2gis/geo';
import * as z from 'zod';
import { defineCalculateIsochrone } from '../generated/stubs/calculate-isochrone.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { findZones } from '../zones/find-zones.ts';

/** For all zones together. */
const OUTLINE_VERTICES = 400;

const multiPolygonSchema = z.object({
  type: z.enum(['MultiPolygon']),
  coordinates: z.array(z.array(z.array(z.array(z.number())))),
});

export default defineCalculateIsochrone({
  output: z.object({
    origin: resolvedPlaceSchema,
    transport: z.string(),
    zones: z.array(
      z.object({
        minutes: z.number(),
        area_km2: z.number(),
        reach_meters: z.number(),
        geometry: multiPolygonSchema.optional(),
      }),
    ),
  }),

  async handler(input, context) {
    refuseConflicts([
      {
        when: input.reverse === true && input.transport === 'public_transport',
        message: '2GIS cannot build `reverse` zones for public_transport.',
        nextStep: 'Leave out reverse, or choose another transport.',
      },
    ]);
    const origin = await new PlaceResolver(context, input).one(input.origin);
    const zones = await findZones(context, origin, input);
    return {
      origin: origin.place,
      transport: input.transport,
      zones: zones.map(({ minutes, polygons }) => ({
        minutes,
        area_km2: Number(areaKm2(polygons).toPrecision(4)),
        reach_meters: Math.round(reachMeters(origin.point, polygons)),
        geometry: input.include_geometry
          ? polygonsToGeoJson(simplifyPolygons(polygons, Math.floor(OUTLINE_VERTICES / zones.length)))
          : undefined,
      })),
    };
  },
});
