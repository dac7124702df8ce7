import { english, type Words } from './english.ts';
import { russian } from './russian.ts';

export type { Words };

export const wordsFor = (locale: string): Words => (/^ru(?![a-z])/i.test(locale) ? russian : english);

/** The words for a code of the server's, where the page has any. */
export const lookUp = (table: Record<string, string>, code = ''): string | undefined =>
  Object.hasOwn(table, code) ? table[code] : undefined;
