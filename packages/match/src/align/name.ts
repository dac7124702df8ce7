import { descriptionOf, isArea, isStreet, withoutBrackets } from '../item.ts';
import { differInGender, FORM, likeness, SAME, shareRoot, startsWith } from '../words/compare.ts';
import { isLetter, isNaming, isNumeric, isVenue, type Token } from '../words/token.ts';
import { isIn } from '../words/vocabulary.ts';
import { type Pair, pairWords, typedIn, unpaired } from './pairs.ts';
import { type Search, unused, use } from './search.ts';

/** The item's own name as it stands in the text. */
export interface NameInText {
  /** The words that a whole name must have, and those of them that the text lacks. */
  words: Token[];
  missing: Token[];
  pairs: Pair[];
  /** A typed word that is made of their initials. */
  acronym?: Token;
  /** The text has the name of a building, in a country where that is its address. */
  isAddress?: boolean;
}

/** The first `words` that an acronym stands for, as МФТИ, КазНУ, СПбГУ and ЦПКиО do. Small words may be in it or not. */
function spelledOut({ text, value }: Token, words: Token[]): Token[] {
  if (words.length < 3 || value.length < 3 || value.length > 8) return [];
  const pieces = text.replace(/(?<=\p{Lu})[иб](?=\p{Lu})/gu, '').match(/\p{Lu}\p{Ll}*/gu) ?? [];
  const starts = (pieces.length > 2 ? pieces : [...value]).map((piece) => ({ value: piece.toLowerCase() }));
  const fits = (own: Token[]) => starts.every((start, i) => own[i] && startsWith(own[i], start));
  return [words, words.filter(isNaming)].find(fits)?.slice(0, starts.length) ?? [];
}

/** Finds the item's own name, which ends at its first comma, and uses it up. */
export function findName(search: Search): NameInText {
  const { item, country, read } = search;
  if (!item.name || isStreet(item)) return { words: [], missing: [], pairs: [] };
  const all = read(withoutBrackets(item.name.split(', ')[0] ?? '')).filter(({ type }) => type !== 'sign');
  const isSmall = (own: Token) => own.value === 'и' || (isIn('fillers', own) && own.value.length <= 5);
  const words = all.filter((own) => (isArea(item) ? isNaming(own) || own.kind : !isSmall(own)));
  const hasLandmark = all.some((own) => isIn('landmarks', own));
  const free = unused(search).filter((it) => it.type !== 'sign' && (it.role !== 'landmark' || hasLandmark));
  // The name of an area may be in any grammatical case, but Центральная is not Центральный район.
  const least = isArea(item) ? FORM : SAME;
  const alike = pairWords(words, free, least).filter(({ own, typed }) => !differInGender(own, typed));
  // The town after a comma is no part of the name, nor is a number there: "Harbour Cafe, Dubai" is not Dubai Harbour.
  const isTown = ({ value }: Token) => read(search.ownTown?.name).some((own) => own.value === value);
  const parts = alike.filter(({ own }) => !isTown(own) && !isNumeric(own)).map(({ typed }) => typed.part);
  const pairs = alike.filter(({ typed }) => parts.length === 0 || isArea(item) || parts.includes(typed.part));
  const short = (own: Token, typed: Token): Pair => ({ own, typed, likeness: FORM });
  // It may stand for the rest of the name: "Клинская ЦРБ".
  const longFor = (it: Token) => spelledOut(it, spelledOut(it, all)[0] ? all : unpaired(all, pairs));
  const acronym = unpaired(free, pairs).find((token) => longFor(token)[0]);
  if (acronym) for (const own of longFor(acronym)) pairs.push(short(own, acronym));
  for (const own of unpaired(words, pairs))
    for (const typed of spelledOut(own, unpaired(free, pairs))) pairs.push(short(own, typed));
  use(search, typedIn(pairs));
  const missing = unpaired(words, pairs).filter((own) => !(isLetter(own) && own.isDotted));
  const isBuilding = country?.isAddressedByName && (item.type === 'building' || words.some(isVenue));
  // "Saba 3" is Saba Tower 3, but "Dubai Marina" is not Dubai Marina Mall.
  const isSpare = (own: Token) => isTown(own) || (isVenue(own) && pairs.some((it) => isNumeric(it.own)));
  // The name stands in one part of the text, but for the district that it may begin with.
  const apart = typedIn(pairs.filter(({ own }) => !item.areas.some(({ name }) => name.includes(own.text))));
  const isWhole = missing.every(isSpare) && apart[0]?.part === apart.at(-1)?.part;
  const isAddress = isBuilding && isWhole && !typedIn(pairs).every(isVenue);
  return { words, missing: isAddress ? [] : missing, pairs, acronym, isAddress };
}

/** The typed words that say what kind of place the item is. "ТЦ" stands for any kind of shopping centre. */
export function findDescription({ item, read }: Search, tokens: Token[], least: number): Token[] {
  const description = tokens.length > 0 ? read(descriptionOf(item)) : [];
  const isAlike = (it: Token, own: Token) =>
    it.value === 'торговый' ? shareRoot(own, it) : likeness(own, it) >= least;
  return tokens.filter((token) => description.some((own) => isAlike(token, own)));
}
