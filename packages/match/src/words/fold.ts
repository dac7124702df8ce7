import { asciiDigits } from '@mcp-2gis/spelling';
import { LOOK_ALIKES, PLAIN_LETTERS, ROMANISED } from '../countries/letters.ts';

/** One spelling for all the ways in which a word is typed. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  if (/^(?:[а-щы-я]+|[a-z]+|\d+)$/.test(lower)) return lower;
  const plain = asciiDigits(word.normalize('NFKD').toLowerCase())
    .replaceAll('и\u0306', 'й')
    .replace(/[\p{M}ـʻʼ'’‘`]|ъ$/gu, '')
    .replace(/[^a-zа-щы-я]/gu, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(/(?<=^|^عبد)ال(?=..)/, '');
  // A Latin letter inside a Cyrillic word is a slip of the keyboard layout.
  return /[а-я]/.test(plain) ? plain.replace(/[a-z]/g, (l) => LOOK_ALIKES.get(l) ?? l) : plain;
}

/** Of a folded word. */
export function scriptOf(word: string): 'latin' | 'cyrillic' | 'arabic' | 'other' {
  const code = word.charCodeAt(0);
  if (code >= 0x400 && code < 0x530) return 'cyrillic';
  return code < 0x250 ? 'latin' : code >= 0x600 && code < 0x700 ? 'arabic' : 'other';
}

export const romanise = (word: string): string =>
  word.replace(/[а-я]/g, (letter) => ROMANISED[letter.charCodeAt(0) - 'а'.charCodeAt(0)] ?? '');

const respellers = new Map<string, [any: RegExp, firsts: Map<string, string | undefined>]>();

/** Writes each of the `groups` of letters, such as "a,o k,q", as the first of its group. A dash is no letter. */
export function respell(word: string, groups: string): string {
  const [any, firsts] = respellers.get(groups) ?? [];
  if (any) return word.replace(any, (one) => firsts?.get(one) ?? one).replace(/-|(.)(?=\1)/g, '');
  const lists = `sh ch ${groups}`.split(' ').map((group) => group.split(','));
  const longestFirst = lists.flat().sort((a, b) => b.length - a.length);
  const pairs = lists.flatMap((list) => list.map((one) => [one, list[0]] as const));
  respellers.set(groups, [new RegExp(longestFirst.join('|'), 'g'), new Map(pairs)]);
  return respell(word, groups);
}
