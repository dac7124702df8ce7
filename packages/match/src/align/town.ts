import { type Area, isSameArea, type MapObject, regionOf, townOf, wordsOf } from '../item.ts';
import { type TypedText, textOf } from '../text.ts';
import { isForeignTo, MISSPELT, SAME } from '../words/compare.ts';
import { isNumeric, type Token } from '../words/token.ts';
import { findSpelt, type TownInText } from './areas.ts';
import type { Phrase } from './leftover.ts';

/** A search that would settle what the two strings cannot. */
export interface Question {
  about: 'towns' | 'streets';
  query: string;
}

/** What is known besides the text and the item. */
export interface Facts {
  /** The towns of the other items that the search found. */
  towns?: readonly Area[];
  answerTo?(question: Question): readonly MapObject[] | undefined;
  /** No more questions can be answered. */
  isFinal?: boolean;
}

/**
 * The phrases to ask about: one that is marked as a town, and the first and the last that may be one. Where the
 * item's town is named, a bare name may only be a village that stands before `street` in a postal address.
 */
export function possibleTowns(phrases: Phrase[], isTownNamed: boolean, street?: Token): Token[][] {
  const mayBeTown = ({ role, words }: Phrase): boolean =>
    isTownNamed
      ? role === 'name' && words.some(({ part }) => part + 1 === street?.part)
      : role === 'name' || role === 'remark';
  const possible = phrases
    .filter((phrase) => phrase.role === 'town' || mayBeTown(phrase))
    .map(({ words }) => words.filter((word) => !isNumeric(word)))
    .filter((words) => words.length > 0);
  const chosen = new Set([possible.find(([word]) => word?.role), possible[0], possible.at(-1)]);
  return [...chosen].filter((words) => words !== undefined);
}

/** Finds out, from what is known, whether any of the `phrases` is the item's town or another. */
export function lookForTown(
  typed: TypedText,
  used: Set<Token>,
  item: MapObject,
  town: TownInText,
  phrases: Token[][],
  facts: Facts,
): TownInText & { question?: Question } {
  const own = townOf(item);
  const settle = (words: Token[], area: Area): TownInText => {
    // Businesses and villages share their names, so a village's stays among the leftover words.
    if (area.type === 'city' || isSameArea(area, own) || words[0]?.role)
      for (const word of words) used.add(word);
    return isSameArea(area, own) ? { isNamed: true } : { isNamed: false, other: area };
  };
  const spelt = (areas: readonly Area[], words: Token[], least: number): TownInText | undefined => {
    const found = areas.flatMap((area) => {
      const name = findSpelt(area.name, typed.tokens, words, least);
      return name ? [{ area, name }] : [];
    });
    const best = found.find(({ area }) => isSameArea(area, own)) ?? found[0];
    return best && settle(best.name, best.area);
  };
  if (!own) return town;
  const suspects = [...(town.unsure ? [town.unsure] : []), ...phrases];
  const amongHits = town.isNamed ? undefined : spelt(facts.towns ?? [], suspects.flat(), SAME);
  if (amongHits) return amongHits;

  for (const words of suspects.slice(0, 2)) {
    const query = (town.isNamed ? `${own.name}, ` : '') + textOf(typed, words);
    const answer = facts.answerTo?.({ about: 'towns', query });
    if (!answer) return { ...town, question: { about: 'towns', query } };
    // Beside a city, the name of a village of its region says where the house is. Beside a village, a city's does not.
    const isRival = (other: MapObject): boolean =>
      own.type === 'city' && !isSameArea(townOf(other), own) && isSameArea(regionOf(other), regionOf(item));
    const offered = answer
      .filter((other) => !town.isNamed || isRival(other))
      .flatMap((other) => townOf(other) ?? []);
    const isUnsure = words === town.unsure;
    const found = spelt(offered, words, SAME) ?? (isUnsure ? undefined : spelt(offered, words, MISSPELT));
    if (found) return found;
    // The town is misspelt, and no other is spelt that way.
    if (isUnsure && findSpelt(own.name, typed.tokens, words, MISSPELT)) return { isNamed: true };
    // "Munich" is not spelt like "Мюнхен": across languages the geocoder's first city is all the evidence there is.
    const [first] = offered;
    const isTranslation =
      first?.type === 'city' && words.every((word) => isForeignTo(wordsOf(first.name), word));
    const isName = first && !town.isNamed && !isUnsure && words.length <= 3;
    if (isName && (isTranslation || isSameArea(first, own))) return settle(words, first);
  }
  return { isNamed: town.isNamed, wider: town.wider };
}
