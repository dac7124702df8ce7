// The tables of all countries, merged for lookup by a folded word.
import { COUNTRY_TABLES, TABLES } from '../countries/index.ts';
import type { Country, WordList } from '../countries/table.ts';
import { foldWord, romanise } from './fold.ts';

const spellings = (words = ''): string[] =>
  (words.match(/\S+/g) ?? []).map(foldWord).flatMap((word) => [word, romanise(word)]);
const byWord = <Key>(lists: [Key, string | undefined][]): Map<string, Key> =>
  new Map(lists.flatMap(([key, words]) => spellings(words).map((word) => [word, key])));
/** Maps each spelling to the key that it is listed under. */
const meanings = (pick: (table: Partial<Country>) => object | false | undefined): Map<string, string> =>
  byWord(TABLES.flatMap((table) => Object.entries(pick(table) || {})));

export const COUNTRIES = byWord(COUNTRY_TABLES.map((country) => [country, country.names]));
export const COUNTRY_OF_PLACE = byWord(COUNTRY_TABLES.map((it) => [it, `${it.names} ${it.towns ?? ''}`]));
export const STREET_KINDS = meanings(({ kinds }) => kinds);
export const AREA_MARKERS = meanings(({ areas }) => areas);
export const BLOCKS = meanings(({ blocks }) => blocks);
export const SHORT_FORMS = meanings(({ shortForms }) => shortForms);
export const ORDINALS = meanings(({ ordinals = [] }) => ['', ...ordinals]);
export const KINDS_AFTER_HOUSE = meanings(({ isHouseFirst, kinds }) => isHouseFirst && kinds);
export const MARKERS_LAST = meanings((it) => it.isMarkerLast && { ...it.kinds, ...it.areas });

/** Without its ending, a word is found in the plural too, as categories have it. */
const singular = (word: string): string => word.replace(/[аыияьs]$/, '');
const SECTORS = new Map([...meanings(({ sectors }) => sectors)].map(([word, it]) => [singular(word), it]));
export const sectorOf = ({ value }: { value: string }): string | undefined => SECTORS.get(singular(value));

const lists = new Map<WordList, Set<string>>();

export function listed(list: WordList): Set<string> {
  const known = lists.get(list);
  if (!known) lists.set(list, new Set(TABLES.flatMap((table) => spellings(table[list]))));
  return known ?? listed(list);
}

export const isIn = (list: WordList, word?: { value: string }): boolean =>
  listed(list).has(word?.value ?? '');
