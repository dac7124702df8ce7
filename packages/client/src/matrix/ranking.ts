import * as z from 'zod';
import type { Cell } from './cells.ts';

export const pairSchema = z.object({
  origin: z.number().describe('The position in `origins`, from 0.'),
  destination: z.number().describe('The position in `destinations`, from 0.'),
  from: z.string().optional().describe("The origin's name or address."),
  to: z.string().optional().describe("The destination's name or address."),
  duration_seconds: z.number().describe('The travel time.'),
  distance_meters: z.number().optional().describe('The length of the trip.'),
});

export const totalSchema = z.object({
  origin: z.number().describe('The position in `origins`, from 0.'),
  from: pairSchema.shape.from,
  total_duration_seconds: z.number().describe('The sum of its times to every destination.'),
});

export const worstTimeSchema = z.object({
  destination: z.number().describe('The position in `destinations`, from 0.'),
  to: pairSchema.shape.to,
  worst_seconds: z.number().describe('The longest trip to it from any origin.'),
});

type Pair = z.infer<typeof pairSchema>;

const byDuration = (a: Pair, b: Pair): number => a.duration_seconds - b.duration_seconds;

/** Each origin with its quickest destination, quickest first. A lone origin comes with every destination. */
export function nearestPairs(matrix: Cell[][], isOneList: boolean): Pair[] {
  return matrix
    .flatMap((row, origin) => {
      const pairs = row.flatMap(({ duration_seconds, distance_meters }, destination) =>
        duration_seconds === undefined || (isOneList && origin === destination)
          ? []
          : [{ origin, destination, duration_seconds, distance_meters }],
      );
      return matrix.length === 1 ? pairs : pairs.sort(byDuration).slice(0, 1);
    })
    .sort(byDuration);
}

/** The origins that reach every destination, by the sum of their times. */
export function originsByTotal(matrix: Cell[][]): z.infer<typeof totalSchema>[] {
  return matrix
    .map((row, origin) => ({
      origin,
      total_duration_seconds: row.reduce((sum, cell) => sum + (cell.duration_seconds ?? Number.NaN), 0),
    }))
    .filter(({ total_duration_seconds }) => !Number.isNaN(total_duration_seconds))
    .sort((a, b) => a.total_duration_seconds - b.total_duration_seconds);
}

/**
 * The destinations that every origin reaches, by the longest trip to them: the fairest meeting point comes first.
 * Of two that tie, the one with less travel in all does.
 */
export function destinationsByWorstTime(matrix: Cell[][]): z.infer<typeof worstTimeSchema>[] {
  return (matrix[0] ?? [])
    .map((_, destination) => {
      const times = matrix.map((row) => row[destination]?.duration_seconds ?? Number.NaN);
      return { destination, worst: Math.max(...times), total: times.reduce((sum, time) => sum + time) };
    })
    .filter(({ worst }) => !Number.isNaN(worst))
    .sort((a, b) => a.worst - b.worst || a.total - b.total)
    .map(({ destination, worst }) => ({ destination, worst_seconds: worst }));
}
