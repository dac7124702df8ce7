import { placeLink } from '@mcp-2gis/geo';
import { describeWeek } from '@mcp-2gis/time';
import * as z from 'zod';
import { place } from '../inputs/place.ts';
import { HOURS } from '../places/details/hours.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { defineRequest } from './define.ts';

const input = z.strictObject({ place: place.refine(({ kind }) => kind === 'ref', 'must be a ref.') });

export default defineRequest(input)({
  output: z.object({ hours: z.string().optional(), link: z.string() }),

  async handler(given, context) {
    const { item, point } = await new PlaceResolver(context, {}, [HOURS]).one(given.place);
    return {
      hours: item?.hours && describeWeek(item.hours),
      link: placeLink({ id: item?.id, isBusiness: item?.type === 'branch', point }),
    };
  },
});
