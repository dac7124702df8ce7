import { type PlaceReading, readPlace } from '@mcp-2gis/geo';
import * as z from 'zod';

export type ReadablePlace = Exclude<PlaceReading, { kind: 'unreadable' }>;

/** Whether it came from `place`, and not from `rowPlace`. */
export const isRequiredPlace = (reading: PlaceReading): boolean => 'isRequired' in reading;

function readRequiredPlace(input: unknown, context: z.RefinementCtx): ReadablePlace {
  const reading = readPlace(input);
  if (reading.kind !== 'unreadable') return Object.assign(reading, { isRequired: true });
  context.addIssue({ code: 'custom', message: reading.reason, params: { suggestion: reading.suggestion } });
  return z.NEVER;
}

const given = z.unknown().nonoptional();

/** A place that the call cannot do without: an unreadable one refuses the call. */
export const place: z.ZodType<ReadablePlace> = given.transform(readRequiredPlace);

/** A place in one row of many: an unreadable one costs only its row. */
export const rowPlace: z.ZodType<PlaceReading> = given.transform((input) => readPlace(input));
