import * as z from 'zod';
import { defineReverseGeocode } from '../generated/stubs/reverse-geocode.ts';
import { type Area, isSameArea } from '../places/item.ts';
import {
  placeOf,
  placeSchema,
  postcodeSchema,
  refOf,
  resolvedPlaceSchema,
  shorten,
} from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireFirst } from '../places/rows.ts';
import { ADDRESS_RADIUS_METERS, type Surroundings } from '../places/surroundings.ts';
import { withZones } from '../places/zones.ts';

/** A page full of buildings leaves no room for the areas, but the nearest building lists its own. */
function enclosingAreas({ nearest, areas: listed }: Surroundings): Area[] {
  const areas = [...(nearest?.item.areas ?? []), ...listed.flatMap((item) => item.areas)];
  return areas.filter((area, index) => areas.findIndex((other) => isSameArea(area, other)) === index);
}

export default defineReverseGeocode({
  output: z.object({
    point: resolvedPlaceSchema.describe('The point that was asked about.'),
    items: z
      .array(
        placeSchema.extend({
          postcode: postcodeSchema,
          type: z.string().describe("2GIS's kind of object, such as `building` or `street`."),
          distance_meters: z
            .number()
            .optional()
            .describe("To the object's own point, or 0 for the building that holds the point."),
        }),
      )
      .describe('The addresses within the radius, nearest first.'),
    areas: z
      .array(
        z.object({
          ref: placeSchema.shape.ref,
          name: z.string().describe("The area's name."),
          type: z.string().optional().describe('Its kind, such as `region`, `city` or `district`.'),
        }),
      )
      .describe('The areas that hold the point.'),
  }),

  async run(input, context) {
    const { radius } = input;
    const resolver = new PlaceResolver(context, input);
    const row = await resolver.alone(input.point, { radius });
    const { place, point } = requireFirst([row]);
    for (const { code, message } of row.warnings) context.warn(code, message);

    const around = await resolver.around(point, radius);
    // 2GIS lists sights and tourist routes among them.
    const addresses = around.neighbours.filter(({ item }) => item.address || item.type === 'street');
    if (around.unlisted > 0) {
      context.warn(
        'truncated',
        `2GIS has ${around.unlisted} more objects within ${radius} m than the first page lists, and some may be addresses. Lower radius, or move the point.`,
      );
    } else if (addresses.length === 0) {
      const advice = radius < ADDRESS_RADIUS_METERS ? ` Raise radius, up to ${ADDRESS_RADIUS_METERS}.` : '';
      context.warn('nothing_found', `2GIS has no address within ${radius} m.${advice}`);
    }
    return {
      point: place,
      items: addresses.map(({ item, meters }) => ({
        ...withZones(context, placeOf(item)),
        postcode: shorten(item.postcode),
        type: item.type,
        distance_meters: meters,
      })),
      areas: enclosingAreas(around).map(({ id, name, type }) => ({ ref: refOf(id), name, type })),
    };
  },
});
