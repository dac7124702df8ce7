import { asciiDigits } from '@mcp-2gis/spelling';

/** Pairs the characters of two strings by position. */
export const letterMap = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((letter, i) => [letter, to.charAt(i)]));

const PLAIN_LETTERS = letterMap('ъәғқңөұүһіїєґҳҷҗıəłøđةىیک', 'ьагкноуухииегхчжialodهييك');
export const LOOK_ALIKES: Map<string, string> = letterMap('abcehikmoptxy', 'авсеникмортху');

/** One spelling for all the ways in which a word is typed. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  if (/^(?:[а-щы-я]+|[a-z]+|\d+)$/.test(lower)) return lower;
  const plain = asciiDigits(word)
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('и\u0306', 'й')
    .replace(/[\p{M}ـʻʼ'’‘`]/gu, '')
    .replace(/[^a-zа-щы-я]/gu, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(/^ال(?=..)/, '');
  // A Latin letter inside a Cyrillic word is a slip of the keyboard layout.
  return /[а-я]/.test(plain) ? plain.replace(/[a-z]/g, (l) => LOOK_ALIKES.get(l) ?? l) : plain;
}

/** Of a folded word. */
export function scriptOf(word: string): 'latin' | 'cyrillic' | 'arabic' | 'other' {
  if (word < '\u0250') return 'latin';
  if (word >= '\u0400' && word < '\u0530') return 'cyrillic';
  return word >= '\u0600' && word < '\u0700' ? 'arabic' : 'other';
}

const LATIN = 'a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya'.split(' ');

export const romanise = (word: string): string =>
  word.replace(/[а-я]/g, (letter) => LATIN[letter.charCodeAt(0) - 'а'.charCodeAt(0)] ?? '');
