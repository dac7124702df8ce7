import { type Area, type MapObject, townOf, withoutBrackets, wordsOf } from '../item.ts';
import { genderOf, MISSPELT, SAME, shareRoot, startsWith } from '../words/compare.ts';
import { beside, isDistinguishing, isHyphenated, isNaming, isNumeric, type Token } from '../words/token.ts';
import { COUNTRIES } from '../words/vocabulary.ts';
import { type Pair, pairWords, typedIn, unpaired } from './pairs.ts';

/** The town that the text names, as far as it is known. */
export interface TownInText {
  isNamed: boolean;
  /** Another town that the text names. */
  other?: Area;
  /** Words that name only what lies round the item's town, as a city does for the villages of its district. */
  wider?: Token[];
  /** Words that are not quite its name, or that are a district's name too. */
  unsure?: Token[];
}

/** The word beside the `rest` of a name that `own` is cut short to, as in "Наб. Челны" and NIZHNIY NOVGO. */
function cutShort(own: Token, rest: Pair, tokens: Token[]): Pair[] {
  const step = Math.sign(own.index - rest.own.index);
  const typed = beside(tokens, rest.typed, tokens[rest.typed.index + step]?.value === '-' ? 2 * step : step);
  return typed && startsWith(own, typed) ? [{ own, typed, likeness: MISSPELT }] : [];
}

/** The words `among` those typed that spell the whole name, side by side. Half of Ростов-на-Дону is not Ростов. */
export function findSpelt(name: string, tokens: Token[], among: Token[], least: number): Token[] | undefined {
  const words = wordsOf(withoutBrackets(name));
  const pairs = pairWords(words.toReversed(), among, least);
  const [own] = unpaired(words, pairs);
  if (own && pairs[0]) pairs.push(...cutShort(own, pairs[0], tokens));
  const typed = typedIn(pairs);
  const [first, last] = [typed[0], typed.at(-1)];
  if (!first || !last || pairs.length < words.length) return undefined;
  // A hyphen with spaces round it parts the text, but may be the name's own.
  const isSideBySide = first.part === last.part || (name.includes('-') && last.index - first.index <= 2);
  if (!isSideBySide) return undefined;
  const before = beside(tokens, first, -1);
  const isHalf =
    (isHyphenated(tokens, last, 1) && /word|filler/.test(tokens[last.index + 2]?.type ?? '')) ||
    isHyphenated(tokens, first, -1) ||
    (before?.type === 'word' && among.includes(before) && isDistinguishing(before));
  return isHalf ? undefined : typed;
}

/** Finds the item's town and its other areas among the words that are not used yet, and uses them up. */
export function findAreas(tokens: Token[], used: Set<Token>, item: MapObject): TownInText {
  // "Old Palm Avenue" is not Palm Avenue in the Old Town.
  const isOfStreet = (token: Token): boolean =>
    isDistinguishing(token) && !token.role && used.has(beside(tokens, token, 1) ?? token);
  const words = tokens.filter((token) => isNaming(token) && !isOfStreet(token));
  const free = (): Token[] => words.filter((token) => !used.has(token));
  const takeAsTown = (name: string, least: number): Token[] | undefined => {
    const among = free().filter(({ role = 'town' }) => role === 'town');
    const found = among.length > 0 ? findSpelt(name, tokens, among, least) : undefined;
    for (const token of found ?? []) used.add(token);
    return found;
  };
  const town = townOf(item);
  const isNamed = town !== undefined && takeAsTown(town.name, SAME) !== undefined;
  const result: TownInText = {
    isNamed,
    unsure: town && !isNamed ? takeAsTown(town.name, MISSPELT) : undefined,
  };
  let isInsideTown = !town;
  for (const area of item.areas) {
    isInsideTown ||= area === town;
    if (free().every((token) => isNumeric(token) || COUNTRIES.has(token.value))) break;
    const own = wordsOf(area.name);
    // A district may bear a town's name: Алматы is one of Astana's, and "Пенза городской округ" has villages.
    // A village that the town took in keeps its name, even where that is an adjective.
    const isAdjective = own.some(genderOf) && area.type !== 'living_area';
    const asTown = isNamed || isAdjective ? undefined : takeAsTown(area.name, SAME);
    if (asTown && isInsideTown) result.unsure ??= asTown;
    else if (asTown && !result.unsure) result.wider = asTown;
    // "ХМАО" and "ЦАО". The item's own initials are for its name to account for.
    const initials =
      area.name !== item.name && area.name.toLowerCase().replace(/(?<=\p{L})\p{L}+|\P{L}/gu, '');
    for (const token of free()) {
      // Only a region or a district is sure to be no town: Саратов has the root of Саратовская область.
      const isNoTown = isNamed || (token.role ? token.role !== 'town' : genderOf(token) > 0);
      // Москва is not in Московская область.
      if (!isNamed && area.name === town?.name && token.role !== 'district') continue;
      const standsFor = (word: Token): boolean =>
        shareRoot(word, token) || (token.role === 'region' && startsWith(word, token));
      if (token.value === initials || (isNoTown && own.some(standsFor))) used.add(token);
    }
  }
  return result;
}
