import { isStreet } from '../item.ts';
import type { House } from '../read/house.ts';
import { kindBefore } from '../read/numbers.ts';
import { MISSPELT, SAME, shareRoot, startsWith } from '../words/compare.ts';
import { romanise } from '../words/fold.ts';
import type { Side, Token } from '../words/token.ts';
import * as word from '../words/token.ts';
import { AREA_MARKERS, isIn } from '../words/vocabulary.ts';
import { type Pair, pairWords, typedIn, unpaired } from './pairs.ts';
import { type Search, use } from './search.ts';

const { isDistinguishing, isKind, isLetter, isNaming, isNumeric, isRoadKind, isWord, letterOn, past } = word;

/** The item's street as it stands in the text. */
export interface StreetInText {
  pairs: Pair[];
  /** The street's own words, and those of its words and initials that the text lacks. */
  words: Token[];
  missing: Token[];
  /** Typed words and initials that belong to the street's name, and that the item lacks. */
  extra: Token[];
  /** Typed words such as "street". */
  kinds: Token[];
  /** Typed words that only touch the name, and may as well be a town or a business. */
  touching: Token[];
  house?: House;
}

/** In "улица Набережная" one of the two kinds is the name, and in "квартал А" the letter. */
function nameWords(tokens: Token[]): Token[] {
  const words = tokens.filter(tokens.some(isNaming) ? isNaming : isLetter);
  const isNamedByKind = words.every(isNumeric) && (!words[0] || tokens.some(({ kind }) => kind === 'street'));
  return isNamedByKind ? [...words, ...tokens.filter(({ kind }) => kind && kind !== 'street')] : words;
}

/** The typed number that is `own` of the street's name, with its letter: Аксай-1А is not Аксай-1. */
function findNumber(search: Search, part: Token[], own: Token, name?: Token): Pair[] {
  const letter = (number: Token): string => romanise(letterOn(number)?.value ?? '');
  const isMarker = (token?: Token) => (token && !isNaming(token)) || isIn('counted', token);
  const isMarked = (it: Token) => it.type === 'ordinal' || isMarker(past(it, 'before'));
  const numbers = part
    .filter((it) => it.value === own.value && letter(it) === letter(own))
    .filter((it) => it.part === name?.part || isMarked(it) || isMarker(past(it, 'after')))
    .filter((it) => isStreet(search.item) || !search.numbers.taken.has(it));
  return pairWords([own], numbers, SAME, name ?? part.find(isKind));
}

/** Among the `free` tokens, finds the part of the text that has the most of the street's name. */
export function findStreet(search: Search, free: Token[]): Pair[] {
  const [{ tokens, hasStreetKind, hasCapitals }, own] = [search.typed, search.address?.tokens ?? []];
  const words = nameWords(own);
  const [names, numbers] = [words.filter((each) => !isNumeric(each)), words.filter(isNumeric)];
  // "Большая" or "Академика" alone is no sign of the street. Of the other words, the last says most.
  const telling = names.filter((each) => !isDistinguishing(each) && !isIn('titles', each));
  const main = telling.length > 0 ? telling.toReversed() : names;
  // A comma may stand inside "МКАД, 41 км" and "Чиланзар, 9 квартал".
  const isQuarter = ({ kind, after }: Token) => kind === 'microdistrict' && !after?.role;
  const isSpread = numbers[0] && (own.some(({ value }) => value === 'километр') || tokens.some(isQuarter));
  const isOwnArea = own.some(({ value }) => AREA_MARKERS.get(value) === 'district');
  const isDistrict = ({ role, after }: Token) => role === 'district' && !isNumeric(after) && !isOwnArea;
  // A marked town is no road, unless its marker may be an initial or the road's own: "С. Разина", "ул. Города Волос".
  const isSure = ({ before }: Token) =>
    hasStreetKind ? tokens.some(({ role }) => role === 'street') : hasCapitals && !before?.isCapital;
  const isTown = (it: Token) => it.role === 'town' && own.some(isRoadKind) && isSure(it);
  const isArea = (it: Token) => isDistrict(it) || isTown(it) || it.role === 'region';
  const isMark = (it: Token) => it.type === 'sign' || (isLetter(it) && !it.before?.kind && !it.after?.kind);
  const candidates = free.filter((it) => !isArea(it) && it.role !== 'landmark' && !isMark(it));
  // A quarter bears the name of its district: "Юнусабадский район, 8 квартал" is Юнусабад-8.
  const isNameless = isSpread && !own.some(isRoadKind) && !free.some(({ role }) => role === 'microdistrict');
  const district = isNameless && free.find((it) => isDistrict(it) && main[0] && shareRoot(main[0], it));
  let [best, bestScore]: [Pair[], number] = [[], 0];
  for (const part of isSpread ? [candidates] : word.inParts(candidates)) {
    const pairs = pairWords([...main, ...names.filter((each) => !main.includes(each))], part, MISSPELT);
    if (district && main[0] && !pairs[0]) pairs.push({ own: main[0], typed: district, likeness: SAME });
    const name = pairs.find((pair) => main.includes(pair.own));
    if (!name && main.length > 0) continue;
    for (const number of numbers) pairs.push(...findNumber(search, part, number, name?.typed));
    // A kind or a number beside it outweighs a better spelling elsewhere, which may be the town's.
    const hasNumber = [...part, tokens[(part.at(-1)?.index ?? 0) + 1]].some(isNumeric);
    // The street's own kind breaks the tie in "мкр Восток, ул. Восток".
    const hasOwnKind = part.some(({ kind }) => kind && own.some((each) => each.kind === kind));
    const bonus = (hasNumber ? 2.6 : part.some(isKind) ? 2.5 : 0) + (hasOwnKind ? 0.25 : 0);
    const score = pairs.reduce((sum, pair) => sum + pair.likeness, bonus);
    if (pairs.length > 0 && score > bestScore) [best, bestScore] = [pairs, score];
  }
  return best;
}

/** A small letter may be "и" or a marker, and one after a number is the number's. */
function isInitial(token: Token): boolean {
  const isOther = token.value === 'и' ? !token.isDotted : !token.isCapital && AREA_MARKERS.has(token.value);
  return isLetter(token) && !isOther && token !== letterOn(past(token, 'before'));
}

/** As in "2-я улица Лазо", "Бронная ул. М." and "Большой проспект Петроградской стороны". */
function mayStandPastKind({ missing }: StreetInText, token: Token, side: Side): boolean {
  if (isDistinguishing(token) || /^[бмbm]$/.test(token.value) || letterOn(past(token, 'before'))) return true;
  return side === 'after' && [token, ...missing].some((own) => isLetter(own) && startsWith(token, own));
}

/** Walks outwards from the name, over the words that belong to it, up to its kind. Gives the last one's index. */
function widen({ used, numbers }: Search, street: StreetInText, edge: Token, side: Side): number {
  let [last, isPastKind] = [edge, false];
  // These belong to the name only if its kind stands beyond them.
  const pending: Token[] = [];
  for (let token = edge[side]; token && !used.has(token) && !numbers.taken.has(token); token = token[side]) {
    const [isLeading, before = edge] = [token.type === 'number' && side === 'before', past(token, 'before')];
    // The number of "школа 57 Ленина 5" is another name's, and so is the kind of "мкр Северный Ленина 5".
    const isOthers = isWord(before) ? !used.has(before) : isPastKind && before.kind === 'microdistrict';
    if (isLeading && isOthers && !isIn('counted', token.after)) break;
    if (token.kind === 'microdistrict' && (pending[0] || isPastKind)) break;
    if (/^(?:region|district|landmark)/.test(token.role ?? '')) break;
    if (isPastKind && !token.kind && token.value !== 'no' && !mayStandPastKind(street, token, side)) break;
    if (token.kind || isLeading) street.extra.push(...pending.splice(0));
    if (token.kind) street.kinds.push(token);
    const startsOtherName = side === 'after' && token.type !== 'number' && isWord(token.after);
    const isJoined = isIn('titles', token) || word.isHyphen(side === 'after' ? token.before : token.after);
    const isBound = isInitial(token) || isJoined || (isDistinguishing(token) && !startsOtherName);
    if (isBound && !pending[0] && (isNaming(token) || isInitial(token))) street.extra.push(token);
    else if (isNaming(token)) pending.push(token);
    [last, isPastKind] = [token, isPastKind || isKind(token)];
  }
  street.touching.push(...pending);
  return last.index;
}

/** Pairs short forms with whole words, whichever side has them: "Б." with Большая, "Антона" with "А.", "ПС" with "П.С.". */
function pairShortForms(street: StreetInText): void {
  const isShortFor = (short: Token, long: Token) =>
    !isNumeric(long) && (short.isDotted || short.value.length <= 4) && startsWith(long, short);
  const initials = street.missing.filter(isLetter).map(({ value }) => value);
  const typedWords = [...street.extra, ...street.touching].sort(word.byPosition);
  for (const own of street.missing) {
    const typed =
      unpaired(typedWords, street.pairs).find((each) => isShortFor(each, own) || isShortFor(own, each)) ??
      typedWords.find(({ value }) => isLetter(own) && value === initials.join(''));
    if (typed) street.pairs.push({ own, typed, likeness: SAME });
  }
  for (const side of ['missing', 'extra', 'touching'] as const)
    street[side] = unpaired(street[side], street.pairs);
}

/** The house of the street that stands at `from` to `to`. Of several numbers, only those beside it can be that. */
function houseOn(search: Search, street: StreetInText, from: number, to: number): House | undefined {
  const [{ tokens }, { used }] = [search.typed, search];
  const isOpen = (it?: Token) => it && isNaming(it) && !used.has(it) && it.role !== 'district';
  const houses = search.numbers.houses.filter(({ number }) => !used.has(number));
  const next = Math.min(...houses.map(({ first }) => first.index).filter((index) => index > to));
  const isRoad = street.kinds.some(isRoadKind) || street.words.some(({ value }) => value === 'километр');
  // In "МКАД ул. Лесная, 3" the kind is the next name's.
  const following = isKind(tokens[to]) ? tokens[to]?.after : undefined;
  const isWholeRoad = isRoad && (!isOpen(following) || isIn('venues', following));
  return houses.find((house) => {
    const { first, last, isMarked } = house;
    // "Лесная улица, ТЦ Драйв, дом 3" has words between the two. Another street may not stand there.
    const mayBeApart = isWholeRoad && (isMarked || house.parts.has('lead') || !(first.before ?? last.after));
    const isInTheWay = (it: Token) =>
      it.kind ? isRoadKind(it) || !isRoad : isOpen(it) && !mayBeApart && it.role !== 'venue';
    if (last.index >= from) return first.index === next && !tokens.slice(to + 1, next).some(isInTheWay);
    // "7 Tverskaya St". The house must not follow a name of its own, as in "Аль-Фараби 105 — Ходжанова".
    if (last.index < from - 4 || tokens.slice(last.index + 1, from).some(isOpen)) return false;
    if (isMarked && !isRoad && tokens.slice(0, first.index).some(isKind)) return false;
    if (!first.before && last.part === tokens[from]?.part) return true;
    const previous = street.kinds[0] ? first.before : tokens[first.index - 1];
    return !isRoadKind(kindBefore(tokens, house)) && (isMarked || !isWord(previous) || !isOpen(previous));
  });
}

/** Reads what stands round the street's words, and uses it up: its kind, further words of its name, and the house. */
export function readStreet(search: Search, pairs: Pair[]): StreetInText | undefined {
  const { typed, address, used } = search;
  const [first, last] = [typedIn(pairs)[0], typedIn(pairs).at(-1)];
  if (!first || !last || !address) return undefined;
  const inside = typed.tokens.slice(first.index, last.index).filter((token) => !used.has(token));
  const [words, kinds] = [nameWords(address.tokens), inside.filter(isKind)];
  const missing = unpaired([...words, ...address.tokens.filter(isInitial)], pairs);
  const extra = inside.filter((token) => isNaming(token) || isInitial(token));
  const street: StreetInText = { pairs, words, missing, extra, kinds, touching: [] };
  const [from, to] = [widen(search, street, first, 'before'), widen(search, street, last, 'after')];
  street.house = houseOn(search, street, from, to);
  pairShortForms(street);
  use(search, typed.tokens.slice(from, to + 1).concat(street.house?.tokens ?? []));
  for (const token of street.touching) used.delete(token);
  return street;
}
