import type { Detail } from '../replies.ts';

/** A paid extra. A key without it gets no contacts, and no word of why. */
export const CONTACTS: Detail = {
  fields: ['items.contact_groups'],
  read: ({ contact_groups }) => ({
    contacts: contact_groups
      ?.flatMap(({ contacts = [] }) => contacts)
      .flatMap(({ type, url, value, text }) => {
        const shown = url ?? value ?? text;
        return shown ? [{ type, value: shown }] : [];
      }),
  }),
};
