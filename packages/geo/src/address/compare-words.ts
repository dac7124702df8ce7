import { scriptOf } from './fold.ts';
import { soundsLikeArabic, soundsOf } from './sound.ts';

export type WordMatch = 'same' | 'inflected' | 'transliterated' | 'typo' | 'different';

const MIN_STEM = 3;
const MIN_TYPO_LENGTH = 5;

/** Each list is the endings that one word can take. The leading space gives the empty ending. */
const paradigms = (...lists: string[]): Set<string>[] => lists.map((list) => new Set(list.split(' ')));
const CYRILLIC_ENDINGS = paradigms(
  ' а у е ы и ой ом',
  'й ь я ю е и ей ем',
  'о а у е ом',
  'ая яя ий ый ой ей ое ее ую юю ого его ому ему ом ем ым им ые ие ых их',
);
/** The same, as `soundsOf` spells them. */
const SOUND_ENDINGS = paradigms(' a u e i', 'i ia iu e', 'aia iaia aa i oi ei oe e uiu ogo ego om');

function differInEnding(a: string, b: string, endings: Set<string>[]): boolean {
  for (
    let stem = Math.max(MIN_STEM, a.length - 4, b.length - 4);
    stem <= Math.min(a.length, b.length);
    stem++
  ) {
    if (!b.startsWith(a.slice(0, stem))) return false;
    if (endings.some((set) => set.has(a.slice(stem)) && set.has(b.slice(stem)))) return true;
  }
  return false;
}

/** One letter added, dropped or changed, or two neighbours exchanged. */
function isOneEditApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  if (a.length !== b.length) return a.slice(i + 1) === b.slice(i) || a.slice(i) === b.slice(i + 1);
  const isExchange = a[i] === b[i + 1] && a[i + 1] === b[i];
  const rest = i + (isExchange ? 2 : 1);
  return a.slice(rest) === b.slice(rest);
}

function anySounds(a: string, b: string, agree: (x: string, y: string) => boolean): boolean {
  const others = soundsOf(b);
  return soundsOf(a).some((x) => others.some((y) => agree(x, y)));
}

/** Compares two folded words. The order of the two does not matter. */
export function compareWords(a: string, b: string): WordMatch {
  if (a === b) return 'same';
  const script = scriptOf(a);
  const otherScript = scriptOf(b);
  if (!script || !otherScript || /\d/.test(a) || /\d/.test(b)) return 'different';
  if (script !== otherScript) {
    const isAlike =
      script === 'arabic' || otherScript === 'arabic'
        ? soundsLikeArabic(script === 'arabic' ? a : b, script === 'arabic' ? b : a)
        : anySounds(a, b, (x, y) => x === y || differInEnding(x, y, SOUND_ENDINGS));
    return isAlike ? 'transliterated' : 'different';
  }
  const isInflected =
    script === 'latin'
      ? a[0] === b[0] && anySounds(a, b, (x, y) => differInEnding(x, y, SOUND_ENDINGS) && x !== y)
      : differInEnding(a, b, CYRILLIC_ENDINGS);
  if (isInflected) return 'inflected';
  return Math.min(a.length, b.length) >= MIN_TYPO_LENGTH && isOneEditApart(a, b) ? 'typo' : 'different';
}
