import type { BuildRouteReply } from '@mcp-2gis/api';
import { type Point, readWktLine } from '@mcp-2gis/geo';
import { Fault } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import type { ApiContext } from '../context.ts';
import type { Ride } from '../scene/scene.ts';

export type RoutesContext = ApiContext<'buildRoute' | 'buildTransitRoute'>;

/** A route by road, as 2GIS sends it. */
export type RoadRoute = NonNullable<BuildRouteReply['result']>[number];

export const stepSchema = z.object({
  instruction: z.string().optional().describe("What to do, in 2GIS's words."),
  street: z.string().optional().describe('The road that follows, where the instruction does not name it.'),
  distance_meters: z.number().optional().describe('From this step to the next.'),
  duration_seconds: z.number().optional().describe('From this step to the next.'),
});

export const legSchema = z.object({
  mode: z.string().describe('`walking`, `wait`, `transfer`, or the kind of vehicle.'),
  lines: z.array(z.string()).describe('The lines that serve this leg. Any of them will do.'),
  from: z.string().optional().describe('The stop or place where the leg starts.'),
  to: z.string().optional().describe('The stop or place where the leg ends.'),
  reaches: z.string().optional().describe("The place between the route's ends that this leg reaches."),
  duration_seconds: z.number().describe("The leg's time. The legs add up to the route's."),
  distance_meters: z.number().optional().describe("The leg's length."),
  stops: z.number().optional().describe('How many stops to ride, the last included.'),
  hint: z.string().optional().describe('On the metro, which direction and exit to take.'),
});

const paymentSchema = z.object({
  cost: z.number().optional().describe('The price. Absent where 2GIS gives none.'),
  currency: z.string().optional().describe('The currency of `cost`.'),
});

export const routeSummarySchema = z.object({
  distance_meters: z.number().describe("The route's length."),
  duration_seconds: z.number().describe("The route's travel time."),
  via: z
    .array(z.string())
    .optional()
    .describe(
      'By road, up to three main streets in order. Among several routes, those that set this one apart.',
    ),
  toll: paymentSchema
    .extend({
      distance_meters: z.number().optional().describe('The length of the toll roads.'),
      other_currencies: z
        .array(paymentSchema)
        .optional()
        .describe('Further charges, where the route is paid for in several currencies.'),
    })
    .optional()
    .describe('Present where the route uses a toll road, even if 2GIS gives no price.'),
  not_avoided: z
    .array(z.string())
    .optional()
    .describe('The kinds of road in `avoid`, and the names in `avoid_areas`, that the route still uses.'),
  zones_without_permit: z
    .array(
      z.object({
        name: z.string().describe('After the narrowest permit that opens it, since 2GIS names no zones.'),
        opened_by: z.array(z.string()).describe('The permits that open it. Any of them will do.'),
      }),
    )
    .optional()
    .describe("The zones that a truck's route enters, and that its permits do not open."),
  changes: z.number().optional().describe('By public transport, how many times to change vehicles.'),
  legs: z.array(legSchema).optional().describe('By public transport, the walks, waits and rides in order.'),
});

/** `start` is in no result. It lets a list that was cut say where to go on from. */
export type Step = z.infer<typeof stepSchema> & { start?(): Point | undefined };
export type Leg = z.infer<typeof legSchema>;
export type RouteSummary = z.infer<typeof routeSummarySchema>;

/** A route by road or by public transport. The costly parts are worked out only when asked for. */
export interface Route {
  summary: RouteSummary;
  line(): Point[];
  /** By public transport. */
  rides?(): Ride[];
  steps(): Step[] | undefined;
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
