import { type Polygon, polygonsToGeoJson, simplifyPolygons } from '@mcp-2gis/geo';
import * as z from 'zod';
import type { Located } from '../places/located.ts';
import { resolvedPlace } from '../places/place.ts';

/** Plenty for a screen, and five such shapes still fit in a message of 1 MB. */
export const MAX_VERTICES = 5000;

/** The page only repeats the points of a result, so there is nothing to look up. */
export const knownPoint: z.ZodType<Located> = z
  .strictObject({ lat: z.number().min(-90).max(90), lon: z.number().min(-180).max(180) })
  .transform((point) => ({ point, place: resolvedPlace({ point }) }));

export const positionsSchema = z.array(z.array(z.number()));

export const outlineSchema = z.object({ type: z.string(), coordinates: z.array(z.array(positionsSchema)) });

export const outlineOf = (polygons: Polygon[]): z.infer<typeof outlineSchema> =>
  polygonsToGeoJson(simplifyPolygons(polygons, MAX_VERTICES));
