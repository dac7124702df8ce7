import { editDistance } from '@mcp-2gis/spelling';
import { genderOf } from './compare.ts';
import { foldWord } from './fold.ts';
import { beside, isCapital, isNumeric, kindOf, type Token } from './token.ts';
import * as vocabulary from './vocabulary.ts';

const { AREA_MARKERS, FILLERS, HOUSE_MARKERS, LONG_FORMS, NUMBER_SIGNS, ORDINALS, STREET_KINDS } = vocabulary;

/**
 * A slash with spaces round it separates the two addresses of a corner building. A dash does not part two adjectives,
 * as in "Тверская – Ямская".
 */
const SEPARATOR = /[,;،؛\n()]| [-–—] (?!\d|(?<=(?:ая|во) . )\p{L}+ая)| \/ (?!\d{1,4}(?![\d-]))/u;
/** The first form parts a marker from the name that it is run into: "улЛенина", "80 кГ". */
const WORD = /[а-я]{1,3}(?=[А-Я])|\p{L}[\p{L}\p{M}]*(?:['’‘`][\p{L}\p{M}]+)*/u;
const PIECE = new RegExp(`(${SEPARATOR.source})|([\\d٠-٩۰-۹]+)|(${WORD.source})|[/\\\\№#‐-―-]`, 'gu');
const NATIONAL = /[әғқңөұүһі]/i;

function typeOf(value: string): Token['type'] {
  if (STREET_KINDS.has(value)) return 'kind';
  if (value.length === 1) return 'letter';
  return [FILLERS, AREA_MARKERS, HOUSE_MARKERS, NUMBER_SIGNS].some((set) => set.has(value))
    ? 'filler'
    : 'word';
}

/** The word of `LONG_FORMS` that this one is cut short from, or misspelt for. */
function longFormOf({ value, isDotted }: Token): string | undefined {
  if (typeOf(value) !== 'word' || vocabulary.BLOCKS.has(value)) return undefined;
  return LONG_FORMS.find(
    (long) =>
      (value.length >= (isDotted ? 3 : 5) && long.startsWith(value)) ||
      (value.length >= 4 &&
        long.length >= 5 &&
        Math.abs(long.length - value.length) <= 1 &&
        editDistance(long, value, 1) <= 1),
  );
}

/** Makes one token of `пр-т` and of `2-я`, and says whether it did. `rest` is the text after the word. */
function joinToLast(tokens: Token[], word: Token, rest: string): boolean {
  const hasHyphen = tokens.at(-1)?.value === '-' && tokens.at(-1)?.isAttached;
  const first = tokens.at(hasHyphen ? -2 : -1);
  if (!first || !word.isAttached) return false;
  // "7е" is a house and "7st1" a house with a block; "2я Брестская" and "2-е Успенское" are streets.
  const isOrdinal =
    first.type === 'number' &&
    vocabulary.ORDINAL_ENDINGS.has(word.value) &&
    !/^\.? ?\d/.test(word.value === 'st' ? rest : rest.charAt(0)) &&
    (/^(?:..+|[яй])$/.test(word.value) || (hasHyphen && /^ \p{L}{4}/u.test(rest)));
  const compound = `${first.value}-${word.value}`;
  const contracted =
    STREET_KINDS.has(compound) || AREA_MARKERS.has(compound)
      ? compound
      : LONG_FORMS.find((long) => hasHyphen && long.startsWith(first.value) && long.endsWith(word.value));
  if (!isOrdinal && !contracted) return false;
  if (hasHyphen) tokens.pop();
  first.text += (hasHyphen ? '-' : '') + word.text;
  first.type = contracted ? typeOf(contracted) : 'ordinal';
  first.value = contracted ?? first.value;
  return true;
}

/** "м. Арбатская" is a station. "М. Бронная, 5" is a street, unless the text has another. */
function isMetro(tokens: Token[], token: Token): boolean {
  const kinds = tokens.filter(kindOf);
  if (kinds.length > 0) return kinds.every(({ part }) => part !== token.part);
  return !isCapital(token) && !tokens.slice(token.index, token.index + 4).some(isNumeric);
}

/** Settles the short words that have two meanings. */
function readInContext(tokens: Token[], token: Token): void {
  const [before, after] = [beside(tokens, token, -1), beside(tokens, token, 1)];
  const { value, text, isDotted } = token;
  const followsName = before?.type === 'word';
  const means = (word: string): Token => Object.assign(token, { value: word, type: typeOf(word) });
  if (value === 'st' && !before && after?.type === 'word') means('saint');
  // "Toshkent sh." and "Алматы қ." are towns, while "Kashirskoe sh." and "Гоголь к." are streets.
  if (value === 'sh' && followsName && !genderOf(before)) means('shahri');
  if (value === 'к' && isDotted && followsName && !after) means(token.isNational ? 'shahri' : 'ул');
  if (value === 'м' && isDotted && !followsName && isMetro(tokens, token)) means('метро');
  // The initials of "ул. Ш. Руставели", "ул. Бр. Кашириных" and "Ст. Басманная".
  if (/^(?:ш|бр)$/.test(value) && (before?.type === 'kind' || token.isAttached)) token.type = 'letter';
  if (text === 'Ст' && after?.type === 'word' && genderOf(after)) token.type = 'letter';
  if (text.length <= 5 && text.endsWith('АО') && token.type === 'word') token.role = 'district';
}

/** Gives the name beside a marker such as "г." or "область" its role. */
function markAreaName(tokens: Token[], marker: Token, role: string): void {
  const [before, after] = [beside(tokens, marker, -1), beside(tokens, marker, 1)];
  const isInitial =
    before?.type === 'kind' || before?.type === 'letter' ? isCapital(marker) : marker.isAttached;
  if (marker.type === 'letter' && (isInitial || (marker.value === 'с' && !marker.isDotted))) return;
  // Russian puts the marker before a noun and after an adjective; the other languages put it last.
  const followsName =
    before?.type === 'word' &&
    (/^(?:[a-z]{4,}|.*ы)$/.test(marker.value) || (role !== 'town' && genderOf(before)));
  const step = after?.type === 'word' && !followsName ? 1 : -1;
  if (step < 0 && marker.type === 'letter' && !/^[гg]$/.test(marker.value)) return;
  // The name is one word, or several with hyphens, or all the rest of "округ Марьина Роща".
  const isWholePart =
    role === 'district' && !tokens.some((t) => t.part === marker.part && (isNumeric(t) || kindOf(t)));
  for (let name = beside(tokens, marker, step); name && !name.role; name = beside(tokens, name, step)) {
    if (name.value === '-' || (name.type === 'filler' && step < 0)) continue;
    if (name.type !== 'word') return;
    name.role = role;
    if (!isWholePart && beside(tokens, name, step)?.value !== '-') return;
  }
}

/** Adds the tokens that a word stands for: none, if it ends the one before it, and two for "СПб". */
function addWord(tokens: Token[], word: Token, rest: string): void {
  const ordinal = ORDINALS.get(word.value);
  if (ordinal) tokens.push({ ...word, type: 'ordinal', value: ordinal });
  if (ordinal || !word.value || joinToLast(tokens, word, rest)) return;
  const long = vocabulary.SHORT_FORMS.get(word.value) ?? longFormOf(word);
  if (!long) {
    word.type = typeOf(word.value);
    tokens.push(word);
    return;
  }
  const values = long.split(' ');
  // "Санкт-Петербург" and "С.-Петербург" have their first word already.
  const saint =
    values[0] === 'санкт' && tokens.slice(-2).find(({ value }) => /^(?:с|санкт|s|sankt)$/.test(value));
  if (saint && values.length > 1) Object.assign(saint, { type: 'word', value: values.shift() });
  for (const value of values) tokens.push({ ...word, type: typeOf(value), value, index: tokens.length });
}

const plainSign = (sign: string): string => (/[/\\]/.test(sign) ? '/' : /[№#]/.test(sign) ? 'no' : '-');

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const hasNationalLetters = NATIONAL.test(source);
  let [part, end] = [0, -1];
  // Several times as fast as matchAll, which copies the pattern.
  for (let match = PIECE.exec(source); match; match = PIECE.exec(source)) {
    const { 0: text, 1: separator, 2: number, 3: word, index: start } = match;
    if (separator) {
      part++;
      continue;
    }
    const isAttached = start === end;
    end = start + text.length;
    const token: Token = {
      type: number ? 'number' : 'sign',
      value: number || word ? foldWord(text).replace(/^0+(?=\d)/, '') : plainSign(text),
      text,
      index: tokens.length,
      start,
      part,
      isAttached,
      isDotted: source[end] === '.',
      isNational: hasNationalLetters && NATIONAL.test(text),
      role: undefined,
      sounds: undefined,
    };
    if (word) addWord(tokens, token, source.slice(end, end + 5));
    else tokens.push(token);
  }
  for (const token of tokens) {
    readInContext(tokens, token);
    const role = AREA_MARKERS.get(token.value);
    if (role) markAreaName(tokens, token, role);
  }
  return tokens;
}
