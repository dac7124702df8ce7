import { letterMap } from './fold.ts';

// Spellings are reduced to what all common romanisations agree on. Capitals stand for ж, ч and ш.

const CYRILLIC_SOUNDS = letterMap('абвгдежзийклмнопрстуфхцчшщыэ', 'abvgdeZziiklmnoprstufhcCSSie');
const IOTATED: Record<string, string> = { ю: 'iu', я: 'ia', ь: '', ъ: '' };
const LATIN_SOUNDS: Record<string, string> = {
  shch: 'S',
  sch: 'S',
  sh: 'S',
  ch: 'C',
  tch: 'C',
  zh: 'Z',
  kh: 'h',
  gh: 'g',
  ph: 'f',
  th: 't',
  tz: 'c',
  ck: 'k',
  w: 'v',
  q: 'k',
  y: 'i',
};
const ARABIC_CONSONANTS = letterMap('بتثجحخدذرزسشصضطظغفقكلمنهپگ', 'bttghhddrzsSsdtzgfkklmnhbg');

function settle(sound: string): string {
  return sound
    .replaceAll('ts', 'c')
    .replaceAll('dZ', 'Z')
    .replaceAll('SC', 'S')
    .replace(/i+[eo]|(?<=[ZCS])o/g, 'e')
    .replace(/(.)\1+/g, '$1');
}

/** The ways a folded Cyrillic or Latin word may sound: j, x and c each have two readings. */
export function soundsOf(word: string): string[] {
  if (/[а-я]/.test(word))
    return [settle(word.replace(/./g, (l) => IOTATED[l] ?? CYRILLIC_SOUNDS.get(l) ?? l))];
  let sounds = [
    word.replace(/shch|sch|tch|[sczkgpt]h|tz|ck|[wqy]/g, (letters) => LATIN_SOUNDS[letters] ?? letters),
  ];
  for (const [letter, one, other] of [
    ['j', 'i', 'Z'],
    ['x', 'ks', 'h'],
    ['c', 'c', 'k'],
  ] as const) {
    if (word.includes(letter))
      sounds = sounds.flatMap((s) => [s.replaceAll(letter, one), s.replaceAll(letter, other)]);
  }
  return sounds.map(settle);
}

const outline = (consonants: string): string => consonants.replace(/(.)\1+/g, '$1').replace(/h$/, '');

/** Arabic writes no short vowels, so only consonants can be compared. */
export function soundsLikeArabic(arabic: string, other: string): boolean {
  const written = arabic.replace(/./g, (letter) => ARABIC_CONSONANTS.get(letter) ?? '');
  const spelling = other.replaceAll('w', 'u').replaceAll('dh', 'd');
  return (
    written.length >= 2 &&
    soundsOf(spelling).some((sound) => {
      const consonants = sound
        .replace(/[aeiou]/g, '')
        .replaceAll('Z', 'g')
        .replaceAll('p', 'b')
        .replaceAll('v', 'f');
      return outline(consonants) === outline(written);
    })
  );
}
