// The parts of the tools' results that the page reads. A reopened chat may hold a result of another version.
import * as z from 'zod';

const text = z.string().optional();
const number = z.number().optional();
const point = z.object({ lat: z.number(), lon: z.number() }).optional();

const placeSchema = z.object({
  ref: text,
  name: text,
  address: text,
  station: text,
  region: text,
  district: text,
  coordinates: point,
  match: text,
  reason: text,
  temporarily_closed: z.boolean().optional(),
  zones: z.array(z.string()).optional(),
});

const travelSchema = z.object({
  transport: z.string(),
  traffic_mode: text,
  route_mode: text,
  avoid: z.array(z.string()).optional(),
  avoid_areas: z.array(z.object({ name: z.string(), place: placeSchema.optional() })).optional(),
  truck: z.record(z.string(), z.unknown()).optional(),
});

/** A place that could not be used. */
const doubt = { input: text, suggestion: text.catch(undefined), candidates: z.array(placeSchema).optional() };

const warningSchema = z.object({ code: z.string(), message: z.string(), coordinates: point });

const everyResult = {
  source: text,
  warnings: z.array(warningSchema).default([]),
};

export const planSchema = travelSchema.extend({
  ...everyResult,
  start: placeSchema,
  end: placeSchema.optional(),
  tours: z.array(
    z.object({
      departure_time: z.string(),
      arrival_time: z.string(),
      travel_seconds: z.number(),
      distance_meters: z.number(),
      load: number,
      links: z.array(z.string()).default([]),
      stops: z.array(
        z.object({
          id: text,
          place: placeSchema,
          travel_seconds: z.number(),
          distance_meters: z.number(),
          arrival_time: z.string(),
          wait_seconds: z.number().default(0),
          departure_time: z.string(),
        }),
      ),
    }),
  ),
  unplanned: z
    .array(z.object({ ...doubt, id: text, reason: z.string(), message: text, place: placeSchema.optional() }))
    .default([]),
});

export const legendSchema = z.object({
  ...everyResult,
  center: placeSchema.optional(),
  markers: z.array(placeSchema.extend({ number, color: text })),
  not_drawn: z
    .array(z.object({ input: text, error: z.object({ ...doubt, code: z.string(), message: text }) }))
    .default([]),
  route: travelSchema
    .extend({
      through_markers: z.array(z.number()),
      distance_meters: z.number(),
      duration_seconds: z.number(),
      departure_time: text,
      arrival_time: text,
    })
    .optional(),
  zones: z
    .array(
      z.object({
        minutes: z.number(),
        transport: z.string(),
        departure_time: text,
        around_marker: z.number(),
        color: z.string(),
        area_km2: z.number(),
      }),
    )
    .default([]),
  named_zones: z.array(z.object({ name: z.string(), color: z.string(), area_km2: z.number() })).default([]),
  link: text,
});

export const refusalSchema = z.object({
  error: z.object({
    ...doubt,
    code: z.string(),
    message: z.string(),
    also_failed: z.array(z.object({ ...doubt, code: z.string() })).default([]),
  }),
});

export type Place = z.infer<typeof placeSchema>;
export type Warning = z.infer<typeof warningSchema>;
export type Travel = z.infer<typeof travelSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Legend = z.infer<typeof legendSchema>;
export type Refusal = z.infer<typeof refusalSchema>;
