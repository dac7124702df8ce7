import { type House, readHouse } from '../house.ts';
import type { Address } from '../item.ts';
import { MISSPELT, SAME, startsWith } from '../words/compare.ts';
import {
  beside,
  inParts,
  isCapital,
  isDistinguishing,
  isNaming,
  isNumeric,
  isRoadKind,
  kindOf,
  type Token,
} from '../words/tokens.ts';
import { AREA_MARKERS, BLOCKS, TITLES } from '../words/vocabulary.ts';
import { isHyphenated, type Pair, pairWords, unpaired } from './pairs.ts';

/** The item's street as it stands in the text. */
export interface StreetInText {
  pairs: Pair[];
  /** The street's words, and those of its words and initials that the text lacks. */
  words: Token[];
  missing: Token[];
  /** Typed words and initials that belong to the street's name, and that the item lacks. */
  extra: Token[];
  /** Typed words that only touch the name, and may as well be a town or a business. */
  touching: Token[];
  kinds: Token[];
  house?: House;
}

/** In "улица Набережная" one of the two kinds is the name. */
function nameWords({ tokens }: Address): Token[] {
  const words = tokens.filter(isNaming);
  const kinds = tokens.filter((token) => token.type === 'kind' && kindOf(token) !== 'street');
  const isNamedByKind =
    words.every(isNumeric) && kinds.length > 0 && tokens.some((t) => kindOf(t) === 'street');
  return isNamedByKind || words.length === 0 ? [...words, ...kinds] : words;
}

/** A number is the street's, and not the house's, where it is an ordinal or stands as it does in the name. */
function mayBeInName(tokens: Token[], number: Token, main: Token | undefined, followsName: boolean): boolean {
  const [before, after] = [beside(tokens, number, -1), beside(tokens, number, 1)];
  if (number.type === 'ordinal' || after?.value === 'километр' || after?.value === 'квартал') return true;
  if (!main) return [before, after].some((token) => /kind|letter|sign/.test(token?.type ?? ''));
  if (number.part !== main.part) return false;
  return number.index < main.index || followsName || readHouse(tokens, number.index + 1)?.isMarked === true;
}

/** Finds the part of the text that has the most of the street's name. */
export function findStreet(tokens: Token[], free: Token[], address: Address): Pair[] {
  const words = nameWords(address);
  const names = words.filter((word) => !isNumeric(word));
  const telling = names.filter((word) => !isDistinguishing(word) && !TITLES.has(word.value));
  const main = telling.length > 0 ? telling.toReversed() : names;
  // A comma may stand inside "МКАД, 41 км" and "Чиланзар, 9 квартал".
  const maySpanParts = address.tokens.some(({ value }) => value === 'километр' || value === 'квартал');
  const isWiderArea = ({ sort, index }: Token): boolean =>
    sort === 'region' ||
    (sort === 'district' && !isNumeric(tokens[index + 1]) && !words.some((own) => own.sort === sort));
  const candidates = free.filter((token) => token.type !== 'sign' && !isWiderArea(token));
  let [best, bestScore]: [Pair[], number] = [[], 0];
  for (const part of maySpanParts ? [candidates] : inParts(candidates)) {
    const pairs = pairWords([...main, ...names.filter((word) => !main.includes(word))], part, MISSPELT);
    const anchor = pairs.find(({ own }) => main.includes(own));
    if (!anchor && main.length > 0) continue;
    for (const own of words.filter(isNumeric)) {
      const followsName = own.index > (anchor?.own.index ?? 0);
      const numbers = part.filter((t) => isNumeric(t) && mayBeInName(tokens, t, anchor?.typed, followsName));
      pairs.push(...pairWords([own], numbers, SAME, anchor?.typed ?? part.find(kindOf)));
    }
    const next = tokens[(part.at(-1)?.index ?? 0) + 1];
    const isAddress = isNumeric(next) || part.some((token) => token.type === 'kind' || isNumeric(token));
    const score = pairs.reduce((sum, pair) => sum + pair.likeness, isAddress && pairs.length > 0 ? 2.5 : 0);
    if (score > bestScore) [best, bestScore] = [pairs, score];
  }
  return best;
}

const isInitial = (token: Token): boolean =>
  token.type === 'letter' && token.value !== 'и' && (isCapital(token) || !AREA_MARKERS.has(token.value));

/** As in "2-я улица Лазо", "Бронная ул. М." and "Большой проспект Петроградской стороны". */
function mayStandPastKind({ missing }: StreetInText, token: Token, step: number): boolean {
  if (isDistinguishing(token) || /^[бмbm]$/.test(token.value)) return true;
  return (
    step > 0 &&
    (token.type === 'letter' || missing.some((own) => own.type === 'letter' && startsWith(token, own)))
  );
}

/** Walks outwards from the name, over the words that belong to it, up to its kind. Gives the last one's index. */
function widen(tokens: Token[], street: StreetInText, used: Set<Token>, edge: Token, step: number): number {
  let [last, pending, isPastKind]: [Token, Token[], boolean] = [edge, [], false];
  for (let token = beside(tokens, edge, step); token; token = beside(tokens, token, step)) {
    const isOfHouse = step > 0 ? readHouse(tokens, token.index) : token.type === 'letter' && token.isAttached;
    const isNumberInName = step < 0 && beside(tokens, token, -1)?.type === 'kind';
    if (used.has(token) || isOfHouse || (token.type === 'number' && !isNumberInName)) break;
    if (token.sort === 'region' || token.sort === 'district') break;
    if (token.type === 'kind') {
      // In "мкр Северный Ленина 5" the kind is another name's.
      if (!isRoadKind(token) && (pending.length > 0 || isPastKind)) break;
      street.kinds.push(token);
      street.extra.push(...pending.splice(0));
      isPastKind = true;
    } else if (isPastKind && !mayStandPastKind(street, token, step)) {
      break;
    } else if (isInitial(token) && pending.length === 0) street.extra.push(token);
    else if (isNaming(token)) {
      const startsOtherName = step > 0 && beside(tokens, token, 1)?.type === 'word';
      const isBound =
        (isDistinguishing(token) && !startsOtherName) ||
        TITLES.has(token.value) ||
        isHyphenated(tokens, token, -step);
      (isBound && pending.length === 0 ? street.extra : pending).push(token);
    }
    last = token;
  }
  street.touching.push(...pending);
  return last.index;
}

/** The house is the number after the street, or else the one before it, or else the next one that is marked. */
function findHouse(tokens: Token[], street: StreetInText, used: Set<Token>, from: number, to: number) {
  const isLoose = (token?: Token): boolean =>
    token?.type === 'word' && !used.has(token) && token.sort !== 'district';
  let before: House | undefined;
  for (let i = from - 1; i >= Math.max(0, from - 8); i--) {
    const house = readHouse(tokens, i, from);
    if (house && i + house.tokens.length === from && !house.tokens.some((t) => used.has(t))) before = house;
  }
  const first = before?.tokens[0];
  const previous = first && (street.kinds.length > 0 ? beside(tokens, first, -1) : tokens[first.index - 1]);
  if (!before?.isMarked && (isLoose(previous) || previous?.type === 'kind')) before = undefined;
  const isInPart = before?.tokens.at(-1)?.part === tokens[from]?.part;

  const after = readHouse(tokens, to + 1);
  const isEnglish = isInPart && /^[a-z]/.test(tokens[to]?.value ?? '') && tokens[to]?.type === 'kind';
  if (before && (!after || isEnglish || (before.isMarked && !after.isMarked))) return before;
  if (before && isInPart) street.extra.push(...before.tokens);
  if (after) {
    // In "Самал 2, дом 33" the first number is part of the name.
    const second = readHouse(tokens, to + 1 + after.tokens.length);
    const isNumbered =
      second?.isMarked ||
      tokens[to]?.value === '-' ||
      street.missing.some(isNumeric) ||
      street.kinds.some((k) => !isRoadKind(k));
    if (!second || !isNumbered || after.isMarked || after.tokens[0]?.part !== tokens[to]?.part) return after;
    street.extra.push(...after.tokens);
    return second;
  }
  const isRoad = street.kinds.some(isRoadKind) || street.words.some(({ value }) => value === 'километр');
  for (const token of tokens.slice(to + 1)) {
    if (isRoadKind(token) || (isLoose(token) && !isRoad)) return undefined;
    const house = used.has(token) ? undefined : readHouse(tokens, token.index);
    const isAlone = !beside(tokens, token, -1) && !beside(tokens, house?.tokens.at(-1), 1);
    if (house && (house.isMarked || house.parts.has('lead') || isAlone)) return house;
  }
  return undefined;
}

/** Pairs short forms with whole words, whichever side has them: "Б." with Большая, "Антона" with "А.". */
function pairShortForms(street: StreetInText): void {
  const isShort = (token: Token): boolean =>
    token.type === 'letter' || token.isDotted || token.value.length <= 4;
  const fits = (long: Token, short: Token): boolean =>
    !isNumeric(long) && isShort(short) && startsWith(long, short);
  // "ПС" stands for "П.С.".
  const initials = street.missing.filter(({ type }) => type === 'letter').map(({ value }) => value);
  const typedWords = [...street.extra, ...street.touching].sort((a, b) => a.index - b.index);
  for (const own of street.missing) {
    const isFree = (token: Token): boolean => !street.pairs.some(({ typed }) => typed === token);
    const typed =
      typedWords.find((token) => isFree(token) && (fits(own, token) || fits(token, own))) ??
      typedWords.find(({ value }) => own.type === 'letter' && value === initials.join(''));
    if (typed) street.pairs.push({ own, typed, likeness: SAME });
  }
  const isUnpaired = (token: Token): boolean => !street.pairs.some(({ typed }) => typed === token);
  street.missing = unpaired(street.missing, street.pairs);
  street.extra = street.extra.filter(isUnpaired);
  street.touching = street.touching.filter(isUnpaired);
}

/** Reads what stands round the street's words: its kind, further words of its name, and the house. */
export function readStreet(tokens: Token[], used: Set<Token>, address: Address, pairs: Pair[]): StreetInText {
  const typed = pairs.map((pair) => pair.typed).sort((a, b) => a.index - b.index);
  const inside = tokens.slice(typed[0]?.index, typed.at(-1)?.index).filter((token) => !used.has(token));
  const words = nameWords(address);
  const street: StreetInText = {
    pairs: [...pairs],
    words,
    missing: unpaired([...words, ...address.tokens.filter(isInitial)], pairs),
    extra: inside.filter((token) => isNaming(token) || isInitial(token)),
    touching: [],
    kinds: inside.filter(kindOf),
  };
  const [from = 0, to = 0] = [typed[0], typed.at(-1)].map((edge, i) =>
    edge ? widen(tokens, street, used, edge, i === 0 ? -1 : 1) : 0,
  );
  const house = findHouse(tokens, street, used, from, to);
  pairShortForms(street);
  for (const token of [...tokens.slice(from, to + 1), ...street.extra, ...(house?.tokens ?? [])]) {
    if (!street.touching.includes(token)) used.add(token);
  }
  // A block may stand apart from its house: "дом 3, ТЦ Драйв, корпус 1".
  for (const token of house ? tokens : []) {
    const block = token.value.length > 2 && !used.has(token) && readHouse(tokens, token.index);
    const name = block && BLOCKS.get(token.value);
    if (name && !house?.parts.has(name)) house?.parts.set(name, block.number);
    if (name) for (const each of block.tokens) used.add(each);
  }
  return { ...street, house };
}
