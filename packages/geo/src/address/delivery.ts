import { isNumeric, neighbour, type Token, touches } from './tokens.ts';
import {
  AFTER_HOUSE_MARKERS,
  FLAT_MARKERS,
  HOUSE_MARKERS,
  LEVEL_MARKERS,
  NUMBER_SIGNS,
} from './vocabulary.ts';

const PHONE =
  /(?:(?:тел(?:ефон)?|tel|phone)[.: ]{0,2})?(?:\+\d(?:[ ()-]{0,2}\d){9,12}|(?<!\d)8[ (-]{0,2}[3-9]\d\d[ )-]{0,2}\d{3}(?:[ -]?\d\d){2})(?!\d)/giu;
/** The municipality within a city, as legal addresses name it. */
const MUNICIPALITY = /вн\. ?тер\. ?г\.[^,]*,/giu;

/** Takes out the details that span several words and numbers. */
export const withoutLongDetails = (text: string): string => text.replace(PHONE, '').replace(MUNICIPALITY, '');

/** The index after a number such as `12`, `12а` or `4-Н`. */
function endOfNumber(tokens: Token[], index: number): number {
  let end = index + 1;
  const continues = (token?: Token) => token?.type !== 'word' || token.value.length === 1;
  while (touches(tokens[end - 1], tokens[end]) && continues(tokens[end])) end++;
  return end;
}

/** The index after the postcode, flat, office, floor or entrance that starts at `i`, if one does. */
function endOfDetail(tokens: Token[], i: number, text: string, followsNumber: boolean): number | undefined {
  const token = tokens[i] as Token;
  const previous = neighbour(tokens, i, -1);
  const next = neighbour(tokens, i, 1);
  const needsHouse = AFTER_HOUSE_MARKERS.has(token.value);
  if (needsHouse || FLAT_MARKERS.has(token.value) || LEVEL_MARKERS.has(token.value)) {
    const at = NUMBER_SIGNS.has(next?.value ?? '') ? 2 : 1;
    const mayBeName = needsHouse && !followsNumber;
    return isNumeric(neighbour(tokens, i, at)) && !mayBeName ? endOfNumber(tokens, i + at) : undefined;
  }
  if (isNumeric(token)) {
    const level = next?.value === '-' ? 2 : 1;
    const levelHasOwnNumber = isNumeric(neighbour(tokens, i, level + 1));
    const isLevel = token.type === 'ordinal' || (followsNumber && (!previous || !levelHasOwnNumber));
    if (isLevel && LEVEL_MARKERS.has(neighbour(tokens, i, level)?.value ?? '')) return i + level + 1;
    const digits = token.end - token.start;
    const isMarked = HOUSE_MARKERS.has(previous?.value ?? '') || NUMBER_SIGNS.has(previous?.value ?? '');
    return (digits === 5 || digits === 6) && !isMarked && !touches(token, next) ? i + 1 : undefined;
  }
  // Kazakhstan's postcodes look like A15E3B7.
  const isPostcode =
    token.value.length === 1 && /^[A-Z]\d\d[A-Z]\d[A-Z]\d\b/.test(text.slice(token.start, token.start + 8));
  return isPostcode ? i + 6 : undefined;
}

/** Takes out what helps a courier but confuses a geocoder. */
export function withoutDeliveryDetails(tokens: Token[], text: string): { kept: Token[]; query: string } {
  const kept: Token[] = [];
  const pieces: string[] = [];
  let from = 0;
  let followsNumber = false;
  for (let i = 0; i < tokens.length; ) {
    const token = tokens[i] as Token;
    const end = endOfDetail(tokens, i, text, followsNumber);
    if (end === undefined) {
      kept.push(token);
      followsNumber ||= token.type === 'number';
    } else {
      pieces.push(text.slice(from, token.start));
      from = (tokens[end - 1] ?? token).end;
      if (text[from] === '.') from++;
    }
    i = end ?? i + 1;
  }
  if (pieces.length === 0) return { kept, query: text.trim().replace(/\s*,$/, '') };
  const rest = [...pieces, text.slice(from)].join(' ').replace(/\s+/g, ' ');
  const parts = rest.replace(/ ?\( \)/g, '').split(/[,;،؛]/);
  return {
    kept,
    query:
      parts
        .map((part) => part.trim())
        .filter(Boolean)
        .join(', ') || text.trim(),
  };
}
