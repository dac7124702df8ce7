import * as z from 'zod';
import type { CallContext } from '../context.ts';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { shorten } from '../places/place.ts';
import { withZones } from '../places/zones.ts';
import { type Find, foundSchema } from './finds.ts';
import { includedOf, includedSchema } from './include.ts';

export const rowSchema = foundSchema.extend({
  address_comment: z.string().optional().describe('With `inside`, a floor, an office or an entrance.'),
  ...includedSchema.shape,
});

/** The finds as the result lists them. */
export function rowsOf(
  context: CallContext,
  finds: Find[],
  { inside, include = [] }: SearchPlacesInput,
): z.infer<typeof rowSchema>[] {
  const rows = finds.map(({ item, shown }) => ({
    ...withZones(context, shown),
    address_comment: inside && shorten(item.addressComment),
    ...includedOf(item, include),
  }));
  if (include.includes('contacts') && rows.length > 0 && rows.every(({ contacts }) => !contacts)) {
    context.warn(
      'contacts_unavailable',
      '2GIS sent no contacts. They are a paid extra that this key may lack, so the places may still have phones.',
    );
  }
  return rows;
}
