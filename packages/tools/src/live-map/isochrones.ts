import * as z from 'zod';
import { input as isochroneInput } from '../generated/stubs/calculate-isochrone.ts';
import { findIsochrones } from '../isochrones/find-isochrones.ts';
import { departureOf } from '../time/clock.ts';
import { defineRequest } from './define.ts';
import { knownPoint, outlineOf, outlineSchema } from './geometry.ts';

const input = isochroneInput
  .pick({ minutes: true, transport: true, departure_time: true })
  .extend({ origin: knownPoint });

export default defineRequest(input)({
  output: z.object({ isochrones: z.array(z.object({ minutes: z.number(), outline: outlineSchema })) }),

  async handler({ origin, departure_time, ...options }, context) {
    const found = await findIsochrones(
      context,
      origin,
      options,
      departureOf(context, departure_time, origin),
    );
    return { isochrones: found.map(({ minutes, polygons }) => ({ minutes, outline: outlineOf(polygons) })) };
  },
});
