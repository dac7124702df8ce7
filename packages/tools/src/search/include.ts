import { placeLink } from '@mcp-2gis/geo';
import { describeWeek } from '@mcp-2gis/time';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { CONTACTS, contactsSchema } from '../places/details/contacts.ts';
import { FEATURES, featuresSchema } from '../places/details/features.ts';
import { HOURS } from '../places/details/hours.ts';
import type { Item } from '../places/item.ts';
import { shorten } from '../places/place.ts';
import type { Detail } from '../places/replies.ts';
import { takeWithin } from '../results/size.ts';

type Include = NonNullable<SearchPlacesInput['include']>;

export const includedSchema = z.object({
  link: z
    .string()
    .optional()
    .describe('Opens the place in 2GIS. This and the next four come only with `include`.'),
  categories: z.array(z.string()).optional().describe("2GIS's categories of the business."),
  hours: z.string().optional().describe('The usual week, in local time.'),
  contacts: contactsSchema,
  features: featuresSchema,
});

const DETAILS: Record<Include[number], Detail[]> = {
  link: [],
  categories: [{ fields: ['items.rubrics'] }],
  hours: [HOURS],
  contacts: [CONTACTS],
  features: [FEATURES],
};

/** For each list of each row, so that ten rows with everything still fit in a result. */
const LIST_BYTES = 800;

export const detailsFor = (include: Include = []): Detail[] => include.flatMap((name) => DETAILS[name]);

function listed<T>(context: CallContext, what: string, items: T[] = []): T[] | undefined {
  const shown = takeWithin(items, LIST_BYTES);
  if (shown.length < items.length) {
    const rest = context.serves('get_place') ? ' get_place has more.' : '';
    context.warn('truncated', `Some places show only their first ${what}.${rest}`);
  }
  return shown.length > 0 ? shown : undefined;
}

export function includedOf(
  context: CallContext,
  item: Item,
  include: Include,
): z.infer<typeof includedSchema> {
  const { id, type, point, hours, rubrics = [] } = item;
  const ifAsked = <T>(name: Include[number], value: () => T): T | undefined =>
    include.includes(name) ? value() : undefined;
  return {
    link: ifAsked('link', () => point && placeLink({ id, isBusiness: type === 'branch', point })),
    categories: ifAsked('categories', () =>
      listed(
        context,
        'categories',
        rubrics.flatMap((name) => shorten(name) ?? []),
      ),
    ),
    hours: ifAsked('hours', () => hours && describeWeek(hours)),
    contacts: ifAsked('contacts', () => listed(context, 'contacts', item.contacts)),
    features: ifAsked('features', () => listed(context, 'features', item.features)),
  };
}
