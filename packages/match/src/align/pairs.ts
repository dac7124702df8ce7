import { likeness, SAME, startsWith } from '../words/compare.ts';
import { byPosition, isNumeric, type Token } from '../words/token.ts';

/** A word of the item, and the typed word that stands for it. */
export interface Pair {
  own: Token;
  typed: Token;
  likeness: number;
}

export const typedIn = (pairs: Pair[]): Token[] => pairs.map(({ typed }) => typed).sort(byPosition);

/** Those of the words, whether the item's or typed, that are in no pair. */
export const unpaired = (words: Token[], pairs: Pair[]): Token[] =>
  words.filter((word) => !pairs.some(({ own, typed }) => own === word || typed === word));

/** Finds two neighbours among `twos` that spell one of `ones` between them, as Альфа-Банк spells Альфабанк. */
function findJoined(twos: Token[], ones: Token[]): [two: Token, one: Token][] {
  for (const [i, first] of twos.entries()) {
    const second = twos[i + 1];
    if (second?.part !== first.part || second.index > first.index + 2) continue;
    const isJoined = (word: Token) => likeness({ value: first.value + second.value }, word) === SAME;
    const one = ones.find((word) => startsWith(word, first) && isJoined(word));
    if (one) return [first, second].map((two) => [two, one]);
  }
  return [];
}

/** Finds a typed word for each of the item's words: the most alike, and of those the nearest to the pairs so far. */
export function pairWords(ownWords: Token[], typedWords: Token[], least: number, near?: Token): Pair[] {
  const pairs: Pair[] = [];
  for (const own of ownWords) {
    const anchor = near ?? pairs[0]?.typed;
    let [best, bestScore]: [Pair | undefined, number] = [undefined, 0];
    for (const typed of typedWords) {
      const alike = likeness(own, typed);
      if (alike < least || pairs.some((pair) => pair.typed === typed)) continue;
      // With nothing to be near, the word before the house number is the street, and its twin the town.
      const twin = typed.role === 'town' ? 2 : Number(!isNumeric(typed.after));
      const score = alike + 1 / (2 + (anchor ? Math.abs(typed.index - anchor.index) : twin));
      if (score > bestScore) [best, bestScore] = [{ own, typed, likeness: alike }, score];
    }
    if (best) pairs.push(best);
  }
  if (pairs.length === ownWords.length || !(ownWords[1] ?? typedWords[1])) return pairs;
  const rest = (words: Token[]): Token[] => unpaired(words, pairs).sort(byPosition);
  for (const [own, typed] of findJoined(rest(ownWords), rest(typedWords)))
    pairs.push({ own, typed, likeness: SAME });
  for (const [typed, own] of findJoined(rest(typedWords), rest(ownWords)))
    pairs.push({ own, typed, likeness: SAME });
  return pairs;
}
