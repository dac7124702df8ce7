import {
  type Address,
  descriptionOf,
  isArea,
  isStreet,
  isTownType,
  type MapObject,
  townOf,
  withoutBrackets,
} from '../item.ts';
import type { TypedText } from '../text.ts';
import { differInGender, FORM, likeness, SAME, shareRoot } from '../words/compare.ts';
import { beside, isCapital, isNaming, isNumeric, type Token, tokenize } from '../words/tokens.ts';
import { AREA_MARKERS, COUNTRIES, FILLERS } from '../words/vocabulary.ts';
import { type Pair, pairWords } from './pairs.ts';
import { findStreet, readStreet, type StreetInText } from './street.ts';
import { type Facts, findAreas, lookForTown, spelling, type TownInText } from './town.ts';

/** Typed words that stand together, and that nothing about the item accounts for. */
export interface Phrase {
  words: Token[];
  /** The sort of area that it is marked as, or `street`, or `remark` for lower case in a text that has capitals. */
  sort?: string;
}

/** The item's street, house, name and areas, each as it stands in the text, and what is left over. */
export interface Alignment {
  typed: TypedText;
  item: MapObject;
  facts: Facts;
  address?: Address;
  /** Whether the item is compared by its address, and not by its name. */
  isByAddress: boolean;
  street?: StreetInText;
  name: { words: Token[]; pairs: Pair[] };
  town: TownInText;
  leftover: Phrase[];
}

function phrasesOf({ tokens }: TypedText, used: Set<Token>, isByAddress: boolean): Phrase[] {
  const phrases: Phrase[] = [];
  let open: Phrase | undefined;
  for (const token of tokens) {
    const [before, last] = [beside(tokens, token, -1), open?.words.at(-1)];
    const isBreak =
      used.has(token) || (token.type === 'kind' && isByAddress) || AREA_MARKERS.has(token.value);
    if (!before || isBreak || (last?.sort && last.sort !== 'town' && token.sort !== last.sort))
      open = undefined;
    // The В of "терминал В" is a word, and so is the kind in "Красная площадь".
    const isLabel =
      token.type === 'letter' && isCapital(token) && !token.isDotted && !beside(tokens, token, 1);
    const counts =
      isNaming(token) || (!isByAddress && (token.type === 'kind' || token.value === 'метро' || isLabel));
    if (used.has(token) || !counts) continue;
    const isRemark = isByAddress && !isCapital(token) && tokens.some(isCapital);
    const sort = COUNTRIES.has(token.value) ? 'country' : token.sort;
    if (!open || (sort && sort !== open.sort)) {
      open = { words: [], sort: sort ?? (isRemark ? 'remark' : undefined) };
      phrases.push(open);
    }
    if (open.sort === 'remark' && isCapital(token)) open.sort = undefined;
    open.words.push(token);
    const kind = [before, beside(tokens, token, 1)].find(
      (other) => other?.type === 'kind' && !used.has(other),
    );
    if (kind && isByAddress && !sort) open.sort = 'street';
    if (sort === 'country') open = undefined;
  }
  return phrases.filter(({ words }) => !isByAddress || !words.every(isNumeric));
}

/** Uses up the item's own name, and the words that say what kind of place it is. */
function findName(tokens: Token[], used: Set<Token>, item: MapObject): Alignment['name'] {
  const name = isStreet(item) ? '' : withoutBrackets(item.name?.split(', ')[0] ?? '');
  const isWord = (token: Token): boolean =>
    isArea(item)
      ? isNaming(token) || token.type === 'kind'
      : token.type !== 'sign' && !(FILLERS.has(token.value) && token.value.length <= 5);
  const words = tokenize(name).filter(
    (token) => isWord(token) && !/^(?:и|.\.)$/.test(token.value + (token.isDotted ? '.' : '')),
  );
  const free = tokens.filter((token) => token.type !== 'sign' && !used.has(token));
  // The name of an area may be in any grammatical case, but Центральная is not Центральный район.
  const pairs = pairWords(words, free, isArea(item) ? FORM : SAME).filter(
    ({ own, typed }) => !differInGender(own, typed),
  );
  for (const { typed } of pairs) used.add(typed);
  return { words, pairs };
}

/** Uses up the item's street and house, and its areas. `busy` words are not for the street. */
function findPlace(
  { tokens }: TypedText,
  used: Set<Token>,
  item: MapObject,
  address?: Address,
  busy: Token[] = [],
): Pick<Alignment, 'street' | 'town'> {
  const free = tokens.filter((token) => !used.has(token) && !busy.includes(token));
  const pairs = address ? findStreet(tokens, free, address) : [];
  for (const pair of pairs) used.add(pair.typed);
  const town = findAreas(tokens, used, item);
  return { town, street: address && pairs.length > 0 ? readStreet(tokens, used, address, pairs) : undefined };
}

/** The typed words that say what kind of place the item is. "ТЦ" stands for any kind of shopping centre. */
function describing(tokens: Token[], item: MapObject, least: number): Token[] {
  const description = descriptionOf(item);
  const isKind = (token: Token): boolean =>
    description.some((word) =>
      token.value === 'торговый' ? shareRoot(word, token) : likeness(word, token) >= least,
    );
  return tokens.filter((token) => !isNumeric(token) && isKind(token));
}

/** The phrases to ask about: one that is marked as a town, or else the first and the last. */
function possibleTowns(phrases: Phrase[], isTownNamed: boolean): Token[][] {
  const possible = phrases
    .filter(({ sort = 'remark' }) => sort === 'town' || (sort === 'remark' && !isTownNamed))
    .map(({ words }) => words.filter((word) => !isNumeric(word)))
    .filter((words) => words.length > 0);
  return [...new Set([possible.find(([word]) => word?.sort), possible[0], possible.at(-1)])].filter(
    (words) => words !== undefined,
  );
}

export function align(
  typed: TypedText,
  item: MapObject,
  address: Address | undefined,
  facts: Facts,
): Alignment {
  const { tokens } = typed;
  let used = new Set<Token>();
  let { street, town } = findPlace(typed, used, item, address);
  const isByAddress = item.name === undefined || isStreet(item) || street?.house !== undefined;
  // Without a house beside the item's street, its name has the first pick of the words.
  if (!isByAddress) used = new Set();
  const name = findName(tokens, used, item);
  if (!isByAddress)
    ({ street, town } = findPlace(typed, used, item, address, describing(tokens, item, SAME)));
  for (const token of describing(tokens, item, FORM)) used.add(token);

  const phrases = phrasesOf(typed, used, isByAddress);
  // A town has its own name, and so may a business in it, or a village that has no streets.
  const named = (isByAddress && street?.kinds.length === 0 ? street.pairs : name.pairs).map(
    (pair) => pair.typed,
  );
  const mayBeNamesake =
    !town.isNamed && (isTownType(item.subtype) || possibleTowns(phrases, false).length === 0);
  if (mayBeNamesake && spelling(townOf(item)?.name ?? '', tokens, named, SAME)) town = { isNamed: true };
  const isAllOfText = phrases.length === 1 && used.size === 0;
  town = lookForTown(typed, used, item, town, isAllOfText ? [] : possibleTowns(phrases, town.isNamed), facts);
  if (street) street.touching = street.touching.filter((token) => !used.has(token));
  return {
    typed,
    item,
    facts,
    address,
    isByAddress,
    street,
    name,
    town,
    leftover: phrasesOf(typed, used, isByAddress),
  };
}
