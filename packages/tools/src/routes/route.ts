import type { BuildRouteReply } from '@mcp-2gis/api';
import { type Point, readWktLine } from '@mcp-2gis/geo';
import { Fault } from '@mcp-2gis/runtime/failures';
import * as z from 'zod';
import type { ToolContext } from '../context.ts';

export type RoutesContext = ToolContext<'buildRoute' | 'buildTransitRoute'>;

/** A route by road, as 2GIS sends it. */
export type RoadRoute = NonNullable<BuildRouteReply['result']>[number];

export const stepSchema = z.object({
  instruction: z.string().optional(),
  /** The road that follows, where the instruction does not name it. */
  street: z.string().optional(),
  distance_meters: z.number().optional(),
  duration_seconds: z.number().optional(),
});

export const legSchema = z.object({
  /** walking, wait, transfer, or the kind of vehicle. */
  mode: z.string(),
  /** Any of them will do. */
  lines: z.array(z.string()),
  from: z.string().optional(),
  to: z.string().optional(),
  duration_seconds: z.number(),
  distance_meters: z.number().optional(),
  /** How many stops to ride, the last included. */
  stops: z.number().optional(),
  hint: z.string().optional(),
});

const paymentSchema = z.object({ cost: z.number().optional(), currency: z.string().optional() });

export const routeSummarySchema = z.object({
  distance_meters: z.number(),
  duration_seconds: z.number(),
  /** Present where the route uses a toll road, even if 2GIS gives no price. */
  toll: paymentSchema
    .extend({ distance_meters: z.number().optional(), other_currencies: z.array(paymentSchema).optional() })
    .optional(),
  not_avoided: z.array(z.string()).optional(),
  changes: z.number().optional(),
  legs: z.array(legSchema).optional(),
});

export type Step = z.infer<typeof stepSchema>;
export type Leg = z.infer<typeof legSchema>;
export type RouteSummary = z.infer<typeof routeSummarySchema>;

/** A route by road or by public transport. The costly parts are worked out only when asked for. */
export interface Route {
  summary: RouteSummary;
  line(): Point[];
  steps(maxBytes: number): Step[] | undefined;
  /** Raises the route's warnings. A search for a departure finds routes that it then discards. */
  warn(): void;
}

/** The best first. */
export type Routes = [Route, ...Route[]];

export function joinLines(pieces: readonly { selection: string }[]): Point[] {
  return pieces.flatMap(({ selection }) => {
    const line = readWktLine(selection);
    if (!line) throw new Fault('upstream_malformed', '2GIS sent a route line that is not valid WKT.');
    return line;
  });
}
