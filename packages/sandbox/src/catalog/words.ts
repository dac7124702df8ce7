const CYRILLIC = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
const LATIN = 'a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,h,c,ch,sh,sh,,y,,e,yu,ya'.split(',');

/** Lower-case Latin letters, whichever script the text came in. */
export function latinise(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[а-яё]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '');
}

/** Evens out the ways in which one Russian word is written in Latin letters. */
function skeleton(word: string): string {
  return word
    .replace(/^(\d+)(?:ya|aya)$/, '$1')
    .replace(/shch|sch/g, 'sh')
    .replace(/kh/g, 'h')
    .replace(/ts|tc/g, 'c')
    .replace(/x/g, 'ks')
    .replace(/[yj]/g, 'i')
    .replace(/([a-z])\1/g, '$1');
}

function split(text: string): string[] {
  return (latinise(text).match(/[\p{L}\d]+/gu) ?? []).map(skeleton);
}

const SPELLINGS = [
  'улица ул street st str',
  'проспект пр просп пркт prospect avenue ave av',
  'переулок пер lane ln',
  'набережная наб embankment',
  'микрорайон мкр мкрн мкрорайон microdistrict',
  'бульвар бул boulevard blvd',
  'шоссе road rd',
  'площадь пл square sq',
  'район рн district',
].map(split);
const KINDS = new Map(SPELLINGS.flatMap((forms, kind) => forms.map((form) => [form, kind])));

const FILLERS = new Set(
  split(
    'г гор город д дом в на у и им имени рф россия условная область обл russia city of the in at no house uae оаэ united arab emirates example emirate',
  ),
);

export interface Phrase {
  /** The words that tell one thing from another. */
  words: string[];
  /** Street, lane, district and the like, whatever the abbreviation. */
  kind?: number;
}

export function phraseOf(text: string): Phrase {
  const joined = latinise(text)
    .replace(/\b(?:pr-k?t|pr-d)\b/g, 'prospekt')
    .replace(/\b(r|mk)-(r?n)\b/g, '$1$2')
    .replace(/\bb-r\b/g, 'bulvar')
    .replace(/(\d)-(a?ya)\b/g, '$1$2');
  const all = split(joined).filter((word) => !FILLERS.has(word));
  const kinds = all.flatMap((word) => KINDS.get(word) ?? []);
  return { words: all.filter((word) => !KINDS.has(word)), kind: kinds.at(-1) };
}

function withinEdits(a: string, b: string, edits: number): boolean {
  if (Math.abs(a.length - b.length) > edits) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  if (x === y) return true;
  if (edits === 0) return false;
  return (
    withinEdits(x.slice(1), y.slice(1), edits - 1) ||
    withinEdits(x.slice(1), y, edits - 1) ||
    withinEdits(x, y.slice(1), edits - 1) ||
    (x[0] === y[1] && x[1] === y[0] && withinEdits(x.slice(2), y.slice(2), edits - 1))
  );
}

export const SAME = 1;
const PREFIX = 0.7;
export const TYPO = 0.5;

/** How well a typed word stands for a known one: SAME, PREFIX, TYPO or 0. */
export function likeness(typed: string, known: string, byPrefix: boolean): number {
  if (typed === known) return SAME;
  if (/\d/.test(typed)) return 0;
  if (byPrefix && typed.length >= 3 && known.startsWith(typed)) return PREFIX;
  const longest = Math.max(typed.length, known.length);
  return longest >= 5 && withinEdits(typed, known, longest >= 10 ? 2 : 1) ? TYPO : 0;
}
