import type { Word } from './compare.ts';
import { DISTINGUISHING, STREET_KINDS } from './vocabulary.ts';

export interface Token extends Word {
  /** A `kind` is a word such as "street". A `filler` names nothing. */
  type: 'word' | 'letter' | 'number' | 'ordinal' | 'kind' | 'filler' | 'sign';
  /** As typed. */
  text: string;
  /** Its place among the tokens, its offset in the text, and which comma-separated part it is in. */
  index: number;
  start: number;
  part: number;
  /** No space stands before it. */
  isAttached: boolean;
  /** `region`, `district` or `town`, where a marker says so: "область" makes "Тверская" a region. */
  role?: string;
}

export const isCapital = ({ text }: Token): boolean => text[0] !== text[0]?.toLowerCase();
export const isLetter = ({ type }: Token): boolean => type === 'letter';
export const isNumeric = (token?: Token): boolean => token?.type === 'number' || token?.type === 'ordinal';
export const isNaming = (token: Token): boolean => token.type === 'word' || isNumeric(token);
export const isDistinguishing = (token: Token): boolean =>
  isNumeric(token) || DISTINGUISHING.has(token.value);
export const kindOf = (token?: Token): string | undefined =>
  token?.type === 'kind' ? STREET_KINDS.get(token.value) : undefined;
export const isRoadKind = (token?: Token): boolean =>
  token?.type === 'kind' && kindOf(token) !== 'microdistrict';
export const byPosition = (a: Token, b: Token): number => a.index - b.index;
export const quote = (tokens: readonly Token[]): string =>
  `"${[...new Set(tokens.toSorted(byPosition).map(({ text }) => text))].join(' ')}"`;

/** The token `offset` places from `token`, if it is in the same part. */
export function beside(tokens: Token[], token: Token | undefined, offset: number): Token | undefined {
  const other = token && tokens[token.index + offset];
  return other?.part === token?.part ? other : undefined;
}

export function isHyphenated(tokens: Token[], token: Token, side: number): boolean {
  const sign = beside(tokens, token, side);
  return sign?.value === '-' && sign.isAttached;
}

export function inParts(tokens: Token[]): Token[][] {
  const parts: Token[][] = [];
  for (const token of tokens) {
    if (parts.at(-1)?.[0]?.part !== token.part) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}
