import * as z from 'zod';
import { shorten } from '../place.ts';
import type { Detail } from '../replies.ts';

export const featuresSchema = z
  .array(z.string())
  .optional()
  .describe("What the business offers, in 2GIS's words, such as Wi-Fi, delivery or the average bill.");

export const FEATURES: Detail = {
  fields: ['items.attribute_groups'],
  read({ attribute_groups = [] }) {
    // A business in several categories has a group for each, and they repeat each other.
    const names = new Set(
      attribute_groups.flatMap(({ attributes = [] }) =>
        attributes.flatMap(({ name }) => shorten(name) ?? []),
      ),
    );
    return { features: names.size > 0 ? [...names] : undefined };
  },
};
