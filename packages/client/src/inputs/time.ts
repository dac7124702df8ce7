import { readTime, type TimeReading } from '@mcp-2gis/time';
import * as z from 'zod';

function readRequiredTime(input: string, context: z.RefinementCtx): TimeReading {
  const reading = readTime(input);
  if (reading.kind !== 'unreadable') return reading;
  context.addIssue({ code: 'custom', message: reading.reason });
  return z.NEVER;
}

export const time: z.ZodType<TimeReading> = z.string().transform(readRequiredTime);

export const openAt: z.ZodType<TimeReading | 'arrival'> = z
  .string()
  .transform((input, context) =>
    /^(on |at )?arrival$/i.test(input) ? 'arrival' : readRequiredTime(input, context),
  );
