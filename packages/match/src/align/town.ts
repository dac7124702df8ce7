import {
  type Area,
  isSameArea,
  isTownType,
  type MapObject,
  regionOf,
  townOf,
  withoutBrackets,
  wordsOf,
} from '../item.ts';
import { type TypedText, textOf } from '../text.ts';
import { areForeign, genderOf, MISSPELT, SAME, shareRoot } from '../words/compare.ts';
import { beside, isDistinguishing, isNaming, type Token } from '../words/tokens.ts';
import { COUNTRIES } from '../words/vocabulary.ts';
import { isHyphenated, pairWords } from './pairs.ts';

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

/** The town that the text names, as far as it is known. */
export interface TownInText {
  isNamed: boolean;
  /** Another town that the text names. */
  other?: Area;
  /** Words that name only what lies round the item's town, as a city does for the villages of its district. */
  wider?: Token[];
  /** Words that are not quite its name, or that are a district's name too. */
  unsure?: Token[];
  question?: Question;
}

/** The typed words that spell the whole name, side by side. Half of Ростов-на-Дону is not Ростов. */
export function spelling(name: string, tokens: Token[], among: Token[], least: number): Token[] | undefined {
  const words = wordsOf(withoutBrackets(name));
  const pairs = pairWords(words.toReversed(), among, least);
  const typed = pairs.map((pair) => pair.typed).sort((a, b) => a.index - b.index);
  const [first, last] = [typed[0], typed.at(-1)];
  if (!first || !last || pairs.length < words.length || first.part !== last.part) return undefined;
  const before = among.find(({ index, part }) => index === first.index - 1 && part === first.part);
  const isHalf =
    (isHyphenated(tokens, last, 1) && /word|filler/.test(tokens[last.index + 2]?.type ?? '')) ||
    isHyphenated(tokens, first, -1) ||
    (before?.type === 'word' && isDistinguishing(before));
  return isHalf ? undefined : typed;
}

/** Finds the item's town and its other areas among the words that are not used yet, and uses them up. */
export function findAreas(tokens: Token[], used: Set<Token>, item: MapObject): TownInText {
  // "Old Palm Avenue" is not Palm Avenue in the Old Town.
  const words = tokens.filter(
    (token) =>
      isNaming(token) &&
      !(isDistinguishing(token) && !token.sort && used.has(beside(tokens, token, 1) ?? token)),
  );
  const free = (): Token[] => words.filter((token) => !used.has(token));
  const take = (name: string, least: number, isMarked = false): Token[] | undefined => {
    const among = free().filter(({ sort = 'town' }) => isMarked || sort === 'town');
    const found = among.length > 0 ? spelling(name, tokens, among, least) : undefined;
    for (const token of found ?? []) used.add(token);
    return found;
  };
  const town = townOf(item);
  const isNamed = town !== undefined && take(town.name, SAME) !== undefined;
  const result: TownInText = { isNamed, unsure: town && !isNamed ? take(town.name, MISSPELT) : undefined };
  let isInside = !town;
  for (const area of item.areas) {
    isInside ||= area === town;
    if (free().every(({ value }) => COUNTRIES.has(value))) break;
    const own = wordsOf(area.name);
    const asTown = isNamed || own.some(genderOf) || area === town ? undefined : take(area.name, SAME);
    if (asTown && isInside) result.unsure ??= asTown;
    else if (asTown && !result.unsure) result.wider = asTown;
    const initials = area.name.toLowerCase().replace(/(?<=\p{L})\p{L}+|\P{L}/gu, '');
    for (const token of free()) {
      // Only a region or a district is sure to be no town: Саратов has the root of Саратовская область.
      const isNoTown = token.sort ? token.sort !== 'town' || isNamed : isNamed || genderOf(token) > 0;

      const isOwn = token.value === initials || (isNoTown && own.some((word) => shareRoot(word, token)));
      if (isOwn && (isNamed || !isTownType(area.type) || token.sort)) used.add(token);
    }
  }
  return result;
}

/** Finds out, from what is known, whether any of the `phrases` is the item's town or another. */
export function lookForTown(
  typed: TypedText,
  used: Set<Token>,
  item: MapObject,
  town: TownInText,
  phrases: Token[][],
  facts: Facts,
): TownInText {
  const own = townOf(item);
  const settle = (words: Token[], area: Area): TownInText => {
    // Businesses and villages share their names, so a village's stays among the leftover words.
    if (area.type === 'city' || isSameArea(area, own) || words[0]?.sort)
      for (const word of words) used.add(word);
    return isSameArea(area, own) ? { isNamed: true } : { isNamed: false, other: area };
  };
  const spelt = (areas: readonly Area[], words: Token[], least: number): TownInText | undefined => {
    const found = areas.flatMap((area) => {
      const name = spelling(area.name, typed.tokens, words, least);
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
    if (isUnsure && spelling(own.name, typed.tokens, words, MISSPELT)) return { isNamed: true };
    // "Munich" is not spelt like "Мюнхен": across languages the geocoder's first city is all the evidence there is.
    const [first] = offered;
    const isTranslation =
      first?.type === 'city' && words.every((w) => wordsOf(first.name).every((o) => areForeign(w, o)));
    const isName = first && !town.isNamed && !isUnsure && words.length <= 3;
    if (isName && (isTranslation || isSameArea(first, own))) return settle(words, first);
  }
  return { isNamed: town.isNamed, wider: town.wider };
}
