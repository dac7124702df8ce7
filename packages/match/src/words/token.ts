import type { Word } from './compare.ts';
import { isIn } from './vocabulary.ts';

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
  isCapital: boolean;
  /** Its neighbours in its part. */
  before?: Token;
  after?: Token;
  /** Which kind of street it marks. */
  kind?: string;
  /** What a marker makes it: a `region`, `district`, `town`, `microdistrict`, `street`, `venue` or `landmark`. */
  role?: string;
}

export const isWord = (token?: Token): boolean => token?.type === 'word';
export const isKind = (token?: Token): boolean => token?.type === 'kind';
export const isLetter = (token?: Token): boolean => token?.type === 'letter';
export const isNumeric = (token?: Token): boolean => token?.type === 'number' || token?.type === 'ordinal';
export const isNaming = (token: Token): boolean => isWord(token) || isNumeric(token);
export const isDistinguishing = (token: Token): boolean => isNumeric(token) || isIn('distinguishing', token);
export const isVenue = (token: Token): boolean => isIn('venues', token);
export const isRoadKind = (token?: Token): boolean => (token?.kind ?? 'microdistrict') !== 'microdistrict';
export const isHyphen = (token?: Token): boolean => token?.value === '-' && token.isAttached;
export const byPosition = (a: Token, b: Token): number => a.index - b.index;
export const quote = (tokens: readonly Token[]): string =>
  `"${[...new Set(tokens.toSorted(byPosition).map(({ text }) => text))].join(' ')}"`;

export type Side = 'before' | 'after';

/** The token on that side, past a hyphen or a number sign. */
export const past = (token: Token | undefined, side: Side): Token | undefined =>
  token?.[side]?.value === '-' || isIn('numberSigns', token?.[side]) ? token?.[side]?.[side] : token?.[side];

/** The letter that goes with the number of a name, as in "Аксай-1А" and "3 Б мкр". */
export function letterOn(number?: Token): Token | undefined {
  const next = isNumeric(number) ? past(number, 'after') : undefined;
  if (!next || !isLetter(next) || next.isAttached) return isLetter(next) ? next : undefined;
  const isBeforeHouse = /^[АБВAB]$/.test(next.text) && !isWord(next.after);
  return !next.isDotted && (!next.after || next.after.kind || isBeforeHouse) ? next : undefined;
}

/** The first kind from `token` outwards, within a name's length and with no number between. */
export function kindFrom(token: Token | undefined, side: Side, reach = 7): Token | undefined {
  if (!token || reach === 0 || token.type === 'number' || token.role === 'landmark') return undefined;
  return token.kind ? token : kindFrom(token[side], side, reach - 1);
}

export function inParts(tokens: Token[]): Token[][] {
  const parts: Token[][] = [];
  for (const token of tokens) {
    if (parts.at(-1)?.[0]?.part !== token.part) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}
