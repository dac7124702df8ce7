import { type Address, isDistinguishing, scriptOf } from '@mcp-2gis/geo';
import { isArea, isStreet } from '../item.ts';
import type { Match } from '../place.ts';
import { compareKinds, compareStreetNames, type Finding } from './address.ts';
import type { Hit, Phrase } from './hit.ts';
import type { StrayWord } from './unexplained.ts';
import { hasFormOf, hasWord, isComparable } from './words.ts';

/** Terminal D is not terminal B. */
const isOtherLabel = (word: string, own: string[]): boolean =>
  word.length === 1 && own.some((other) => other.length === 1 && scriptOf(other) === scriptOf(word));

/** Compares a request with the hit's own name. `stray` no longer holds the words of a confirmed town. */
export function matchName(asked: Address, hit: Hit, name: Phrase, stray: StrayWord[]): Finding {
  const askedWords = [...asked.words, ...(asked.house ? [asked.house.number] : [])];
  const areaWords = hit.areas.flatMap(({ words }) => words);
  const isGeographic = isArea(hit.item) || isStreet(hit.item);
  const missing = name.words.filter((word) => !(isGeographic ? hasFormOf : hasWord)(askedWords, word));
  // "Pharmacy Daisy" is Daisy, and "Central Market Testville" is Central Market.
  const unasked = missing.filter(
    (word) => isGeographic || !(hasFormOf(hit.kindWords, word) || hasWord(areaWords, word)),
  );
  const isNameAsked = missing.length < name.words.length;
  const contrary = stray.filter(({ word, segment }) => isComparable(word, segment.text, name));
  const kinds = isStreet(hit.item) ? compareStreetNames(asked, name) : compareKinds(asked, name.address);

  const match = ((): Match => {
    if (kinds === 'differs') return 'similar_name';
    if (asked.house && !name.words.includes(asked.house.number)) return 'similar_name';
    if (contrary.some(({ word }) => !isNameAsked || unasked.length > 0 || isDistinguishing(word))) {
      return 'similar_name';
    }
    if (stray.some(({ word }) => isOtherLabel(word, [...name.words, ...hit.kindWords])))
      return 'similar_name';
    if (stray.length > 0) return 'unverified';
    // A bare "Moscow" is the city, not a hotel of that name in it.
    if (!isArea(hit.item) && !asked.streetKind && askedWords.every((word) => hasWord(areaWords, word))) {
      return 'similar_name';
    }
    if (!isNameAsked) {
      return askedWords.some((word) => hasFormOf(hit.kindWords, word)) ? 'unverified' : 'similar_name';
    }
    if (kinds === 'doubtful' || (unasked.length > 0 && !isStreet(hit.item))) {
      return 'unverified';
    }
    return isArea(hit.item) ? 'area' : isStreet(hit.item) ? 'street' : 'exact';
  })();
  return { match, unasked: unasked.length };
}
