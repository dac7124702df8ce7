import * as z from 'zod';
import { shorten } from '../place.ts';
import type { Detail } from '../replies.ts';

export const linesSchema = z
  .array(
    z.object({
      name: z.string().describe("The line's number or name."),
      mode: z.string().optional().describe('The kind of vehicle, such as `bus` or `metro`.'),
    }),
  )
  .optional()
  .describe('For a stop or a station, the lines that call there.');

export const LINES: Detail = {
  fields: ['items.routes'],
  read({ routes = [] }) {
    const lines = routes.flatMap(({ name, subtype: mode }) => {
      const shown = shorten(name);
      return shown ? [{ name: shown, mode }] : [];
    });
    // Each direction of a line may be listed.
    return { lines: [...new Map(lines.map((line) => [`${line.mode} ${line.name}`, line])).values()] };
  },
};
