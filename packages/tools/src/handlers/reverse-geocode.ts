import * as z from 'zod';
import { defineReverseGeocode } from '../generated/stubs/reverse-geocode.ts';
import { PAGE_SIZE } from '../places/catalog.ts';
import { type Area, areasOf, type Item, isArea, isSameArea } from '../places/item.ts';
import { type Located, locatePoint } from '../places/located.ts';
import { placeOf, placeSchema, refOf, resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireFirst } from '../places/rows.ts';
import { ADDRESS_RADIUS_METERS, neighboursOf, surroundingsIn } from '../places/surroundings.ts';

/** A page full of buildings leaves no room for the areas, but the nearest building lists its own. */
function enclosingAreas(items: Item[], nearest: Item | undefined): Area[] {
  const listed = items.filter((item) => isArea(item)).flatMap(areasOf);
  const areas = [...(nearest ? areasOf(nearest) : []), ...listed];
  return areas.filter((area, index) => areas.findIndex((other) => isSameArea(area, other)) === index);
}

export default defineReverseGeocode({
  output: z.object({
    point: resolvedPlaceSchema,
    items: z.array(placeSchema.extend({ type: z.string(), distance_meters: z.number().optional() })),
    areas: z.array(z.object({ ref: z.string().optional(), name: z.string(), type: z.string().optional() })),
  }),

  async handler(input, context) {
    const { point: reading, radius } = input;
    const resolver = new PlaceResolver(context, input);

    async function locate(): Promise<Located> {
      if (reading.kind !== 'coordinates') return resolver.one(reading);
      // An address within the radius settles the swap check without a lookup of its own.
      const found = surroundingsIn(reading.point, await resolver.catalog.at(reading.point, radius));
      if (!found.hasAddress) return resolver.one(reading);
      if (reading.note) context.warn('coordinates_reading', reading.note);
      return requireFirst([locatePoint(context, reading.point, { ok: true, value: found })]);
    }

    const { place, point } = await locate();
    const items = await resolver.catalog.at(point, radius);
    const neighbours = neighboursOf(point, items);
    if (neighbours.length === 0) {
      const advice = radius < ADDRESS_RADIUS_METERS ? ` Raise radius, up to ${ADDRESS_RADIUS_METERS}.` : '';
      context.warn('nothing_found', `2GIS has no address within ${radius} m.${advice}`);
    } else if (neighbours.length >= PAGE_SIZE) {
      context.warn('truncated', `Only the ${PAGE_SIZE} nearest are shown; more may lie within ${radius} m.`);
    }
    return {
      point: place,
      items: neighbours.map(({ item, meters }) => ({
        ...placeOf(item),
        type: item.type,
        distance_meters: meters,
      })),
      areas: enclosingAreas(items, neighbours[0]?.item).map(({ id, name, type }) => ({
        ref: refOf(id),
        name,
        type,
      })),
    };
  },
});
