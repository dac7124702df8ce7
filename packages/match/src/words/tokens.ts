import { genderOf, type Word } from './compare.ts';
import { foldWord } from './fold.ts';
import * as vocabulary from './vocabulary.ts';

const { AREA_MARKERS, HOUSE_MARKERS, ORDINALS, STREET_KINDS } = vocabulary;

export interface Token extends Word {
  /** A `kind` is a word such as "street". A `filler` names nothing. */
  type: 'word' | 'letter' | 'number' | 'ordinal' | 'kind' | 'filler' | 'sign';
  /** As typed. */
  text: string;
  /** Its place among the tokens, its offset in the text, and which comma-separated part it is in. */
  index: number;
  start: number;
  part: number;
  /** No space stands before it. */
  isAttached: boolean;
  isDotted: boolean;
  /** The sort of area that a marker beside it announces: "область" makes "Тверская" a region. */
  sort?: string;
}

/** A slash with spaces round it separates the two addresses of a corner building. */
const PIECE =
  /([,;،؛\n()]| [-–—] (?!\d)| \/ (?!\d{1,4}(?![\d-])))|([\d٠-٩۰-۹]+)|(\p{L}[\p{L}\p{M}]*(?:['’‘`][\p{L}\p{M}]+)*)|[/\\№#‐-―-]/gu;

export const isCapital = ({ text }: Token): boolean => text[0] !== text[0]?.toLowerCase();
export const isNumeric = (token?: Token): boolean => token?.type === 'number' || token?.type === 'ordinal';
export const isNaming = (token: Token): boolean => token.type === 'word' || isNumeric(token);
export const isDistinguishing = (token: Token): boolean =>
  isNumeric(token) || vocabulary.DISTINGUISHING.has(token.value);
export const kindOf = (token?: Token): string | undefined =>
  token?.type === 'kind' ? STREET_KINDS.get(token.value) : undefined;
export const isRoadKind = (token?: Token): boolean => (kindOf(token) ?? 'district') !== 'district';
export const quote = (tokens: readonly Token[]): string =>
  `"${[...new Set(tokens.map(({ text }) => text))].join(' ')}"`;

/** The token `offset` places from `token`, if it is in the same part. */
export function beside(
  tokens: readonly Token[],
  token: Token | undefined,
  offset: number,
): Token | undefined {
  const other = token && tokens[token.index + offset];
  return other?.part === token?.part ? other : undefined;
}

export function inParts(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [];
  for (const token of tokens) {
    if (parts.at(-1)?.[0]?.part !== token.part) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

function typeOf(value: string): Token['type'] {
  if (STREET_KINDS.has(value)) return 'kind';
  if (value.length === 1) return 'letter';
  const { FILLERS, NUMBER_SIGNS } = vocabulary;
  return [FILLERS, AREA_MARKERS, HOUSE_MARKERS, NUMBER_SIGNS].some((set) => set.has(value))
    ? 'filler'
    : 'word';
}

/** Makes one token of `пр-т` and of `2-я`. `rest` is the text after the word. */
function joinToLast(tokens: Token[], word: Token, rest: string): boolean {
  const hasHyphen = tokens.at(-1)?.value === '-' && tokens.at(-1)?.isAttached;
  const first = tokens.at(hasHyphen ? -2 : -1);
  if (!first || !word.isAttached) return false;
  const compound = `${first.value}-${word.value}`;
  // "7е" is a house and "7st1" a house with a block; "2я Брестская" is a street.
  const isOrdinal =
    first.type === 'number' &&
    vocabulary.ORDINAL_ENDINGS.has(word.value) &&
    !/^\.? ?\d/.test(word.value === 'st' ? rest : rest.charAt(0)) &&
    (/^(?:..+|[яй])$/.test(word.value) || (hasHyphen && /^ \p{L}{4}/u.test(rest)));
  if (!isOrdinal && !STREET_KINDS.has(compound) && !AREA_MARKERS.has(compound)) return false;
  if (hasHyphen) tokens.pop();
  first.text += (hasHyphen ? '-' : '') + word.text;
  first.type = isOrdinal ? 'ordinal' : typeOf(compound);
  if (!isOrdinal) first.value = compound;
  return true;
}

/** "М. Бронная, 5" is a street, unless the text has another. */
function isMetro(tokens: Token[], token: Token): boolean {
  const kinds = tokens.filter(kindOf);
  if (kinds.length > 0) return kinds.every(({ part }) => part !== token.part);
  return !isCapital(token) && !tokens.slice(token.index, token.index + 4).some(isNumeric);
}

/** Settles the short words that have two meanings, and marks the names of areas. */
function readInContext(tokens: Token[], token: Token): void {
  const [before, after] = [beside(tokens, token, -1), beside(tokens, token, 1)];
  const { value, isDotted } = token;
  const mean = (word: string): Token => Object.assign(token, { value: word, type: typeOf(word) });
  // St Petersburg; Toshkent sh.; Гоголь к.; м. Арбатская; ул. Ш. Руставели
  if (value === 'st' && !before && after?.type === 'word') mean('saint');
  if (value === 'sh' && before?.type === 'word' && !genderOf(before)) mean('shahri');
  if (value === 'к' && isDotted && before?.type === 'word' && !after) mean('ул');
  if (value === 'м' && isDotted && before?.type !== 'word' && isMetro(tokens, token)) mean('метро');
  if (/^[А-Я]{1,3}АО$/.test(token.text)) token.sort = 'district';
  if (value === 'ш' && (before?.type === 'kind' || token.isAttached)) token.type = 'letter';

  const sort = AREA_MARKERS.get(token.value);
  const isInitial =
    before?.type === 'kind' || before?.type === 'letter' ? isCapital(token) : token.isAttached;
  if (!sort || (token.type === 'letter' && (isInitial || (value === 'с' && !isDotted)))) return;
  // Russian puts the marker before a noun and after an adjective; the other languages put it last.
  const follows =
    before && (/^(?:[a-z]{4,}|.*ы)$/.test(token.value) || (sort !== 'town' && genderOf(before) > 0));
  const step = after?.type === 'word' && !(follows && before.type === 'word') ? 1 : -1;
  if (step < 0 && token.type === 'letter' && !/^[гg]$/.test(value)) return;
  // The name is one word, or several with hyphens, or all the rest of "округ Марьина Роща".
  const isWholePart =
    sort === 'district' &&
    step > 0 &&
    !tokens.some((t) => t.part === token.part && (isNumeric(t) || kindOf(t)));
  for (let name = beside(tokens, token, step); name && !name.sort; name = beside(tokens, name, step)) {
    if (name.value === '-' || (name.type === 'filler' && step < 0)) continue;
    if (name.type !== 'word') return;
    name.sort = sort;
    if (!isWholePart && beside(tokens, name, step)?.value !== '-') return;
  }
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let [part, lastEnd] = [0, -1];
  // Several times as fast as matchAll, which copies the pattern.
  for (let match = PIECE.exec(source); match; match = PIECE.exec(source)) {
    const { 0: text, 1: separator, 2: number, 3: word, index: start } = match;
    if (separator) {
      part++;
      continue;
    }
    const isAttached = start === lastEnd;
    lastEnd = start + text.length;
    const isNational = /[әғқңөұүһі]/i.test(text);
    const isDotted = source[lastEnd] === '.';
    const make = (type: Token['type'], value: string): Token => ({
      type,
      value,
      text,
      index: tokens.length,
      start,
      part,
      isAttached,
      isDotted,
      isNational,
    });
    const value =
      number || word ? foldWord(text) : text.replace(/[‐-―]/, '-').replace('\\', '/').replace(/[№#]/, 'no');
    if (number) tokens.push(make('number', value.replace(/^0+(?=\d)/, '')));
    else if (!word) tokens.push(make('sign', value));
    else if (ORDINALS.has(value)) tokens.push(make('ordinal', ORDINALS.get(value) ?? value));
    else if (value && !joinToLast(tokens, make('word', value), source.slice(lastEnd, lastEnd + 5))) {
      const long = vocabulary.SHORT_FORMS.get(value)?.split(' ') ?? [value];
      // "Санкт-Петербург" has its first word already.
      const isBegun = long.length > 1 && tokens.slice(-2).some((token) => token.value === long[0]);
      for (const each of long.slice(isBegun ? 1 : 0)) tokens.push(make(typeOf(each), each));
    }
  }
  for (const token of tokens) readInContext(tokens, token);
  return tokens;
}
