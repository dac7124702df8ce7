import { type House, readHouse } from '../house.ts';
import { beside, isNumeric, isRoadKind, type Token } from '../words/token.ts';
import { BLOCKS } from '../words/vocabulary.ts';

/** The words of a street, as far as they bear on its house. */
export interface StreetWords {
  /** The street's own words, and those of its words and initials that the text lacks. */
  words: Token[];
  missing: Token[];
  /** Typed words and initials that belong to the street's name, and that the item lacks. */
  extra: Token[];
  /** Typed words such as "street". */
  kinds: Token[];
}

/** A word that may be another street's name, so that a number beside it is not this street's house. */
const isOtherName = (token: Token | undefined, used: Set<Token>): boolean =>
  token?.type === 'word' && !used.has(token) && token.role !== 'district';

/** The longest house that ends where the street begins. */
function houseBefore(
  tokens: Token[],
  street: StreetWords,
  used: Set<Token>,
  from: number,
): House | undefined {
  for (let i = Math.max(0, from - 8); i < from; i++) {
    const house = readHouse(tokens, i, from);
    if (house?.tokens.length !== from - i || house.tokens.some((token) => used.has(token))) continue;
    const previous = street.kinds.length > 0 ? beside(tokens, tokens[i], -1) : tokens[i - 1];
    return house.isMarked || !(isOtherName(previous, used) || previous?.type === 'kind') ? house : undefined;
  }
  return undefined;
}

/** In "Самал 2, дом 33" and "Аксай 4-11" the first number is part of the street's name. */
function houseAfter(tokens: Token[], street: StreetWords, to: number): House | undefined {
  const first = readHouse(tokens, to + 1);
  if (!first || first.isMarked || first.tokens[0]?.part !== tokens[to]?.part) return first;
  const second = readHouse(tokens, to + 1 + first.tokens.length);
  const isNameNumbered =
    tokens[to]?.value === '-' || street.missing.some(isNumeric) || !street.kinds.every(isRoadKind);
  if (!second || !(second.isMarked || isNameNumbered)) return first;
  street.extra.push(...first.tokens);
  return second;
}

/** "Лесная улица, ТЦ Драйв, дом 3" has words between the two. */
function houseFurtherOn(
  tokens: Token[],
  street: StreetWords,
  used: Set<Token>,
  to: number,
): House | undefined {
  const isRoad = street.kinds.some(isRoadKind) || street.words.some(({ value }) => value === 'километр');
  for (const token of tokens.slice(to + 1)) {
    if (isRoadKind(token) || (isOtherName(token, used) && !isRoad)) return undefined;
    const house = used.has(token) ? undefined : readHouse(tokens, token.index);
    const isAlone = !beside(tokens, token, -1) && !beside(tokens, house?.tokens.at(-1), 1);
    if (house && (house.isMarked || house.parts.has('lead') || isAlone)) return house;
  }
  return undefined;
}

function chooseHouse(tokens: Token[], street: StreetWords, used: Set<Token>, from: number, to: number) {
  const before = houseBefore(tokens, street, used, from);
  if (!before) return houseAfter(tokens, street, to) ?? houseFurtherOn(tokens, street, used, to);
  const after = readHouse(tokens, to + 1);
  const touchesName = before.tokens.at(-1)?.part === tokens[from]?.part;
  // "9 Main Street, 7" is house 9, while "2 Тверская-Ямская, 7" is house 7.
  const isEnglish = touchesName && tokens[to]?.type === 'kind' && /^[a-z]/.test(tokens[to].value);
  if (!after || isEnglish || (before.isMarked && !after.isMarked)) return before;
  if (touchesName) street.extra.push(...before.tokens);
  return houseAfter(tokens, street, to);
}

/** Finds the house of the street that stands at `from` to `to`, and uses it up. */
export function findHouse(
  tokens: Token[],
  street: StreetWords,
  used: Set<Token>,
  from: number,
  to: number,
): House | undefined {
  const house = chooseHouse(tokens, street, used, from, to);
  if (!house) return undefined;
  for (const token of house.tokens) used.add(token);
  // A block may stand apart from its house: "дом 3, ТЦ Драйв, корпус 1".
  for (const token of tokens) {
    const name = token.value.length > 2 && !used.has(token) && BLOCKS.get(token.value);
    const block = name && readHouse(tokens, token.index);
    if (!block) continue;
    if (!house.parts.has(name)) house.parts.set(name, block.number);
    house.tokens.push(...block.tokens);
    for (const each of block.tokens) used.add(each);
  }
  return house;
}
