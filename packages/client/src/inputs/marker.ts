import { type PlaceReading, readPlace } from '@mcp-2gis/geo';
import * as z from 'zod';

/** The Static API's marker colours, by name. */
export const MARKER_COLORS: Record<string, string> = {
  blue: 'be',
  red: 'rd',
  orange: 'oe',
  yellow: 'yw',
  green: 'gn',
  purple: 'pe',
  pink: 'pk',
  grey: 'gy',
  black: 'bk',
};

export interface Marker {
  /** An unreadable one costs only its marker. */
  place: PlaceReading;
  /** Its name. */
  color?: string;
}

const coloured = z.object({ color: z.string().trim().toLowerCase().min(1) });

/** A place, or the `{coordinate, color}` object that 2GIS's hosted server takes. */
export const marker: z.ZodType<Marker> = z.unknown().transform((input, context) => {
  const place = readPlace(input);
  const asked = coloured.safeParse(input).data?.color.replace('gray', 'grey');
  if (!asked) return { place };
  const known = Object.entries(MARKER_COLORS).find(([name, code]) => asked === name || asked === code);
  if (known) return { place, color: known[0] };
  context.addIssue({
    code: 'custom',
    message: `color must be one of ${Object.keys(MARKER_COLORS).join(', ')}.`,
  });
  return z.NEVER;
});
