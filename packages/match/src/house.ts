import { LOOK_ALIKES, romanise } from './words/fold.ts';
import { beside, isCapital, isHyphenated, type Token } from './words/token.ts';
import { BLOCKS, HOUSE_MARKERS, NUMBER_SIGNS } from './words/vocabulary.ts';

export interface House {
  number: string;
  /**
   * What goes with the number, by its name: `letter`, `fraction`, `block`, `block letter` and so on.
   * Where the house is only a block, as in "Зеленоград, корпус 1144", `lead` says so.
   */
  parts: Map<string, string>;
  /** It has a word such as "дом". */
  isMarked: boolean;
  tokens: Token[];
}

/** "дом № 12/3 А, корпус 1 Б, строение 4, литера В" has 14. */
const MAX_TOKENS = 16;

/** In "7 г. Москва", "7 Б. Ордынка", "7 Ю-Сахалинск" and "7 в Москве" the letter belongs to what follows. */
function isHouseLetter(tokens: Token[], token: Token): boolean {
  if (token.type !== 'letter' && token.value !== 'zh') return false;
  const next = beside(tokens, token, 1);
  if (!beside(tokens, token, -1)) return !next && !token.isDotted && /[абвab]/.test(token.value);
  if (token.isAttached || !next || BLOCKS.has(next.value) || /^[аa]$/.test(token.value)) return true;
  if (token.isDotted || (isHyphenated(tokens, token, 1) && beside(tokens, token, 2)?.type === 'word'))
    return false;
  return !/^[гg]$/.test(token.value) && (isCapital(token) || !/[вусиокv]/.test(token.value));
}

/** Reads what follows the number into `parts`, and gives the index of the first token that is not the house's. */
function readParts(tokens: Token[], number: Token, to: number, parts: House['parts']): number {
  let letter = 'letter';
  let i = number.index + 1;
  for (let token = tokens[i]; token && i < to; token = tokens[++i]) {
    const skip = NUMBER_SIGNS.has(beside(tokens, token, 1)?.value ?? '') ? 2 : 1;
    const next = beside(tokens, token, skip);
    const isNumbered = next?.type === 'number';
    // A letter may be run together with a marker, as in 7Ак2.
    const [, own, marker = ''] = (token.isAttached && isNumbered && /^(.)([кс]|ст)$/.exec(token.value)) || [];
    const block = BLOCKS.get(token.value) ?? BLOCKS.get(marker);
    const isLettered = next?.type === 'letter' && (token.value.length > 2 || next.isAttached);
    const isJoiner = token.value === '/' || token.value === '-';
    if (next && block && (isNumbered || isLettered)) {
      if (own) parts.set(letter, own);
      parts.set(block, next.value);
      letter = `${block} letter`;
      i += skip;
    } else if (isJoiner && isNumbered) {
      // 15-17 is one long house, while 15-82 is a house and a flat.
      const step = Number(next.value) - Number(number.value);
      const name = token.value === '/' || (step > 0 && step <= 6) ? 'fraction' : 'flat';
      parts.set(name, (parts.get(name)?.concat('/') ?? '') + next.value);
      i += skip;
    } else if (!parts.has(letter) && isHouseLetter(tokens, token)) parts.set(letter, token.value);
    else if (token.type === 'number' && token.isAttached) parts.set(letter, parts.get(letter) + token.value);
    else if (!isJoiner || !next || !(next.type === 'letter' || BLOCKS.has(next.value))) break;
  }
  return i;
}

/** Reads the house that starts at `from`, if one does, from the tokens before `to`. */
export function readHouse(tokens: Token[], from: number, to = from + MAX_TOKENS): House | undefined {
  const skipping = (words: Set<string>, i: number): number =>
    i < to && words.has(tokens[i]?.value ?? '') ? skipping(words, i + 1) : i;
  const start = skipping(HOUSE_MARKERS, from);
  const head = tokens[start];
  const lead = head && head.type !== 'kind' && beside(tokens, head, 1) ? BLOCKS.get(head.value) : undefined;
  const number = tokens[skipping(NUMBER_SIGNS, lead ? start + 1 : start)];
  if (number?.type !== 'number' || number.index >= to || isKilometre(tokens, number)) return undefined;
  const parts = new Map(lead ? [['lead', lead]] : []);
  const end = readParts(tokens, number, to, parts);
  // Kazakh and Uzbek put the marker last.
  const isMarkedLast = /^(?:уйи?|uy|гимараты?)$/.test(
    tokens[tokens[end]?.value === '-' ? end + 1 : end]?.value ?? '',
  );
  return {
    number: number.value,
    parts,
    isMarked: start > from || isMarkedLast,
    tokens: tokens.slice(from, end),
  };
}

export const isKilometre = (tokens: Token[], number: Token): boolean =>
  beside(tokens, number, 1)?.value === 'километр';

/** A Latin letter may stand for the Cyrillic one that it sounds like or looks like. */
const isSamePart = (a: string, b: string): boolean =>
  romanise(a) === romanise(b) || LOOK_ALIKES.get(a) === b || LOOK_ALIKES.get(b) === a;

/** "33 к1 лит А" is also written 33а к1 and 33 к1а, "15-1" may be 15/1, and "блок 2" may be к2. */
const OTHER_NAMES: Record<string, RegExp> = { litera: /letter$/, flat: /^fraction$/, section: /^block$/ };

/** The house's parts, under the other's names where they have two. */
function partsLike(house: House, other: House): Map<string, string> {
  const lacking = [...other.parts.keys()].filter((name) => !house.parts.has(name));
  const renamed = (name: string): string | undefined => lacking.find((own) => OTHER_NAMES[name]?.test(own));
  return new Map([...house.parts].map(([name, value]) => [renamed(name) ?? name, value]));
}

/** A `variant` has another letter, or a part that the other lacks. Two blocks or fractions are two houses. */
export function compareHouses(typed: House, found: House): 'same' | 'variant' | 'different' {
  if (typed.number !== found.number) return 'different';
  const [a, b] = [partsLike(typed, found), partsLike(found, typed)];
  let isVariant = false;
  for (const name of new Set([...a.keys(), ...b.keys()])) {
    const [x, y] = [a.get(name), b.get(name)];
    if (x && y && !isSamePart(x, y) && !/lead|letter|litera/.test(name)) return 'different';
    // Litera А is the main building, and is written or left out at will.
    const isOptional =
      name === 'litera' ? isSamePart(x ?? y ?? '', 'а') : !y && /^(?:flat|section)/.test(name);
    isVariant ||= x && y ? !isSamePart(x, y) : !isOptional;
  }
  return isVariant ? 'variant' : 'same';
}
