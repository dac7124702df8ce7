import { compareWords, genderOfAdjective, hasNationalLetters, scriptOf } from '@mcp-2gis/geo';

/** The same word, in whichever script. */
function isSameWord(a: string, b: string): boolean {
  const relation = compareWords(a, b);
  if (relation !== 'transliterated') return relation === 'same';
  // Across scripts endings are compared loosely, yet Tsentralnaya is not Центральный.
  const [gender, other] = [genderOfAdjective(a), genderOfAdjective(b)];
  return !gender || !other || gender === other;
}

/** The same word, in whichever script or grammatical case. */
export function isFormOfWord(a: string, b: string): boolean {
  const relation = compareWords(a, b);
  return relation !== 'different' && relation !== 'typo';
}

export const hasWord = (words: readonly string[], word: string): boolean =>
  words.includes(word) || words.some((other) => isSameWord(other, word));

export const hasFormOf = (words: readonly string[], word: string): boolean =>
  words.includes(word) || words.some((other) => isFormOfWord(other, word));

/** A text and its significant words. */
export interface Wording {
  text: string;
  words: readonly string[];
}

/** Whether the word's absence from `found` says anything: across scripts or languages it does not. */
export function isComparable(word: string, askedText: string, found: Wording): boolean {
  const script = scriptOf(word);
  if (!script) return true;
  if (script === 'cyrillic' && hasNationalLetters(askedText) !== hasNationalLetters(found.text)) return false;
  return found.words.some((other) => scriptOf(other) === script);
}
