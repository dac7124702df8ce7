import { CYRILLIC_LOOK_ALIKES, letterMap } from './fold.ts';

export interface House {
  number: string;
  /** Letter, fraction and blocks, in that order and one spelling: `а`, `/73`, `к2с1`. */
  suffix: string;
  /** "49 лит А" is the main building of 49 in St Petersburg, and is written either way. */
  hasMainLetter?: true;
}

const TRANSLITERATED = letterMap('abvgdejziklmnoprstufhc', 'абвгдежзиклмнопрстуфхц');

function isSameLetter(a: string, b: string): boolean {
  const reads = (latin: string, cyrillic: string) =>
    TRANSLITERATED.get(latin) === cyrillic || CYRILLIC_LOOK_ALIKES.get(latin) === cyrillic;
  return a === b || reads(a, b) || reads(b, a);
}

/** `variant` is the same number with another or a missing block, letter or fraction. */
export function compareHouses(asked: House, found: House): 'same' | 'variant' | 'different' {
  if (asked.number !== found.number) return 'different';
  const spellings = ({ suffix, hasMainLetter }: House): string[] =>
    hasMainLetter ? [suffix, suffix.slice(1)] : [suffix];
  const agree = (a: string, b: string): boolean =>
    a.length === b.length && [...a].every((letter, i) => isSameLetter(letter, b.charAt(i)));
  return spellings(asked).some((a) => spellings(found).some((b) => agree(a, b))) ? 'same' : 'variant';
}
