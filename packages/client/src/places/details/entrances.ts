import { readWktPoint, roundPoint } from '@mcp-2gis/geo';
import * as z from 'zod';
import { pointSchema, shorten } from '../place.ts';
import type { Detail } from '../replies.ts';

export const entrancesSchema = z
  .array(
    z.object({
      name: z.string().optional().describe("The entrance's name or number, where 2GIS has one."),
      main: z.boolean().optional().describe('True for the main entrance.'),
      coordinates: pointSchema.describe('The door. Any tool takes it as a place.'),
    }),
  )
  .optional()
  .describe('The doors of a building, or those that lead to a business.');

export const ENTRANCES: Detail = {
  fields: ['items.links'],
  read({ links: { entrances = [], database_entrances = [] } = {} }) {
    const doors = [...entrances, ...database_entrances].flatMap((entrance) => {
      const { entity_name, entity_number, is_primary, geometry } = entrance;
      const point = readWktPoint(geometry?.points?.[0] ?? '');
      const name = shorten(entity_name ?? entity_number?.toString());
      return point ? [{ name, main: is_primary || undefined, coordinates: roundPoint(point) }] : [];
    });
    // The two lists overlap, and the later one has the names.
    return {
      entrances: [...new Map(doors.map((door) => [JSON.stringify(door.coordinates), door])).values()],
    };
  },
};
