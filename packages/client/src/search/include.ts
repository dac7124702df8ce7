import { placeLink } from '@mcp-2gis/geo';
import { describeWeek } from '@mcp-2gis/time';
import * as z from 'zod';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { CONTACTS, contactsSchema } from '../places/details/contacts.ts';
import { FEATURES, featuresSchema } from '../places/details/features.ts';
import { HOURS } from '../places/details/hours.ts';
import type { Item } from '../places/item.ts';
import { shorten, unlessEmpty } from '../places/place.ts';
import type { Detail } from '../places/replies.ts';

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

export const detailsFor = (include: Include = []): Detail[] => include.flatMap((name) => DETAILS[name]);

export function includedOf(item: Item, include: Include): z.infer<typeof includedSchema> {
  const { id, type, point, hours, rubrics = [] } = item;
  const ifAsked = <T>(name: Include[number], value: () => T): T | undefined =>
    include.includes(name) ? value() : undefined;
  return {
    link: ifAsked('link', () => point && placeLink({ id, isBusiness: type === 'branch', point })),
    categories: ifAsked('categories', () => unlessEmpty(rubrics.flatMap((name) => shorten(name) ?? []))),
    hours: ifAsked('hours', () => hours && describeWeek(hours)),
    contacts: ifAsked('contacts', () => unlessEmpty(item.contacts)),
    features: ifAsked('features', () => unlessEmpty(item.features)),
  };
}
