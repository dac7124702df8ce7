import type { Point } from '@mcp-2gis/geo';
import { type Attempt, Refusal } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import {
  type CalculateDistanceMatrixInput,
  defineCalculateDistanceMatrix,
} from '../generated/stubs/calculate-distance-matrix.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { type Cell, cellSchema, fetchCells, matrixNeed } from '../matrix/cells.ts';
import {
  destinationsByWorstTime,
  nearestPairs,
  originsByTotal,
  pairSchema,
  totalSchema,
  worstTimeSchema,
} from '../matrix/ranking.ts';
import { listedPlace, listedPlaceSchema, warnOfUnresolved } from '../places/listed.ts';
import type { Located } from '../places/located.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireAny } from '../places/rows.ts';
import { warnIfMeasuredFromCenter } from '../results/center-only.ts';
import { travelConflicts, travelOf, travelSchema } from '../routes/options.ts';
import { areaNeeds, restrictMatrix } from '../routes/restrictions/travel.ts';
import { allowanceOf, lookupNeeds } from '../spending/needs.ts';
import { departureOf, statedTime } from '../time/clock.ts';

const MAX_NAMED_FAILURES = 10;

function splitAdvice(origins: number, destinations: number, maxCells: number): string {
  const columns = Math.min(destinations, maxCells);
  const rows = Math.floor(maxCells / columns);
  const calls = Math.ceil(origins / rows) * Math.ceil(destinations / columns);
  return `Split it into ${calls} calls of at most ${rows} origins and ${columns} destinations.`;
}

export function requireCellsWithin(
  context: CallContext,
  { origins, destinations }: CalculateDistanceMatrixInput,
  maxCells: number,
): void {
  const [rows, columns] = [origins.length, destinations.length];
  if (rows * columns <= maxCells) return;
  throw new Refusal(
    'invalid_argument',
    `${rows} origins by ${columns} destinations are ${rows * columns} cells, and one call takes ${maxCells}.`,
    splitAdvice(rows, columns, Math.min(maxCells, allowanceOf(context, 'matrix').units)),
  );
}

function warnOfFailedCells(context: CallContext, matrix: Cell[][]): void {
  const failed = matrix.flatMap((row, i) =>
    row.flatMap(({ status }, j) =>
      status === 'OK' || status === 'UNRESOLVED' ? [] : [`matrix[${i}][${j}] ${status}`],
    ),
  );
  if (failed.length === 0) return;
  const more = failed.length > MAX_NAMED_FAILURES ? ` and ${failed.length - MAX_NAMED_FAILURES} more` : '';
  context.warn(
    'cells_failed',
    `These pairs have no travel time, and are not ranked: ${failed.slice(0, MAX_NAMED_FAILURES).join(', ')}${more}.`,
  );
}

/** A ranking over all the places of a list cannot be put together from two calls. */
function warnOfEmptyRanking(context: CallContext, ranking: string, rows: Attempt<Located>[]): void {
  if (rows.every((row) => row.ok)) return;
  context.warn(
    'places_unresolved',
    `\`${ranking}\` is empty because of that. To get it, repeat the whole call with those places corrected or removed.`,
  );
}

const pointOf = (row: Attempt<Located>): Point | undefined => (row.ok ? row.value.point : undefined);

export default defineCalculateDistanceMatrix({
  output: z.object({
    origins: z.array(listedPlaceSchema).describe('What each origin resolved to, or its error, in order.'),
    destinations: z.array(listedPlaceSchema).describe('The same for each destination.'),
    ...travelSchema.omit({ route_mode: true }).shape,
    departure_time: z
      .string()
      .optional()
      .describe('The `departure_time` that was used, in local time with its offset.'),
    matrix: z
      .array(z.array(cellSchema))
      .describe('`matrix[i][j]` is the trip from `origins[i]` to `destinations[j]`.'),
    nearest: z
      .array(pairSchema)
      .describe(
        'Each origin with its quickest destination, quickest first. A lone origin comes with every destination.',
      ),
    origins_by_total_time: z
      .array(totalSchema)
      .optional()
      .describe(
        'With several origins and destinations: the origins that reach every destination, least total time first.',
      ),
    destinations_by_worst_time: z
      .array(worstTimeSchema)
      .optional()
      .describe(
        'With several origins: the destinations that all of them reach, by the longest trip. The fairest meeting point comes first.',
      ),
  }),

  async run(input, context) {
    const [rows, columns] = [input.origins.length, input.destinations.length];
    const advice = (max: number): string => splitAdvice(rows, columns, max);
    refuseConflicts(travelConflicts(input));

    const readings = [...input.origins, ...input.destinations];
    await context.reserve([
      matrixNeed(rows, columns, advice),
      ...lookupNeeds(readings),
      ...areaNeeds(context, input),
    ]);
    const resolved = await new PlaceResolver(context, input).together(readings);
    const [origins, destinations] = [resolved.slice(0, rows), resolved.slice(rows)];
    const start = requireAny(origins);
    requireAny(destinations);
    const departure = departureOf(context, input.departure_time, start);
    const options = await restrictMatrix(context, input, start);
    const matrix = await fetchCells(context, origins.map(pointOf), destinations.map(pointOf), {
      ...options,
      departure,
    });

    warnOfUnresolved(context, 'origins', origins);
    if (rows > 1 && columns > 1) warnOfEmptyRanking(context, 'destinations_by_worst_time', origins);
    warnOfUnresolved(context, 'destinations', destinations);
    if (rows > 1 && columns > 1) warnOfEmptyRanking(context, 'origins_by_total_time', destinations);
    warnIfMeasuredFromCenter(
      context,
      resolved.flatMap((row) => (row.ok ? [row.value] : [])),
    );
    warnOfFailedCells(context, matrix);

    const places = resolved.map((row, index) => listedPlace(row, readings[index]));
    // Among the same places, each is nearest to itself.
    const isOneList =
      rows > 1 && JSON.stringify(origins.map(pointOf)) === JSON.stringify(destinations.map(pointOf));
    const pairs = nearestPairs(matrix, isOneList);
    const totals = rows > 1 && columns > 1 ? originsByTotal(matrix) : undefined;
    const meetingPoints = rows > 1 ? destinationsByWorstTime(matrix) : undefined;
    const labelOf = (index: number): string | undefined =>
      (places[index]?.name ?? places[index]?.address)?.slice(0, 60);
    return {
      origins: places.slice(0, rows),
      destinations: places.slice(rows),
      ...travelOf(options, departure),
      departure_time: statedTime(context, input.departure_time, start),
      matrix,
      nearest: pairs.map((pair) => ({
        ...pair,
        from: labelOf(pair.origin),
        to: labelOf(rows + pair.destination),
      })),
      origins_by_total_time: totals?.map((row) => ({ ...row, from: labelOf(row.origin) })),
      destinations_by_worst_time: meetingPoints?.map((row) => ({
        ...row,
        to: labelOf(rows + row.destination),
      })),
    };
  },
});
