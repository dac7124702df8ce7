import { editDistance } from '@mcp-2gis/spelling';
import { LETTER, NATIONAL_LETTERS, ROMAN_NUMBERS } from '../countries/letters.ts';
import type { Country } from '../countries/table.ts';
import { genderOf } from './compare.ts';
import { foldWord } from './fold.ts';
import { isHyphen, isKind, isNumeric, isWord, kindFrom, type Token } from './token.ts';
import { AREA_MARKERS, BLOCKS, isIn, listed, ORDINALS, SHORT_FORMS, STREET_KINDS } from './vocabulary.ts';

/** A spaced slash parts the addresses of a corner. A dash does not part "Тверская – Ямская" or "Самал - 2". */
const SEPARATOR =
  /[,;،؛\n()]| [-–—] (?!\d(?!\d*[a-zA-Z]{0,2} [A-Z\d])|(?<=(?:ая|во|АЯ|ВО) . )[А-яё]+(?:ая|АЯ))| \/ (?!\d{1,4}(?![\d-]))/;
/** The first form parts a marker from the name that it is run into: "улЛенина", "80 кГ". */
const WORD = `[а-я]{1,3}(?=[А-Я])|${LETTER}+(?:['’‘\`]${LETTER}+)*`;
const PIECE = new RegExp(`(${SEPARATOR.source})|([\\d٠-٩۰-۹]+)|(${WORD})|[/\\\\№#‐-―-]`, 'g');
const SIGNS: Record<string, string> = { '/': '/', '\\': '/', '№': 'no', '#': 'no' };
const LONG_FORMS = [...listed('longForms')];
const MARKERS = [listed('house'), listed('houseLast'), listed('numberSigns'), AREA_MARKERS.keys()];
const FILLERS = new Set([...listed('fillers'), ...MARKERS.flatMap((words) => [...words])]);

function readAs(token: Token, value: string): Token {
  token.value = value;
  token.kind = STREET_KINDS.get(value);
  token.type = token.kind ? 'kind' : value.length === 1 ? 'letter' : FILLERS.has(value) ? 'filler' : 'word';
  return token;
}

/** The marker that this word is cut short from, or misspelt for. */
function longFormOf({ type, value, isDotted }: Token): string | undefined {
  const isFormOf = (long: string) =>
    (value.length >= (isDotted ? 3 : 5) && long.startsWith(value)) ||
    (value.length >= 4 && long.length >= 5 && editDistance(long, value, 1) <= 1);
  if (type !== 'word' || BLOCKS.has(value)) return undefined;
  return LONG_FORMS.find((long) => long.charCodeAt(0) === value.charCodeAt(0) && isFormOf(long));
}

/** Makes one token of `пр-т` and of `2-я`, and says whether it did. `rest` is the text after the word. */
function joinToLast(tokens: Token[], word: Token, rest: string): boolean {
  const hasHyphen = isHyphen(tokens.at(-1));
  const first = tokens.at(hasHyphen ? -2 : -1);
  if (!first || !word.isAttached) return false;
  // "7е" is a house and "7st1" a house with a block; "2я Брестская" and "2-е Успенское" are streets.
  const isOrdinal =
    first.type === 'number' &&
    isIn('ordinalEndings', word) &&
    !/^\.? ?\d/.test(word.value === 'st' ? rest : rest.charAt(0)) &&
    (/^(?:..+|[яй])$/.test(word.value) || (hasHyphen && /^ [a-zа-яё]{4}/i.test(rest)));
  const compound = `${first.value}-${word.value}`;
  const contracted = [STREET_KINDS, AREA_MARKERS, listed('landmarks')].some((words) => words.has(compound))
    ? compound
    : LONG_FORMS.find((long) => hasHyphen && long.startsWith(first.value) && long.endsWith(word.value));
  if (contracted) readAs(first, contracted);
  else if (isOrdinal) first.type = 'ordinal';
  else return false;
  first.text += (hasHyphen ? tokens.pop()?.value : '') + word.text;
  return true;
}

/** Adds the tokens that a word stands for: none, if it ends the one before it, and two for "СПб". */
function addWord(tokens: Token[], word: Token, rest: string): void {
  const ordinal = ORDINALS.get(word.value);
  if (ordinal) tokens.push({ ...word, type: 'ordinal', value: ordinal });
  if (ordinal || !word.value || joinToLast(tokens, readAs(word, word.value), rest)) return;
  const values = (SHORT_FORMS.get(word.value) ?? longFormOf(word))?.split(' ').map(foldWord);
  // "Санкт-Петербург" and "С.-Петербург" have their first word already.
  const saint =
    values?.[0] === 'санкт' && tokens.slice(-2).find(({ value }) => /^(?:с|санкт|s|sankt)$/.test(value));
  if (saint && values.length > 1) readAs(saint, values.shift() ?? '');
  if (!values) tokens.push(word);
  for (const value of values ?? []) tokens.push(readAs({ ...word, index: tokens.length }, value));
}

/** Settles the short words that have two meanings. */
function readInContext(tokens: Token[], token: Token): void {
  const { value, text, isDotted, before, after, index } = token;
  if (value === 'st' && !before && isWord(after)) readAs(token, 'saint');
  // "Toshkent sh." and "Алматы қ." are towns, while "Энтузиастов ш., 5" and "Гоголь к." are streets.
  const isBeforeHouse = isNumeric(tokens[index + 1]) || isIn('house', tokens[index + 1]);
  const isSh = value === 'sh' || text === 'ş' || (value === 'ш' && (!after || kindFrom(after, 'after')));
  if (isSh && isWord(before) && genderOf(before) < 3 && !isBeforeHouse) readAs(token, 'shahri');
  if (value === 'к' && isDotted && isWord(before) && !after) readAs(token, /қ/i.test(text) ? 'shahri' : 'ул');
  // "м. Арбатская" is a station. "М. Бронная, 5" is a street, unless the text has another.
  if (value === 'м' && isDotted && !isWord(before) && !kindFrom(before, 'before')) {
    const isStreet = token.isCapital || tokens.slice(index, index + 4).some(isNumeric);
    if (!kindFrom(after, 'after') && (!isStreet || tokens.some(isKind))) readAs(token, 'метро');
  }
  // The initials of "ул. Ш. Руставели", "ул. Бр. Кашириных" and "Ст. Басманная".
  const isInitial = (value === 'ш' || value === 'бр') && token.kind && (before?.kind || token.isAttached);
  if (isInitial || (text === 'Ст' && genderOf(after))) [token.type, token.kind] = ['letter', undefined];
  // "корп. III" and "XXII Партсъезда".
  const roman = ROMAN_NUMBERS.get(text);
  const type = roman && BLOCKS.has(before?.value ?? '') ? 'number' : text.length > 1 && 'ordinal';
  if (roman && type) Object.assign(token, { value: roman, type });
}

/** `country` is for the words of an item. */
export function tokenize(source: string, country?: Country): Token[] {
  const tokens: Token[] = [];
  const hasNationalLetters = NATIONAL_LETTERS.test(source);
  let [part, end] = [0, -1];
  // Several times as fast as matchAll, which copies the pattern.
  for (let match = PIECE.exec(source); match; match = PIECE.exec(source)) {
    const { 0: text, 1: separator, 2: number, 3: word, index: start } = match;
    if (separator) part++;
    if (separator) continue;
    const token: Token = {
      type: number ? 'number' : 'sign',
      value: word ? foldWord(word) : number ? foldWord(number).replace(/^0+(?=.)/, '') : (SIGNS[text] ?? '-'),
      text,
      index: tokens.length,
      start,
      part,
      isAttached: start === end,
      isCapital: text[0] !== text[0]?.toLowerCase(),
      isDotted: source[start + text.length] === '.',
      isNational: hasNationalLetters && NATIONAL_LETTERS.test(text),
      country,
      // With every field from the start, all tokens have one shape, which is much faster.
      before: undefined,
      after: undefined,
      kind: undefined,
      role: undefined,
      sounds: undefined,
      respelt: undefined,
    };
    end = start + text.length;
    if (word) addWord(tokens, token, source.slice(end, end + 5));
    else tokens.push(token);
  }
  for (const token of tokens) {
    token.before = tokens[token.index - 1]?.part === token.part ? tokens[token.index - 1] : undefined;
    token.after = tokens[token.index + 1]?.part === token.part ? tokens[token.index + 1] : undefined;
  }
  for (const token of tokens) if (token.value.length <= 5 && !isNumeric(token)) readInContext(tokens, token);
  return tokens;
}
