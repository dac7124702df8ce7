import { editDistance } from '@mcp-2gis/spelling';
import { letterMap, romanise, scriptOf } from './fold.ts';

export interface Word {
  /** Folded. */
  value: string;
  /** Typed with Cyrillic letters that Russian lacks, so the map may spell it otherwise. */
  isNational?: boolean;
  /** A full stop follows it, so it may be cut short. */
  isDotted?: boolean;
  /** Filled in when it is first compared with a word of another script. */
  sounds?: string[];
}

/** How alike two words are. The same word in another script is `SAME`, in another grammatical case a `FORM`. */
const UNLIKE = 0;
export const MISSPELT = 1;
export const FORM = 2;
export const SAME = 3;

/** Spellings are reduced to what all common romanisations agree on. Capitals stand for ж, ч and ш. */
const SOUNDS = new Map(
  'shch:S sch:S sh:S tch:C ch:C dzh:Z zh:Z kh:h gh:g ph:f th:t ts:c tz:c ck:k w:v q:k y:i'
    .split(' ')
    .map((pair) => [pair.slice(0, -2), pair.slice(-1)]),
);
/** Romanisations disagree on what these letters stand for. */
const TWO_READINGS: [RegExp, ...string[]][] = [
  [/j/g, 'y', 'zh'],
  [/x/g, 'ks', 'kh'],
  [/c(?![hk])/g, 'ts', 'k'],
];
const SPELLING = new RegExp([...SOUNDS.keys()].join('|'), 'g');
const ARABIC_CONSONANTS = letterMap('بتثجحخدذرزسشصضطظغفقكلمنهپگ', 'bttghhddrzsSsdtzgfkklmnhbg');

function soundsOf(word: Word): string[] {
  if (word.sounds) return word.sounds;
  let spellings = [romanise(word.value)];
  for (const [letter, ...readings] of TWO_READINGS) {
    if (word.value.search(letter) >= 0)
      spellings = spellings.flatMap((one) => readings.map((reading) => one.replace(letter, reading)));
  }
  word.sounds = spellings.map((spelling) =>
    spelling
      .replace(SPELLING, (letters) => SOUNDS.get(letters) ?? letters)
      .replace(/i+[eo]|(?<=[ZCS])o/g, 'e')
      .replace(/(.)\1+/g, '$1'),
  );
  return word.sounds;
}

const anySounds = (a: Word, b: Word, agree: (x: string, y: string) => boolean): boolean =>
  soundsOf(a).some((x) => soundsOf(b).some((y) => agree(x, y)));

/** Arabic writes no short vowels, so only consonants can be compared. */
function soundsLikeArabic(arabic: Word, other: Word): boolean {
  if (arabic.value.length < 2) return false;
  const outline = (consonants: string): string => consonants.replace(/(.)\1+/g, '$1').replace(/h$/, '');
  const written = outline(arabic.value.replace(/./g, (letter) => ARABIC_CONSONANTS.get(letter) ?? ''));
  const spoken = soundsOf({ value: other.value.replaceAll('w', 'u').replaceAll('dh', 'd') }).map((sound) =>
    sound.replace(/[aeiouZpv]/g, (letter) => ({ Z: 'g', p: 'b', v: 'f' })[letter] ?? ''),
  );
  return written.length >= 2 && spoken.map(outline).includes(written);
}

/** Each list is the endings that one word can take. The leading space gives the empty ending. */
const ENDINGS = [
  ' а у е ы и ой ом',
  'й ь я ю е и ей ем',
  'ая яя о ий ый ой ей ое ее ую юю ого его ому ему ом ем ым им ые ие ых их',
  ' a u e i',
  'i ia iu e',
  'aia iaia aa i oi ei oe e uiu ogo ego om',
].map((list) => new Set(list.split(' ')));

function differInEnding(a: string, b: string): boolean {
  if (a[0] !== b[0]) return false;
  for (let stem = Math.max(3, a.length - 4, b.length - 4); b.startsWith(a.slice(0, stem)); stem++) {
    if (stem > a.length) return false;
    if (ENDINGS.some((set) => set.has(a.slice(stem)) && set.has(b.slice(stem)))) return true;
  }
  return false;
}

const isOneEditApart = (a: string, b: string): boolean =>
  Math.min(a.length, b.length) >= 5 && editDistance(a, b, 1) <= 1;

/** Russian names a street in the genitive, "Ауэзова", and other languages do not. */
const withoutLastA = (sound: string): string => (sound.endsWith('a') ? sound.slice(0, -1) : sound);

/** Languages differ most in their vowels: Afrosiyob is Афросиаб, and Chilonzor is Чиланзар. */
const outlineOf = (sound: string): string => withoutLastA(sound).replace(/[aeiou]+/g, '_');
const soundAlike = (a: string, b: string): boolean =>
  isOneEditApart(withoutLastA(a), withoutLastA(b)) ||
  (outlineOf(a).length >= 7 && outlineOf(a) === outlineOf(b));

/** Whether the two are in different scripts or languages, so that unlike spellings prove nothing. */
export const areForeign = (a: Word, b: Word): boolean =>
  scriptOf(a.value) !== scriptOf(b.value) || !a.isNational !== !b.isNational;

export const isForeignTo = (words: Word[], word: Word): boolean =>
  words.every((own) => areForeign(own, word));

export function likeness(a: Word, b: Word): number {
  if (a.value === b.value) return SAME;
  // Numbers sort before letters, and are only ever the same or not.
  if (a.value < 'a' || b.value < 'a') return UNLIKE;
  const [script, other] = [scriptOf(a.value), scriptOf(b.value)];
  if (script !== other && (script === 'arabic' || other === 'arabic')) {
    return (script === 'arabic' ? soundsLikeArabic(a, b) : soundsLikeArabic(b, a)) ? SAME : UNLIKE;
  }
  if (script !== other && anySounds(a, b, (x, y) => x === y)) return SAME;
  const isForm =
    script === 'cyrillic' && other === script
      ? differInEnding(a.value, b.value)
      : anySounds(a, b, (x, y) => x !== y && differInEnding(x, y));
  if (isForm) return FORM;
  const isMisspelt = areForeign(a, b) ? anySounds(a, b, soundAlike) : isOneEditApart(a.value, b.value);
  return isMisspelt || (b.isDotted && b.value.length >= 5 && startsWith(a, b)) ? MISSPELT : UNLIKE;
}

export const startsWith = (long: Word, short: Word): boolean =>
  areForeign(long, short)
    ? anySounds(long, short, (x, y) => x.startsWith(y))
    : long.value.startsWith(short.value);

/** Чувашия and Чувашская share a root. Краснодарский and Красноярский only begin alike. */
export const shareRoot = (a: Word, b: Word): boolean =>
  likeness(a, b) > UNLIKE ||
  anySounds(a, b, (x, y) => {
    const root = Math.max(4, Math.min(x.length, y.length) - 4);
    return x.length >= root && y.startsWith(x.slice(0, root));
  });

const GENDERS = [
  /...(?:ая|яя|a[yij]a)$(?<!николая|nikolaya)/,
  /...(?:[иыо]й|[iyo][yij]|[kn]y)$/,
  /...(?:[ое]е|o[yj]?e)$/,
];

const FEMININE = 1;

/** 1, 2 or 3 for a word that ends like a feminine, masculine or neuter Russian adjective, and else 0. */
export const genderOf = ({ value }: Word): number => GENDERS.findIndex((ending) => ending.test(value)) + 1;

/** Тверской is masculine, but also what Тверская becomes in "на Тверской". */
export function differInGender(own: Word, typed: Word): boolean {
  const [a, b] = [genderOf(own), genderOf(typed)];
  return a > 0 && b > 0 && a !== b && !(a === FEMININE && /(?:ой|o[yij])$/.test(typed.value));
}
