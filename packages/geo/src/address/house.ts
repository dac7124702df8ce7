import { CYRILLIC_LOOK_ALIKES, letterMap } from './fold.ts';
import { isNumeric, neighbour, type Token, touches } from './tokens.ts';
import {
  AFTER_NAME_NUMBER,
  HOUSE_MARKERS,
  HOUSE_PARTS,
  INSIGNIFICANT,
  LETTER_MARKERS,
  NUMBER_SIGNS,
  STREET_KINDS,
} from './vocabulary.ts';

export interface House {
  number: string;
  /** Letter, fraction and blocks, in that order and one spelling: `а`, `/73`, `к2с1`. */
  suffix: string;
}

/** A house and the tokens that spell it, from `start` up to `end`. */
export interface HouseSpan {
  house: House;
  start: number;
  end: number;
  isMarked: boolean;
}

const TRANSLITERATED = letterMap('abvgdejziklmnoprstufhc', 'абвгдежзиклмнопрстуфхц');

const isLetter = (token: Token | undefined): token is Token =>
  token?.type === 'word' && token.value.length === 1;

/** In "7 г. Москва" and "7 Б. Ордынка" the letter belongs to what follows. */
function isHouseLetter(tokens: Token[], i: number): boolean {
  if (!isLetter(tokens[i]) || !neighbour(tokens, i, -1)) return false;
  const next = neighbour(tokens, i, 1);
  if (touches(tokens[i - 1], tokens[i]) || next?.type !== 'word' || HOUSE_PARTS.has(next.value)) return true;
  return /[аa]/.test(tokens[i].value);
}

function readSuffix(tokens: Token[], from: number): { suffix: string; end: number } {
  let letter = '';
  let fraction = '';
  const blocks: string[] = [];
  let i = from;
  while (tokens[i]) {
    const { value } = tokens[i] as Token;
    const next = neighbour(tokens, i, 1);
    const block = HOUSE_PARTS.get(value);
    const isJoiner = value === '/' || (value === '-' && touches(tokens[i - 1], tokens[i]));
    if (block && (next?.type === 'number' || (value.length > 2 && isLetter(next)))) {
      blocks.push(block + next.value);
      i += 2;
    } else if ((LETTER_MARKERS.has(value) || isJoiner) && isLetter(next)) {
      letter += next.value;
      i += 2;
    } else if (isJoiner && next?.type === 'number') {
      fraction += value + next.value;
      i += 2;
    } else if (!letter && isHouseLetter(tokens, i)) {
      letter = value;
      i += 1;
    } else if (/^[а-яa-z][кk]$/.test(value) && touches(tokens[i - 1], tokens[i]) && next?.type === 'number') {
      // 7Ак2
      letter = value.charAt(0);
      blocks.push(`к${next.value}`);
      i += 2;
    } else break;
  }
  return { suffix: letter + fraction + blocks.sort().join(''), end: i };
}

/** Whether the number at `i` names a street or district instead of a house. */
function isInName(tokens: Token[], i: number, end: number): boolean {
  const at = (offset: number) => neighbour(tokens, i, offset);
  const isKind = (token?: Token) => STREET_KINDS.has(token?.value ?? '');
  const isName = (token?: Token) =>
    isNumeric(token) ||
    (token?.type === 'word' && !HOUSE_MARKERS.has(token.value) && !INSIGNIFICANT.has(token.value));
  const isDistrict = (token?: Token) =>
    ['microdistrict', 'quarter'].includes(STREET_KINDS.get(token?.value ?? '') ?? '');
  const length = end - i;
  const after = at(1)?.value === '-' && length === 1 ? at(2) : at(length);

  const isHyphenated = at(-1)?.value === '-' && at(-2)?.type === 'word' && touches(at(-2), at(-1));
  if (isHyphenated || AFTER_NAME_NUMBER.has(after?.value ?? '')) return true;
  // "Street 12" and "12 мкр" have no other name, unlike "Tverskaya Street 12" and "12 улица Ленина".
  if (isKind(at(-1)) && !isName(at(-2))) return true;
  if (isDistrict(at(-1)) && isNumeric(at(1))) return true;
  const isNamedAfter = at(length + 1)?.type === 'word' && isName(at(length + 1));
  return isKind(after) && !isNamedAfter && !isKind(at(-1));
}

/** The house is the number marked as one, or else the last that is not part of a name. */
export function findHouse(tokens: Token[]): HouseSpan | undefined {
  let best: HouseSpan | undefined;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i] as Token;
    if (token.type !== 'number') continue;
    const hasSign = NUMBER_SIGNS.has(neighbour(tokens, i, -1)?.value ?? '');
    const markerAt = hasSign ? -2 : -1;
    const isMarkedBefore = HOUSE_MARKERS.has(neighbour(tokens, i, markerAt)?.value ?? '');
    const { suffix, end } = readSuffix(tokens, i + 1);
    // Kazakh puts the marker last: "10 үй", "10-үй".
    const markerAfter = tokens[end]?.value === '-' ? end + 1 : end;
    const isMarkedAfter =
      /^(?:уйи?|uy)$/.test(neighbour(tokens, i, markerAfter - i)?.value ?? '') &&
      !isNumeric(neighbour(tokens, markerAfter, 1));
    const isMarked = isMarkedBefore || isMarkedAfter;
    // Without a house before it, "корпус 2" is a block of something named.
    const isBlock =
      HOUSE_PARTS.has(neighbour(tokens, i, -1)?.value ?? '') && !STREET_KINDS.has(tokens[i - 1]?.value ?? '');
    if (isMarked ? !best?.isMarked : !best?.isMarked && !isInName(tokens, i, end) && !(isBlock && best)) {
      const start = i - Number(hasSign) - Number(isMarkedBefore);
      best = {
        house: { number: token.value, suffix },
        start,
        end: isMarkedAfter ? markerAfter + 1 : end,
        isMarked,
      };
    }
    i = end - 1;
  }
  return best;
}

function isSameLetter(a: string, b: string): boolean {
  const reads = (latin: string, cyrillic: string) =>
    TRANSLITERATED.get(latin) === cyrillic || CYRILLIC_LOOK_ALIKES.get(latin) === cyrillic;
  return a === b || reads(a, b) || reads(b, a);
}

/** `variant` is the same number with another or a missing block, letter or fraction. */
export function compareHouses(asked: House, found: House): 'same' | 'variant' | 'different' {
  if (asked.number !== found.number) return 'different';
  const isSame =
    asked.suffix.length === found.suffix.length &&
    [...asked.suffix].every((letter, i) => isSameLetter(letter, found.suffix.charAt(i)));
  return isSame ? 'same' : 'variant';
}
