import { CYRILLIC_LOOK_ALIKES, letterMap } from './fold.ts';

export interface House {
  number: string;
  /** Letter, fraction and blocks, in that order and one spelling: `а`, `/73`, `к2с1`. */
  suffix: string;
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
  const isSame =
    asked.suffix.length === found.suffix.length &&
    [...asked.suffix].every((letter, i) => isSameLetter(letter, found.suffix.charAt(i)));
  return isSame ? 'same' : 'variant';
}
