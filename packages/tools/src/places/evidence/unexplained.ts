import type { Address, Segment } from '@mcp-2gis/geo';
import { isTownType } from '../item.ts';
import type { Hit } from './hit.ts';
import { hasFormOf, hasWord, wordsOf } from './words.ts';

/** A word of the request that nothing about the hit accounts for. */
export interface StrayWord {
  word: string;
  segment: Segment;
}

const WIDER_THAN_TOWN = new Set(['country', 'region', 'district_area']);

/** The hit's town, where the request spells it. Another form of the name is left for the geocoder to confirm. */
export function namedTown(asked: Address, hit: Hit): Hit['areas'][number] | undefined {
  const words = wordsOf(asked);
  return hit.areas.findLast(
    (area) =>
      isTownType(area.type) && area.words.length > 0 && area.words.every((word) => hasWord(words, word)),
  );
}

export function strayWords(asked: Address, hit: Hit): StrayWord[] {
  const isTownNamed = namedTown(asked, hit) !== undefined;
  const isExplained = (word: string, segment: Segment): boolean =>
    hit.addresses.some(({ words }) => hasFormOf(words, word)) ||
    hasWord(hit.name?.words ?? [], word) ||
    hasFormOf(hit.kindWords, word) ||
    hit.areas.some(({ type, words }) => {
      if (isTownType(type) || WIDER_THAN_TOWN.has(type ?? '')) return hasWord(words, word);
      // Astana has an Almaty district, so a lone word may name a city even though a district bears it.
      const mayBeCity = !isTownNamed && !/[\s.]/.test(segment.text.trim());
      return !mayBeCity && hasFormOf(words, word);
    });

  return asked.segments.flatMap((segment) =>
    segment.words.filter((word) => !isExplained(word, segment)).map((word) => ({ word, segment })),
  );
}
