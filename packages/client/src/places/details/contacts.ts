import * as z from 'zod';
import { shorten } from '../place.ts';
import type { Detail } from '../replies.ts';

export const contactsSchema = z
  .array(
    z.object({
      type: z.string().optional().describe('Such as `phone` or `website`.'),
      value: z.string().describe('The number or the address.'),
    }),
  )
  .optional()
  .describe('A paid extra of the key.');

/** A paid extra. A key without it gets no contacts, and no word of why. */
export const CONTACTS: Detail = {
  fields: ['items.contact_groups'],
  read: ({ contact_groups }) => ({
    contacts: contact_groups
      ?.flatMap(({ contacts = [] }) => contacts)
      .flatMap(({ type, url, value, text }) => {
        const shown = shorten(url ?? value ?? text);
        return shown ? [{ type, value: shown }] : [];
      }),
  }),
};
