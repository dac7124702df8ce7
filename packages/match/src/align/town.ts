import { type Area, isNeighbour, isSameArea, type MapObject, townOf } from '../item.ts';
import { textOf } from '../read/text.ts';
import { isForeignTo, MISSPELT, SAME } from '../words/compare.ts';
import { isHyphen, isNumeric, type Token } from '../words/token.ts';
import { findSpelt, type TownInText } from './areas.ts';
import type { Phrase } from './leftover.ts';
import { type Search, use, wordsOf } from './search.ts';

/** The phrases to ask about: a marked town, and the first and the last that may be one. */
export function possibleTowns(phrases: Phrase[], isTownNamed: boolean, street?: Token): Token[][] {
  // Where the item's town is named, a bare name may only be a village just before the street of a postal address.
  const mayBeTown = ({ role, words }: Phrase) =>
    isTownNamed
      ? role === 'name' && words.some(({ part }) => part + 1 === street?.part)
      : /name|remark|landmark/.test(role) || (/venue|district/.test(role) && words.length > 2);
  const isOfName = (word: Token) => !isNumeric(word) || word.role === 'town' || isHyphen(word.before);
  const open = phrases.filter((phrase) => phrase.role === 'town' || mayBeTown(phrase));
  const possible = open.map(({ words }) => words.filter(isOfName)).filter((words) => words.length > 0);
  const chosen = new Set([possible.find(([word]) => word?.role === 'town'), possible[0], possible.at(-1)]);
  return [...chosen].filter((words) => words !== undefined);
}

/** Finds out, from what is known, whether any of the `phrases` is the item's town or another. */
export function lookForTown(search: Search, town: TownInText, phrases: Token[][]): TownInText {
  const { typed, item, facts, ownTown: own } = search;
  const suspects = town.unsure ? [town.unsure, ...phrases] : phrases;
  if (!own || suspects.length === 0) return town;
  const settle = (words: Token[], area: Area): TownInText => {
    // Businesses and villages share their names, so a village's stays among the leftover words.
    if (area.type === 'city' || isSameArea(area, own) || words[0]?.role === 'town') use(search, words);
    return isSameArea(area, own) ? { isNamed: true } : { isNamed: false, other: area };
  };
  const spelt = (areas: readonly Area[], words: Token[], least: number): TownInText | undefined => {
    const found = areas.filter(({ name }) => findSpelt(search, name, words, least));
    const best = found.find((area) => isSameArea(area, own)) ?? found[0];
    return best && settle(findSpelt(search, best.name, words, least) ?? [], best);
  };
  const amongHits = town.isNamed ? undefined : spelt(facts.towns ?? [], suspects.flat(), SAME);
  if (amongHits) return amongHits;

  for (const words of suspects.slice(0, 2)) {
    const query = (town.isNamed ? `${own.name}, ` : '') + textOf(typed, words);
    const answer = facts.answerTo?.({ about: 'towns', query });
    if (!answer) return { ...town, question: { about: 'towns', query } };
    // Beside a city, the name of a village of its region says where the house is. Beside a village, a city's does not.
    const isRival = (it: MapObject) => own.type === 'city' && isNeighbour(it, item);
    const offered = (town.isNamed ? answer.filter(isRival) : answer).flatMap((it) => townOf(it) ?? []);
    const isUnsure = words === town.unsure;
    const found = spelt(offered, words, SAME) ?? (isUnsure ? undefined : spelt(offered, words, MISSPELT));
    if (found) return found;
    // The town is misspelt, and no other is spelt that way.
    if (isUnsure && findSpelt(search, own.name, words, MISSPELT)) return { isNamed: true };
    // "Munich" is not spelt like "Мюнхен": across languages the geocoder's first city is all the evidence there is.
    const [first] = offered;
    if (!first || town.isNamed || isUnsure || words.length > 3) continue;
    const isTranslation = words.every((it) => isForeignTo(wordsOf(search, first.name), it));
    if ((isTranslation && first.type === 'city') || isSameArea(first, own)) return settle(words, first);
  }
  return { isNamed: town.isNamed, wider: town.wider };
}
