import { foldWord } from './fold.ts';
import { INSIGNIFICANT, ORDINAL_ENDINGS, STREET_KINDS } from './vocabulary.ts';

export interface Token {
  type: 'number' | 'ordinal' | 'word' | 'sign';
  /** Folded. */
  value: string;
  /** Offsets in the text as typed. */
  start: number;
  end: number;
  /** Which comma-separated part it is in. */
  part: number;
}

/** A slash with spaces round it separates the two addresses of a corner building. */
const PIECE =
  /([,;،؛\n]| \/ (?![\d]{1,4}(?![\d-])))|([\d٠-٩۰-۹]+)|(\p{L}[\p{L}\p{M}]*(?:['’`][\p{L}\p{M}]+)*)|[/\\№#‐-―-]/gu;

export function touches(a: Token | undefined, b: Token | undefined): boolean {
  return a !== undefined && a.end === b?.start;
}

/** The token `offset` places from `index`, if it is in the same part. */
export function neighbour(tokens: Token[], index: number, offset: number): Token | undefined {
  const token = tokens[index + offset];
  return token?.part === tokens[index]?.part ? token : undefined;
}

export function isNumeric(token: Token | undefined): boolean {
  return token?.type === 'number' || token?.type === 'ordinal';
}

/** Makes one token of `пр-т` and of `2-я`, and tells how many tokens that took. */
function join(tokens: Token[], i: number): [Token, number] {
  const first = tokens[i] as Token;
  const hasHyphen = tokens[i + 1]?.value === '-' && touches(first, tokens[i + 1]);
  const at = i + (hasHyphen ? 2 : 1);
  const last = tokens[at];
  if (last?.type !== 'word' || !touches(tokens[at - 1], last)) return [first, 1];
  const compound = `${first.value}-${last.value}`;
  if (STREET_KINDS.has(compound) || INSIGNIFICANT.has(compound)) {
    return [{ ...first, value: compound, end: last.end }, at - i + 1];
  }
  // "7е" is a house and "7st1" a house with a block; "2я Брестская" is a street.
  const after = neighbour(tokens, at, 1);
  const isOrdinal =
    first.type === 'number' &&
    ORDINAL_ENDINGS.has(last.value) &&
    !(touches(last, after) && after?.type === 'number') &&
    (/^(?:..+|[яй])$/.test(last.value) || (hasHyphen && after?.type === 'word'));
  return isOrdinal ? [{ ...first, type: 'ordinal', end: last.end }, at - i + 1] : [first, 1];
}

export function tokenize(text: string): { tokens: Token[]; parts: string[] } {
  const pieces: Token[] = [];
  const parts: string[] = [];
  let partStart = 0;
  // Several times as fast as matchAll, which copies the pattern.
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const { 0: piece, 1: separator, 2: number, 3: word, index: start } = match;
    const end = start + piece.length;
    const part = parts.length;
    if (separator) {
      parts.push(text.slice(partStart, start));
      partStart = end;
    } else if (number)
      pieces.push({ type: 'number', value: foldWord(number).replace(/^0+(?=\d)/, ''), start, end, part });
    else if (word) pieces.push({ type: 'word', value: foldWord(word), start, end, part });
    else
      pieces.push({ type: 'sign', value: piece.replace(/[‐-―]/, '-').replace('\\', '/'), start, end, part });
  }
  parts.push(text.slice(partStart));

  const tokens: Token[] = [];
  for (let i = 0; i < pieces.length; ) {
    const [token, taken] = join(pieces, i);
    tokens.push(token);
    i += taken;
  }
  return { tokens, parts };
}
