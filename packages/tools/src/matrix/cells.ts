import type { GetDistanceMatrixRequest } from '@mcp-2gis/api';
import type { Point } from '@mcp-2gis/geo';
import { attempt, type Failure } from '@mcp-2gis/runtime/failures';
import * as z from 'zod';
import type { ToolContext } from '../context.ts';
import { type TravelOptions, trafficModeOf } from '../routes/options.ts';
import { VEHICLES } from '../routes/transit-route.ts';
import { rfc3339 } from '../time/clock.ts';
import {
  type Block,
  type Entry,
  isWithinReach,
  type Limits,
  split,
  tightened,
  USUAL_LIMITS,
} from './blocks.ts';

export type MatrixContext = ToolContext<'getDistanceMatrix'>;

export interface MatrixOptions extends Pick<TravelOptions, 'avoid' | 'truck'> {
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

/** The cells of one request, keyed by "source id, target id". */
async function fetchBlock(
  context: MatrixContext,
  { sources, targets }: Block,
  options: MatrixOptions,
): Promise<Map<string, Cell>> {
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
      truck_params: options.truck,
      public_transport_params:
        transport === 'public_transport' ? { transport: VEHICLES, enable_schedule: true } : undefined,
    },
  });
  return new Map(
    reply?.routes?.map(({ source_id, target_id, status, distance = -1, duration = -1 }) => [
      `${source_id},${target_id}`,
      // The numbers of a failed cell mean nothing, and its zeros would win every ranking.
      status === 'OK' && distance >= 0 && duration >= 0
        ? { status, distance_meters: distance, duration_seconds: duration }
        : { status: status === 'OK' ? 'FAIL' : status },
    ]),
  );
}

/** A cell for each pair, fetched in blocks side by side. An undefined point is a place that was not resolved. */
export async function fetchCells(
  context: MatrixContext,
  origins: readonly (Point | undefined)[],
  destinations: readonly (Point | undefined)[],
  options: MatrixOptions,
): Promise<Cell[][]> {
  const entriesOf = (points: readonly (Point | undefined)[]): Entry[] =>
    points.flatMap((point, index) => (point ? [{ index, point }] : []));
  const matrix: Cell[][] = origins.map(() => destinations.map(() => ({ status: 'UNRESOLVED' })));
  const blocks = split({ sources: entriesOf(origins), targets: entriesOf(destinations) }, USUAL_LIMITS);
  const failures: Failure[] = [];
  let answered = 0;

  function put({ sources, targets }: Block, cellOf: (ids: string) => Cell): void {
    for (const [sourceId, source] of sources.entries()) {
      for (const [offset, target] of targets.entries()) {
        matrix[source.index]?.splice(target.index, 1, cellOf(`${sourceId},${sources.length + offset}`));
      }
    }
  }

  async function fill(block: Block, limits: Limits): Promise<void> {
    if (!isWithinReach(block, limits)) {
      context.warn(
        'too_far',
        `2GIS gives this key no travel time between places over ${limits.km} km apart.`,
      );
      return put(block, () => ({ status: 'TOO_FAR' }));
    }
    const reply = await attempt(fetchBlock(context, block, options));
    if (reply.ok) {
      answered++;
      return put(block, (ids) => reply.value.get(ids) ?? { status: 'MISSING' });
    }
    const tighter = tightened(limits, reply.failure);
    const smaller = split(block, tighter);
    if (smaller.length > 1) {
      await Promise.all(smaller.map((each) => fill(each, tighter)));
      return;
    }
    failures.push(reply.failure);
    put(block, () => ({ status: reply.failure.code.toUpperCase() }));
  }

  // Progress goes on from the lookups of the places.
  let done = origins.length + destinations.length;
  const total = done + blocks.length;
  await Promise.all(
    blocks.map((block) => fill(block, USUAL_LIMITS).then(() => context.progress(++done, total))),
  );
  const [failure] = failures;
  if (failure && answered === 0) throw failure;
  if (failure) context.warn('requests_failed', `Some travel times could not be had: ${failure.message}`);
  return matrix;
}
