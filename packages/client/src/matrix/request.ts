import type { GetDistanceMatrixRequest } from '@mcp-2gis/api';
import * as z from 'zod';
import type { ApiContext } from '../context.ts';
import {
  type Measures,
  type TravelOptions,
  trafficModeOf,
  warnOfMissingMeasures,
} from '../routes/options.ts';
import { exclusionsOf } from '../routes/restrictions/shapes.ts';
import { VEHICLES } from '../routes/transit-route.ts';
import { rfc3339 } from '../time/clock.ts';
import type { Block } from './blocks.ts';

export type MatrixContext = ApiContext<'getDistanceMatrix'>;

export interface MatrixOptions extends Pick<TravelOptions, 'avoid' | 'avoid_areas'> {
  truck?: Measures & { permits?: undefined };
  transport: NonNullable<GetDistanceMatrixRequest['body']['transport']>;
  departure?: Date;
}

export const cellSchema = z.object({
  status: z
    .string()
    .describe(
      "`OK`, 2GIS's reason for having no route, `UNRESOLVED`, `TOO_FAR`, `MISSING`, or the code of a failed request.",
    ),
  distance_meters: z.number().optional().describe('The length of the trip, where the status is `OK`.'),
  duration_seconds: z.number().optional().describe('The travel time, where the status is `OK`.'),
});

export type Cell = z.infer<typeof cellSchema>;

/** Sends one request, and gives its cells by their place in the block. */
export async function fetchBlock(
  context: MatrixContext,
  { sources, targets }: Block,
  options: MatrixOptions,
): Promise<(row: number, column: number) => Cell> {
  const { transport, departure } = options;
  const reply = await context.api.getDistanceMatrix({
    query: { version: '2.0' },
    units: sources.length * targets.length,
    body: {
      points: [...sources, ...targets].map(({ point: { lat, lon } }) => ({ lat, lon })),
      sources: sources.map((_, index) => index),
      targets: targets.map((_, index) => sources.length + index),
      transport,
      type: trafficModeOf(options, departure) === 'statistics' ? 'statistics' : undefined,
      start_time: departure && rfc3339(departure),
      filters: options.avoid,
      exclude: exclusionsOf(options.avoid_areas),
      truck_params: options.truck,
      public_transport_params:
        transport === 'public_transport' ? { transport: VEHICLES, enable_schedule: true } : undefined,
    },
  });
  warnOfMissingMeasures(context, options);
  if (options.avoid?.length) {
    context.warn(
      'avoid_unconfirmed',
      '2GIS avoids such roads where it can, and its travel times do not say where it could not.',
    );
  }
  if (options.avoid_areas) {
    context.warn(
      'avoid_unconfirmed',
      '2GIS was told to keep out of the areas. Its travel times come with no lines, so nothing shows that it did.',
    );
  }
  const cells = new Map<string, Cell>(
    reply?.routes?.map(({ source_id, target_id, status, distance = -1, duration = -1 }) => [
      `${source_id},${target_id}`,
      // The numbers of a failed cell mean nothing, and its zeros would win every ranking.
      status === 'OK' && distance >= 0 && duration >= 0
        ? { status, distance_meters: distance, duration_seconds: duration }
        : { status: status === 'OK' ? 'FAIL' : status },
    ]),
  );
  return (row, column) => cells.get(`${row},${sources.length + column}`) ?? { status: 'MISSING' };
}
