import { editDistance } from '@mcp-2gis/spelling';
import { ARABIC_CONSONANTS, ENDINGS, GENDERS, SOUNDS, TWO_READINGS } from '../countries/letters.ts';
import type { Country } from '../countries/table.ts';
import { respell, romanise, scriptOf } from './fold.ts';

export interface Word {
  /** Folded. */
  value: string;
  /** It is in Cyrillic but not in Russian, so the map may spell it otherwise. */
  isNational?: boolean;
  /** A full stop follows it, so it may be cut short. */
  isDotted?: boolean;
  /** Of an item's word: where the item is. */
  country?: Country;
  /** These two are filled in when a comparison first needs them. */
  sounds?: string[];
  respelt?: [letters: string, spelling: string];
}

/** How alike two words are: `SAME` in any script, a `FORM` in another case, `RESPELT` with its country's other letters. */
export const [MISSPELT, RESPELT, FORM, SAME] = [1, 1.5, 2, 3];

type Agree = (x: string, y: string) => boolean;

function soundsOf(word: Word): string[] {
  if (word.sounds) return word.sounds;
  let all = [romanise(word.value)];
  for (const [letter, ...readings] of TWO_READINGS)
    if (word.value.match(letter)) all = all.flatMap((one) => readings.map((it) => one.replace(letter, it)));
  word.sounds = all.map((spelling) => respell(spelling, SOUNDS).replace(/(?:i[eo]|(?<=[ZCS])o|e)+/g, 'e'));
  return word.sounds;
}

const bySound = (a: Word, b: Word, agree: Agree): boolean =>
  soundsOf(a).some((x) => soundsOf(b).some((y) => agree(x, y)));

function respelt(word: Word, letters: string): string {
  if (word.respelt?.[0] !== letters) word.respelt = [letters, respell(romanise(word.value), letters)];
  return word.respelt[1];
}

function byCountry(a: Word, b: Word, agree: Agree): boolean {
  const letters = (a.country ?? b.country)?.letters;
  return letters !== undefined && agree(respelt(a, letters), respelt(b, letters));
}

/** Arabic writes no short vowels, so only consonants can be compared. */
function soundsLikeArabic(arabic: Word, other: Word): boolean {
  const outline = (sound: string): string => respell(sound, '-,a,e,i,o,u g,Z b,p f,v').replace(/h$/, '');
  const written = outline(arabic.value.replace(/./g, (letter) => ARABIC_CONSONANTS.get(letter) ?? ''));
  const spoken = soundsOf({ value: other.value.replaceAll('w', 'u').replaceAll('dh', 'd') });
  return written.length >= 2 && spoken.some((sound) => outline(outline(sound)) === written);
}

function differInEnding(a: string, b: string): boolean {
  if (a[0] !== b[0] || a === b) return false;
  for (let stem = Math.max(3, a.length - 4, b.length - 4); stem <= a.length; stem++) {
    if (!b.startsWith(a.slice(0, stem))) break;
    if (ENDINGS.some((set) => set.has(a.slice(stem)) && set.has(b.slice(stem)))) return true;
  }
  return false;
}

const isOneEditApart: Agree = (a, b) => Math.min(a.length, b.length) >= 5 && editDistance(a, b, 1) <= 1;
/** Russian names a street in the genitive, "Ауэзова", and other languages do not. */
const stemOf = (sound: string): string => (sound.endsWith('a') ? sound.slice(0, -1) : sound);
/** Languages differ most in their vowels: Afrosiyob is Афросиаб, and Chilonzor is Чиланзар. */
const outlineOf = (sound: string): string => stemOf(sound).replace(/[aeiou]+/g, '_');
const soundAlike: Agree = (a, b) =>
  isOneEditApart(stemOf(a), stemOf(b)) || (outlineOf(a).length >= 7 && outlineOf(a) === outlineOf(b));

/** Whether the two are in different scripts or languages, so that unlike spellings prove nothing. */
export const areForeign = (a: Word, b: Word): boolean =>
  scriptOf(a.value) !== scriptOf(b.value) || !a.isNational !== !b.isNational;
export const isForeignTo = (words: Word[], word: Word): boolean =>
  words.every((own) => areForeign(own, word));

export function likeness(a: Word, b: Word): number {
  if (a.value === b.value) return SAME;
  // Numbers sort before letters, and are only ever the same or not.
  if (a.value < 'a' || b.value < 'a') return 0;
  const [script, other] = [scriptOf(a.value), scriptOf(b.value)];
  if (script !== other && (script === 'arabic' || other === 'arabic'))
    return (script === 'arabic' ? soundsLikeArabic(a, b) : soundsLikeArabic(b, a)) ? SAME : 0;
  if (script !== other && bySound(a, b, (x, y) => x === y)) return SAME;
  const isRussian = script === 'cyrillic' && other === script;
  if (isRussian ? differInEnding(a.value, b.value) : bySound(a, b, differInEnding)) return FORM;
  if (byCountry(a, b, (x, y) => x.length > 2 && stemOf(x) === stemOf(y))) return RESPELT;
  const isMisspelt =
    (areForeign(a, b) ? bySound(a, b, soundAlike) : isOneEditApart(a.value, b.value)) ||
    byCountry(a, b, (x, y) => x.length > 7 && isOneEditApart(x, y));
  return isMisspelt || (b.isDotted && b.value.length >= 5 && startsWith(a, b)) ? MISSPELT : 0;
}

const inAnySpelling = (a: Word, b: Word, agree: Agree): boolean =>
  areForeign(a, b) ? bySound(a, b, agree) || byCountry(a, b, agree) : agree(a.value, b.value);
export const startsWith = (long: Word, short: Word): boolean =>
  inAnySpelling(long, short, (x, y) => x.startsWith(y));

const beginAlike: Agree = (x, y) =>
  x.length >= 4 && y.startsWith(x.slice(0, Math.max(4, Math.min(x.length, y.length) - 4)));
/** Чувашия and Чувашская share a root. Краснодарский and Красноярский only begin alike. */
export const shareRoot = (a: Word, b: Word): boolean =>
  inAnySpelling(a, b, beginAlike) || byCountry(a, b, beginAlike) || likeness(a, b) > 0;

const consonantsOf = (sound: string): string =>
  respell(sound.replace(/ge$/, 's'), '-,a,e,i,o,u,v,h s,c,z,C,S,Z');
/** A brand in another script keeps little but its consonants: Coffee is Кофе, and Beauty is Бьюти. */
export const mayBeTranscribed = (a: Word, b: Word): boolean =>
  areForeign(a, b) && (likeness(a, b) > 0 || bySound(a, b, (x, y) => consonantsOf(x) === consonantsOf(y)));

/** 1, 2 or 3 for a word that ends like a feminine, masculine or neuter Russian adjective, and else 0. */
export const genderOf = (word?: Word): number =>
  GENDERS.findIndex((ending) => ending.test(word?.value ?? '')) + 1;

/** Тверской is masculine, but also what Тверская becomes in "на Тверской". */
export function differInGender(own: Word, typed: Word): boolean {
  const [a, b] = own.value === typed.value ? [0, 0] : [genderOf(own), genderOf(typed)];
  return a > 0 && b > 0 && a !== b && !(a === 1 && /(?:ой|o[yij])$/.test(typed.value));
}
