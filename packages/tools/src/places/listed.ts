import type { PlaceReading } from '@mcp-2gis/geo';
import type { Attempt } from '@mcp-2gis/runtime/failures';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import type { Located } from './located.ts';
import { resolvedPlaceSchema, shorten } from './place.ts';
import { PlaceRefusal } from './place-refusal.ts';

/** One place of a long list: what it resolved to, or else what was given and why it did not. */
export const listedPlaceSchema = resolvedPlaceSchema.partial().extend({
  input: z.string().optional(),
  error: z
    .object({
      code: z.string(),
      message: z.string(),
      suggestion: z.string().optional(),
      candidates: z.array(resolvedPlaceSchema).optional(),
    })
    .optional(),
});

const MAX_CANDIDATES = 3;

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
      candidates: details?.candidates?.slice(0, MAX_CANDIDATES),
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
    `${argument}[${failed.join(', ')}] could not be resolved and took no part. Each has an error: mend them and call again with those alone.`,
  );
}
