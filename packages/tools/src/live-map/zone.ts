import * as z from 'zod';
import { requireZone } from '../places/zones.ts';
import { defineRequest } from './define.ts';
import { outlineOf, outlineSchema } from './geometry.ts';

export default defineRequest(z.strictObject({ name: z.string() }))({
  output: z.object({ outline: outlineSchema }),
  handler: async ({ name }, context) => ({
    outline: outlineOf(requireZone(context, 'name', name).polygons()),
  }),
});
