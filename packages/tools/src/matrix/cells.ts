import type { Point } from '@mcp-2gis/geo';
import { attempt, type Failure, Refusal } from '@mcp-2gis/runtime/failures';
import type { ToolContext } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type {
  CalculateDistanceMatrixApi,
  CalculateDistanceMatrixInput,
} from '../generated/stubs/calculate-distance-matrix.ts';
import { trafficModeOf } from '../routes/options.ts';
import { VEHICLES } from '../routes/transit-route.ts';
import { rfc3339 } from '../time/clock.ts';

export type MatrixContext = ToolContext<Pick<CalculateDistanceMatrixApi, 'getDistanceMatrix'>>;
export type MatrixOptions = Pick<CalculateDistanceMatrixInput, 'transport' | 'avoid' | 'truck'> & {
  departure?: Date;
};

export const cellSchema = z.object({
  /** OK, 2GIS's reason for having no route, UNRESOLVED, MISSING, or the code of a failed request. */
  status: z.string(),
  distance_meters: z.number().optional(),
  duration_seconds: z.number().optional(),
});

export type Cell = z.infer<typeof cellSchema>;

/** The most that a demo key allows on each side. */
const BLOCK_SIDE = 10;

/** A point and its position in the caller's list. */
interface Entry {
  index: number;
  point: Point;
}

interface Block {
  sources: Entry[];
  targets: Entry[];
}

function split({ sources, targets }: Block, side: number): Block[] {
  const chunks = (entries: Entry[]): Entry[][] =>
    Array.from({ length: Math.ceil(entries.length / side) }, (_, i) =>
      entries.slice(i * side, (i + 1) * side),
    );
  return chunks(sources).flatMap((some) =>
    chunks(targets).map((others) => ({ sources: some, targets: others })),
  );
}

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

/** The side that a key allows, where it has refused a block as too large. */
function allowedSide(failure: Failure): number | undefined {
  const isTooLarge =
    failure instanceof Refusal && failure.code === 'key_limit' && failure.message.includes('dimension');
  return isTooLarge && typeof failure.details.limit === 'number' ? failure.details.limit : undefined;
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
  const blocks = split({ sources: entriesOf(origins), targets: entriesOf(destinations) }, BLOCK_SIDE);
  const failures: Failure[] = [];
  let answered = 0;

  async function fill(block: Block): Promise<void> {
    const { sources, targets } = block;
    const reply = await attempt(fetchBlock(context, block, options));
    const side = reply.ok ? undefined : allowedSide(reply.failure);
    if (side && side < Math.max(sources.length, targets.length)) {
      await Promise.all(split(block, side).map(fill));
      return;
    }
    if (reply.ok) answered++;
    else failures.push(reply.failure);
    for (const [sourceId, source] of sources.entries()) {
      for (const [offset, target] of targets.entries()) {
        const cell = reply.ok
          ? (reply.value.get(`${sourceId},${sources.length + offset}`) ?? { status: 'MISSING' })
          : { status: reply.failure.code.toUpperCase() };
        matrix[source.index]?.splice(target.index, 1, cell);
      }
    }
  }

  // Progress goes on from the lookups of the places.
  let done = origins.length + destinations.length;
  const total = done + blocks.length;
  await Promise.all(blocks.map((block) => fill(block).then(() => context.progress(++done, total))));
  const [failure] = failures;
  if (failure && answered === 0) throw failure;
  if (failure) context.warn('requests_failed', `Some travel times could not be had: ${failure.message}`);
  return matrix;
}
