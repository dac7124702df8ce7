import { asciiDigits } from '../digits.ts';

export type Script = 'cyrillic' | 'latin' | 'arabic' | 'other';

/** Pairs the characters of two strings by position. */
export function letterMap(from: string, to: string): Map<string, string> {
  return new Map([...from].map((letter, i) => [letter, to.charAt(i)]));
}

const PLAIN_LETTERS = letterMap('әғқңөұүһіїєґҳҷҗıəłøđةىیک', 'агкноуухииегхчжialodهييك');
export const CYRILLIC_LOOK_ALIKES: Map<string, string> = letterMap('abcehikmoptxy', 'авсеникмортху');

/** Undefined for a word without letters. */
export function scriptOf(word: string): Script | undefined {
  if (word >= 'а' && word < 'ѐ') return 'cyrillic';
  if (/\p{Script=Cyrillic}/u.test(word)) return 'cyrillic';
  if (/\p{Script=Latin}/u.test(word)) return 'latin';
  if (!/\p{L}/u.test(word)) return undefined;
  return /\p{Script=Arabic}/u.test(word) ? 'arabic' : 'other';
}

/** Whether unfolded text has Cyrillic letters that Russian lacks. */
export function hasNationalLetters(text: string): boolean {
  return /(?![а-яёА-ЯЁ])\p{Script=Cyrillic}/u.test(text.normalize('NFC'));
}

/** One spelling for all the ways in which a word is typed. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  if (/^(?:[а-я]+|[a-z]+|\d+)$/.test(lower)) return lower;
  const plain = asciiDigits(word)
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('и\u0306', 'й')
    .replace(/[\p{M}ـʻʼ'’`]/gu, '')
    .replace(/[^a-zа-я]/gu, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(/^ال(?=..)/, '');
  // A Latin letter inside a Cyrillic word is a slip of the keyboard layout.
  return /[а-я]/.test(plain) ? plain.replace(/[a-z]/g, (l) => CYRILLIC_LOOK_ALIKES.get(l) ?? l) : plain;
}
