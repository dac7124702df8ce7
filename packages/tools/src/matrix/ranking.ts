import * as z from 'zod';
import type { Cell } from './cells.ts';

/** `origin` and `destination` are positions in the lists, from 0. */
export const pairSchema = z.object({
  origin: z.number(),
  destination: z.number(),
  from: z.string().optional(),
  to: z.string().optional(),
  duration_seconds: z.number(),
  distance_meters: z.number().optional(),
});

export const totalSchema = z.object({ origin: z.number(), total_duration_seconds: z.number() });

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
