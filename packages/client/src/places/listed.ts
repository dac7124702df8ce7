import type { PlaceReading } from '@mcp-2gis/geo';
import type { Attempt } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import type { Located } from './located.ts';
import { candidateSchema, resolvedPlaceSchema, shorten } from './place.ts';
import { PlaceRefusal } from './place-refusal.ts';

/** One place of a long list: what it resolved to, or else what was given and why it did not. */
export const listedPlaceSchema = resolvedPlaceSchema.partial().extend({
  input: z.string().optional().describe('The place as it was given, where it could not be resolved.'),
  error: z
    .object({
      code: z.string().describe('An [error code](errors.md).'),
      message: z.string().describe('What went wrong.'),
      suggestion: z.string().optional().describe('What to pass instead, such as the swapped pair.'),
      candidates: z.array(candidateSchema).optional().describe('The places that could be meant.'),
    })
    .optional()
    .describe('Why the place took no part.'),
});

const MAX_NEAR_MISSES = 3;

export function listedPlace(
  row: Attempt<Located>,
  reading: PlaceReading | undefined,
): z.infer<typeof listedPlaceSchema> {
  if (row.ok) return row.value.place;
  const { code, message } = row.failure;
  const details = row.failure instanceof PlaceRefusal ? row.failure.details : undefined;
  return {
    input: shorten(reading?.text),
    error: {
      code,
      message,
      suggestion: details?.suggestion,
      candidates: details?.candidates?.slice(0, code === 'place_ambiguous' ? undefined : MAX_NEAR_MISSES),
    },
  };
}

export function warnOfUnresolved(
  context: CallContext,
  argument: string,
  rows: readonly Attempt<Located>[],
): void {
  const failed = rows.flatMap((row, index) => (row.ok ? [] : [index]));
  if (failed.length === 0) return;
  context.warn(
    'places_unresolved',
    `${argument}[${failed.join(', ')}] could not be resolved and took no part. Each has an error: correct it, then call again with only those.`,
  );
}
