import type { House } from './house.ts';
import { readSuffix } from './house-suffix.ts';
import { isNumeric, neighbour, type Token, touches } from './tokens.ts';
import {
  AFTER_NAME_NUMBER,
  BEFORE_NAME_NUMBER,
  HOUSE_MARKERS,
  HOUSE_PARTS,
  INSIGNIFICANT,
  isDistrictKind,
  NUMBER_SIGNS,
  STREET_KINDS,
} from './vocabulary.ts';

/** A house and the tokens that spell it, from `start` up to `end`. */
export interface HouseSpan {
  house: House;
  start: number;
  end: number;
}

/** How plainly a number is a house, weakest first. */
const RANK = { block: 0, afterWords: 1, beforeWords: 2, inStreetOrAlone: 3, marked: 4 };

const wordOf = (token: Token | undefined): string => token?.value ?? '';
const kindOf = (token: Token | undefined): string | undefined => STREET_KINDS.get(wordOf(token));

function isName(token: Token | undefined): boolean {
  return token?.type === 'word' && !HOUSE_MARKERS.has(token.value) && !INSIGNIFICANT.has(token.value);
}

/** Whether the number at `i`, `length` tokens long, is part of a name. */
function isInName(tokens: Token[], i: number, length: number): boolean {
  const at = (offset: number) => neighbour(tokens, i, offset);
  const lead = NUMBER_SIGNS.has(wordOf(at(-1))) ? -2 : -1;
  const [before, beforeThat] = [at(lead), at(lead - 1)];
  const after = wordOf(at(1)) === '-' && length === 1 ? at(2) : at(length);

  const isHyphenated = wordOf(before) === '-' && beforeThat?.type === 'word' && touches(beforeThat, before);
  if (isHyphenated || BEFORE_NAME_NUMBER.has(wordOf(before)) || AFTER_NAME_NUMBER.has(wordOf(after)))
    return true;
  // Astana's "улица Е 10".
  if (before?.type === 'word' && before.value.length === 1 && kindOf(beforeThat) && !at(lead - 2))
    return !HOUSE_MARKERS.has(before.value) && !HOUSE_PARTS.has(before.value);
  // "Street 12" and "12 мкр" have no other name, unlike "Tverskaya Street 12" and "12 улица Ленина".
  const [next, afterNext] = [at(length + 1), at(length + 2)];
  const isNameNext =
    isName(next) || (next?.type === 'ordinal' ? isName(afterNext) : AFTER_NAME_NUMBER.has(wordOf(afterNext)));
  if (!kindOf(before)) return kindOf(after) !== undefined && !isNameNext;
  if (isNumeric(beforeThat)) return false;
  // Only an adjective names a district from the left: "Северный мкр 5", but "Алматы мкр 5".
  return isDistrictKind(kindOf(before))
    ? !/(?:[иыо]й|[iyo]y)$/.test(wordOf(beforeThat))
    : !isName(beforeThat);
}

/** Widens a span over its "д. №", or over the "үй" that Kazakh puts last. Undefined when it has no marker. */
function withMarker(tokens: Token[], span: HouseSpan): HouseSpan | undefined {
  const before = NUMBER_SIGNS.has(wordOf(neighbour(tokens, span.start, -1))) ? -2 : -1;
  if (HOUSE_MARKERS.has(wordOf(neighbour(tokens, span.start, before))))
    return { ...span, start: span.start + before };
  const last = span.end - 1;
  const after = wordOf(neighbour(tokens, last, 1)) === '-' ? 2 : 1;
  const isMarked = /^(?:уйи?|uy)$/.test(wordOf(neighbour(tokens, last, after)));
  return isMarked && !isNumeric(neighbour(tokens, last, after + 1))
    ? { ...span, end: span.end + after }
    : undefined;
}

function rankUnmarked(tokens: Token[], { start, end }: HouseSpan, isInStreet: boolean): number {
  const before = neighbour(tokens, start, -1);
  if (HOUSE_PARTS.has(wordOf(before)) && !kindOf(before)) return RANK.block;
  if (isInStreet || (!before && !neighbour(tokens, end - 1, 1))) return RANK.inStreetOrAlone;
  return before ? RANK.afterWords : RANK.beforeWords;
}

export function findHouse(tokens: Token[]): HouseSpan | undefined {
  const streetParts = new Set(
    tokens.filter((t) => kindOf(t) && !isDistrictKind(kindOf(t))).map((t) => t.part),
  );
  let best: { span: HouseSpan; rank: number; part: number } | undefined;
  for (let i = 0; i < tokens.length; i++) {
    const { type, value, part } = tokens[i] as Token;
    if (type !== 'number') continue;
    const { suffix, hasMainLetter, end } = readSuffix(tokens, i + 1);
    const bare = { house: { number: value, suffix, hasMainLetter }, start: i, end };
    const marked = withMarker(tokens, bare);
    if (!marked && isInName(tokens, i, end - i)) {
      // "Street 12, Building 5": what looked like a block of the name's number is the house.
      const next = tokens.slice(i, end).findIndex((token) => HOUSE_MARKERS.has(token.value));
      i = next > 0 ? i + next : end - 1;
      continue;
    }
    const rank = marked ? RANK.marked : rankUnmarked(tokens, bare, streetParts.has(part));
    // Of equals the later wins ("Самал 2 33"), except after a sure house ("Тверская, 7, 12" ends in a flat).
    const winsTie = rank < RANK.inStreetOrAlone || (!marked && part === best?.part);
    if (!best || rank > best.rank || (rank === best.rank && winsTie))
      best = { span: marked ?? bare, rank, part };
    i = end - 1;
  }
  return best?.span;
}
