import { likeness, SAME, type Word } from '../words/compare.ts';
import { beside, isNumeric, type Token } from '../words/tokens.ts';

/** A word of the item, and the typed word that stands for it. */
export interface Pair {
  own: Token;
  typed: Token;
  likeness: number;
}

const joined = (a: Token, b: Token | undefined): Word => ({ value: b ? a.value + b.value : '' });

/**
 * Finds a typed word for each of the item's words: the most alike, and of those the nearest to the pairs so far.
 * One word may stand for two, as Альфабанк does for Альфа-Банк.
 */
export function pairWords(
  own: readonly Token[],
  typed: readonly Token[],
  least: number,
  near?: Token,
): Pair[] {
  const pairs: Pair[] = [];
  const isFree = (token: Token): boolean => !pairs.some((pair) => pair.typed === token || pair.own === token);
  for (const word of own) {
    const anchor = near ?? pairs[0]?.typed;
    let [best, bestScore]: [Pair | undefined, number] = [undefined, 0];
    for (const [i, token] of typed.entries()) {
      const alike = likeness(word, token);
      if (alike < least || !isFree(token)) continue;
      // With nothing to be near, the word before the house number is the street, and its twin the town.
      const distance = anchor ? Math.abs(token.index - anchor.index) : Number(!isNumeric(typed[i + 1]));
      const score = alike + 1 / (2 + distance);
      if (score > bestScore) [best, bestScore] = [{ own: word, typed: token, likeness: alike }, score];
    }
    if (best) pairs.push(best);
  }
  const pairJoined = (
    twos: readonly Token[],
    ones: readonly Token[],
    pair: (two: Token, one: Token) => Pair,
  ) => {
    for (const [i, first] of twos.entries()) {
      const second = twos[i + 1];
      if (second?.part !== first.part || !isFree(first) || !isFree(second)) continue;
      const both = joined(first, second);
      const one = ones.find((token) => isFree(token) && likeness(both, token) === SAME);
      if (one) pairs.push(pair(first, one), pair(second, one));
    }
  };
  if (pairs.length === own.length) return pairs;
  pairJoined(
    own.toSorted((a, b) => a.index - b.index),
    typed,
    (two, one) => ({ own: two, typed: one, likeness: SAME }),
  );
  pairJoined(typed, own, (two, one) => ({ own: one, typed: two, likeness: SAME }));
  return pairs;
}

export const unpaired = (own: readonly Token[], pairs: readonly Pair[]): Token[] =>
  own.filter((word) => !pairs.some((pair) => pair.own === word));

export const isHyphenated = (tokens: readonly Token[], token: Token | undefined, step: number): boolean =>
  beside(tokens, token, step)?.value === '-' && beside(tokens, token, step)?.isAttached === true;
