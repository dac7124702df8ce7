// The alphabets of all the countries. A transliteration library gives one spelling, and comparing needs all that are in use.

/** Pairs the characters of two strings by position. */
const letterMap = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((letter, i) => [letter, to.charAt(i)]));

/** Letters and their marks, in any script. A pattern with \p{L} takes ten times the memory and the time to compile. */
export const LETTER =
  '[A-Za-zÀ-ÖØ-öø-\u05ff\u0620-\u065f\u066e-\u06d3\u06d5-\u06ef\u06fa-\u1fff\u3040-\ud7ff]';
/** Cyrillic letters that Russian lacks. */
export const NATIONAL_LETTERS = /[әғқңөұүһіўҳ]/i;
/** What is typed for a letter that the keyboard lacks. */
export const PLAIN_LETTERS = letterMap('ъәғқңөұүһіїєґҳҷҗıəłøđةىیک', 'ьагкноуухииегхчжialodهييك');
export const LOOK_ALIKES = letterMap('abcehikmoptxy', 'авсеникмортху');
/** From а to я. */
export const ROMANISED = 'a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya'.split(' ');
export const ARABIC_CONSONANTS = letterMap('بتثجحخدذرزسشصضطظغفقكلمنهپگ', 'bttghhddrzsSsdtzgfkklmnhbg');
export const ROMAN_NUMBERS = new Map(
  'I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI XXII'
    .split(' ')
    .map((roman, i) => [roman, String(i + 1)]),
);

/** What all common romanisations agree on, first in each group. Capitals stand for ж, ч and ш. */
export const SOUNDS = 'S,shch,sch,sh C,tch,ch Z,dzh,zh h,kh g,gh f,ph t,th c,ts,tz k,ck,q v,w i,y';
/** Romanisations disagree on what these letters stand for. */
export const TWO_READINGS: [RegExp, ...string[]][] = [
  [/j/g, 'y', 'zh'],
  [/x/g, 'ks', 'kh'],
  [/c(?![hk])/g, 'ts', 'k'],
];

/** Each set is the endings that one Russian word can take. The leading space gives the empty ending. */
export const ENDINGS = [
  ' а у е ы и ой ом',
  'й ь я ю е и ей ем',
  'ая яя о ий ый ой ей ое ее ую юю ого его ому ему ом ем ым им ые ие ых их',
  ' a u e i',
  'i ia iu e',
  'aia iaia aa i oi ei oe e uiu ogo ego om',
].map((list) => new Set(list.split(' ')));

/** The endings of a feminine, a masculine and a neuter adjective. */
export const GENDERS = [
  /...(?:ая|яя|a[yij]a)$(?<!николая|nikolaya)/,
  /...(?:[иыо]й|[iyo][yij]|[kn]y)$/,
  /...(?:[ое]е|o[yj]?e)$/,
];
