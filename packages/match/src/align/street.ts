import { type House, isKilometre, readHouse } from '../house.ts';
import type { Address } from '../item.ts';
import { MISSPELT, SAME, startsWith } from '../words/compare.ts';
import {
  beside,
  byPosition,
  inParts,
  isCapital,
  isDistinguishing,
  isHyphenated,
  isLetter,
  isNaming,
  isNumeric,
  isRoadKind,
  kindOf,
  type Token,
} from '../words/token.ts';
import { AREA_MARKERS, TITLES } from '../words/vocabulary.ts';
import { findHouse, type StreetWords } from './house.ts';
import { type Pair, pairWords, typedIn, unpaired } from './pairs.ts';

/** The item's street as it stands in the text. */
export interface StreetInText extends StreetWords {
  pairs: Pair[];
  /** Typed words that only touch the name, and may as well be a town or a business. */
  touching: Token[];
  house?: House;
}

/** In "улица Набережная" one of the two kinds is the name. */
function nameWords({ tokens }: Address): Token[] {
  const words = tokens.filter(isNaming);
  const kinds = tokens.filter((token) => token.type === 'kind' && kindOf(token) !== 'street');
  const isNamedByKind = words.every(isNumeric) && tokens.some((token) => kindOf(token) === 'street');
  return isNamedByKind || words.length === 0 ? [...words, ...kinds] : words;
}

/** A number is the street's, and not the house's, where it is an ordinal or stands as it does in the name. */
function mayBeInName(tokens: Token[], number: Token, own: Token, name: Pair | undefined): boolean {
  const [before, after] = [beside(tokens, number, -1), beside(tokens, number, 1)];
  if (number.type === 'ordinal' || isKilometre(tokens, number) || after?.value === 'квартал') return true;
  if (!name) return [before, after].some((token) => /kind|letter|sign/.test(token?.type ?? ''));
  if (number.part !== name.typed.part) return false;
  const isHouseNext = readHouse(tokens, number.index + 1)?.isMarked === true;
  return number.index < name.typed.index || own.index > name.own.index || isHouseNext;
}

/** Among the `free` tokens, finds the part of the text that has the most of the street's name. */
export function findStreet(tokens: Token[], free: Token[], address: Address): Pair[] {
  const words = nameWords(address);
  const names = words.filter((word) => !isNumeric(word));
  // "Большая" or "Академика" alone is no sign of the street. Of the other words, the last says most.
  const telling = names.filter((word) => !isDistinguishing(word) && !TITLES.has(word.value));
  const main = telling.length > 0 ? telling.toReversed() : names;
  // A comma may stand inside "МКАД, 41 км" and "Чиланзар, 9 квартал".
  const maySpanParts =
    words.some(isNumeric) &&
    [...address.tokens, ...tokens].some(({ value }) => /^(?:километр|квартал)$/.test(value));
  const isWiderArea = ({ role, index }: Token): boolean =>
    role === 'region' ||
    (role === 'district' && !isNumeric(tokens[index + 1]) && !words.some((own) => own.role === role));
  const candidates = free.filter((token) => token.type !== 'sign' && !isWiderArea(token));
  let [best, bestScore]: [Pair[], number] = [[], 0];
  for (const part of maySpanParts ? [candidates] : inParts(candidates)) {
    const pairs = pairWords([...new Set([...main, ...names])], part, MISSPELT);
    const name = pairs.find(({ own }) => main.includes(own));
    if (!name && main.length > 0) continue;
    for (const own of words.filter(isNumeric)) {
      const numbers = part.filter((token) => isNumeric(token) && mayBeInName(tokens, token, own, name));
      pairs.push(...pairWords([own], numbers, SAME, name?.typed ?? part.find(kindOf)));
    }
    // A kind or a number beside it outweighs a better spelling elsewhere, which may be the town's.
    const next = tokens[(part.at(-1)?.index ?? 0) + 1];
    const isAddress = isNumeric(next) || part.some((token) => token.type === 'kind' || isNumeric(token));
    // The street's own kind breaks the tie in "мкр Восток, ул. Восток".
    const hasOwnKind = part.some(
      (token) => kindOf(token) && address.tokens.map(kindOf).includes(kindOf(token)),
    );
    const bonus = (isAddress ? SAME - 0.5 : 0) + (hasOwnKind ? 0.25 : 0);
    const score = pairs.reduce((sum, pair) => sum + pair.likeness, bonus);
    if (pairs.length > 0 && score > bestScore) [best, bestScore] = [pairs, score];
  }
  return best;
}

const isInitial = (token: Token): boolean =>
  isLetter(token) &&
  (token.value !== 'и' || token.isDotted === true) &&
  (isCapital(token) || !AREA_MARKERS.has(token.value));

/** As in "2-я улица Лазо", "Бронная ул. М." and "Большой проспект Петроградской стороны". */
function mayStandPastKind({ missing }: StreetInText, token: Token, step: number): boolean {
  if (isDistinguishing(token) || /^[бмbm]$/.test(token.value)) return true;
  return step > 0 && (isLetter(token) || missing.some((own) => isLetter(own) && startsWith(token, own)));
}

function endsName(tokens: Token[], token: Token, step: number): boolean {
  const isOfHouse = step > 0 ? readHouse(tokens, token.index) : isLetter(token) && token.isAttached;
  const isNumberInName =
    isKilometre(tokens, token) || (step < 0 && beside(tokens, token, -1)?.type === 'kind');
  const isArea = token.role === 'region' || token.role === 'district';
  return Boolean(isOfHouse) || (token.type === 'number' && !isNumberInName) || isArea;
}

/** Walks outwards from the name, over the words that belong to it, up to its kind. Gives the last one's index. */
function widen(tokens: Token[], street: StreetInText, used: Set<Token>, edge: Token, step: number): number {
  let [last, isPastKind] = [edge, false];
  // These belong to the name only if its kind stands beyond them.
  const pending: Token[] = [];
  for (let token = beside(tokens, edge, step); token; token = beside(tokens, token, step)) {
    if (used.has(token) || endsName(tokens, token, step)) break;
    if (token.type === 'kind') {
      // In "мкр Северный Ленина 5" the kind is another name's.
      if (!isRoadKind(token) && (pending.length > 0 || isPastKind)) break;
      street.kinds.push(token);
      street.extra.push(...pending.splice(0));
      isPastKind = true;
    } else if (isPastKind && !mayStandPastKind(street, token, step)) break;
    else if (isInitial(token) && pending.length === 0) street.extra.push(token);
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

/** Pairs short forms with whole words, whichever side has them: "Б." with Большая, "Антона" with "А.". */
function pairShortForms(street: StreetInText): void {
  const isShortFor = (short: Token, long: Token): boolean =>
    !isNumeric(long) && (short.isDotted || short.value.length <= 4) && startsWith(long, short);
  // "ПС" stands for "П.С.".
  const initials = street.missing.filter(isLetter).map(({ value }) => value);
  const typedWords = [...street.extra, ...street.touching].sort(byPosition);
  for (const own of street.missing) {
    const typed =
      unpaired(typedWords, street.pairs).find((word) => isShortFor(word, own) || isShortFor(own, word)) ??
      typedWords.find(({ value }) => isLetter(own) && value === initials.join(''));
    if (typed) street.pairs.push({ own, typed, likeness: SAME });
  }
  for (const side of ['missing', 'extra', 'touching'] as const)
    street[side] = unpaired(street[side], street.pairs);
}

/** Reads what stands round the street's words, and uses it up: its kind, further words of its name, and the house. */
export function readStreet(
  tokens: Token[],
  used: Set<Token>,
  address: Address,
  pairs: Pair[],
): StreetInText | undefined {
  const typed = typedIn(pairs);
  const [first, last] = [typed[0], typed.at(-1)];
  if (!first || !last) return undefined;
  const inside = tokens.slice(first.index, last.index).filter((token) => !used.has(token));
  const words = nameWords(address);
  const street: StreetInText = {
    pairs: [...pairs],
    words,
    missing: unpaired([...words, ...address.tokens.filter(isInitial)], pairs),
    extra: inside.filter((token) => isNaming(token) || isInitial(token)),
    touching: [],
    kinds: inside.filter(kindOf),
  };
  const [from, to] = [widen(tokens, street, used, first, -1), widen(tokens, street, used, last, 1)];
  street.house = findHouse(tokens, street, used, from, to);
  pairShortForms(street);
  const touching = new Set(street.touching);
  for (const token of [...tokens.slice(from, to + 1), ...street.extra])
    if (!touching.has(token)) used.add(token);
  return street;
}
