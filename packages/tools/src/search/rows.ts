import * as z from 'zod';
import type { CallContext } from '../context.ts';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { shorten } from '../places/place.ts';
import { withZones } from '../places/zones.ts';
import { fitRows, RESULT_BYTES, takeWithin } from '../results/size.ts';
import { type Find, foundSchema } from './finds.ts';
import { includedOf, includedSchema } from './include.ts';

export const rowSchema = foundSchema.extend({
  address_comment: z.string().optional().describe('With `inside`, a floor, an office or an entrance.'),
  ...includedSchema.shape,
});

/** The most that one place of `along` takes of a result. */
const PLACE_BYTES = 1000;

/** The finds as the result lists them. Rows with `include` may not all fit. */
export function rowsOf(
  context: CallContext,
  finds: Find[],
  { inside, along = [], include = [] }: SearchPlacesInput,
): z.infer<typeof rowSchema>[] {
  const rows = finds.map(({ item, shown }) => ({
    ...withZones(context, shown),
    address_comment: inside && shorten(item.addressComment),
    ...includedOf(context, item, include),
  }));
  const maxBytes = RESULT_BYTES - along.length * PLACE_BYTES;
  if (include.length === 0) return fitRows(context, rows, maxBytes);
  if (include.includes('contacts') && rows.length > 0 && rows.every(({ contacts }) => !contacts)) {
    context.warn(
      'contacts_unavailable',
      '2GIS sent no contacts. They are a paid extra that this key may lack, so the places may still have phones.',
    );
  }
  const fitting = takeWithin(rows, maxBytes);
  if (fitting.length < rows.length) {
    context.warn(
      'truncated',
      `Only ${fitting.length} of this page's ${rows.length} places fit. Lower limit to that and use page, or include less.`,
    );
  }
  return fitting;
}
