import { type Address, isDistinguishing, type Segment } from '@mcp-2gis/geo';
import { isTownType } from '../item.ts';
import { countryWords } from './countries.ts';
import type { Hit, HitArea } from './hit.ts';
import { hasFormOf, hasWord, isFormOfWord } from './words.ts';

/** A word of the request that nothing about the hit accounts for. */
export interface StrayWord {
  word: string;
  segment: Segment;
}

/** The hit's town, where the request spells it. Another form of the name is left for the geocoder to confirm. */
export function namedTown(asked: Address, hit: Hit): HitArea | undefined {
  return hit.areas.findLast(
    (area) =>
      isTownType(area.type) &&
      area.words.length > 0 &&
      area.words.every((word) => hasWord(asked.words, word)),
  );
}

/** Each word of the street accounts for one word of the request, so that "Киров, Кирова 5" still has a town. */
function streetWordsAmong(asked: StrayWord[], hit: Hit): Set<StrayWord | undefined> {
  const besideHouse = asked.filter(({ segment }) => segment.hasHouse);
  const closest = (words: StrayWord[], own: string): StrayWord | undefined =>
    words.find(({ word }) => word === own) ?? words.find(({ word }) => isFormOfWord(word, own));
  const used = new Set<StrayWord | undefined>();
  for (const { words } of hit.addresses) {
    for (const own of words) used.add(closest(besideHouse, own) ?? closest(asked, own));
  }
  return used;
}

export function strayWords(asked: Address, hit: Hit): StrayWord[] {
  const town = namedTown(asked, hit);
  const isOfArea = ({ word, segment }: StrayWord, { type, text, words }: HitArea): boolean => {
    if (type === 'country') return hasWord(countryWords(words), word);
    if (type === 'region' || type === 'district_area') return hasWord(words, word);
    // Half a name is another town's: Нижний Новгород is not Великий Новгород.
    if (isTownType(type)) return hasWord(words, word) && words.every((own) => hasWord(asked.words, own));
    // "Old Palm Avenue" is not Palm Avenue in the Old Town.
    if (
      segment.hasHouse &&
      isDistinguishing(word) &&
      !segment.text.toLowerCase().includes(text.toLowerCase())
    ) {
      return false;
    }
    // Astana has an Almaty district, so a lone word may name a city even though a district bears it.
    const mayBeCity = !town && !/[\s.]/.test(segment.text.trim());
    return !mayBeCity && hasFormOf(words, word);
  };

  const all: StrayWord[] = [];
  for (const segment of asked.segments) for (const word of segment.words) all.push({ word, segment });
  const inStreet = streetWordsAmong(all, hit);
  const isExplained = (each: StrayWord): boolean =>
    inStreet.has(each) ||
    town?.words.includes(each.word) ||
    hasWord(hit.name?.words ?? [], each.word) ||
    hasFormOf(hit.kindWords, each.word) ||
    hit.areas.some((area) => isOfArea(each, area));
  return all.filter((each) => !isExplained(each));
}
