import { type Pair, typedIn } from '../align/pairs.ts';
import type { Search } from '../align/search.ts';
import type { StreetInText } from '../align/street.ts';
import { areForeign, differInGender, genderOf, MISSPELT, RESPELT, SAME } from '../words/compare.ts';
import { isDistinguishing, isHyphen, isLetter, isNumeric, quote, type Token } from '../words/token.ts';
import { isIn } from '../words/vocabulary.ts';

export const NONE = 0;
/** A first name or the kind is left out. This is the street, unless the town has another that fits as well. */
export const HARMLESS = 1;
/** The same, but it is doubted until the town's streets are known: "ул." is typed for a проезд. */
const SLIGHT = 2;
/** It stays in doubt even if the town has no better street: one letter is off. */
export const DOUBTFUL = 3;
/** It is another street. */
export const ANOTHER = 4;

/** One way in which a typed street differs from the item's. */
export type Difference = [gravity: number, reason: string];

const isName = (word: Token): boolean => !isIn('titles', word);
/** Both проспект and проезд are written "пр.", and so are mistaken for each other. */
const isPr = (kind: string): boolean => /avenue|drive/.test(kind);

function gravityOfKind({ address, country }: Search, { kinds, words }: StreetInText): number {
  const marks = address?.tokens.filter((it) => it.kind) ?? [];
  const own = marks.filter((it) => !words.includes(it)).map(({ kind = '' }) => kind);
  // People call any road a street, and put "ул." before a name that has its own kind.
  const roads = kinds.filter(({ kind }) => kind !== 'microdistrict');
  const typed = (roads.find(({ kind }) => kind !== 'street') ?? roads[0] ?? kinds[0])?.kind;
  if (own.length === 0 || own.includes(typed ?? 'street')) return NONE;
  // An adjective's ending says what the kind is. It stands before the kind, unlike the name in "переулок Терешковой".
  const agrees = (it: Token) => isNumeric(it) || (genderOf(it) && it.index <= (marks.at(-1)?.index ?? 0));
  if (!typed) return words.some(agrees) ? NONE : HARMLESS;
  if (isPr(typed) && own.some(isPr)) return typed === 'avenue or drive' ? NONE : DOUBTFUL;
  const mayBeStreet = !own.includes('microdistrict') || (words.some(isNumeric) && !words.every(isNumeric));
  if (typed === 'street' ? mayBeStreet : typed === 'road' && own.includes('street')) return SLIGHT;
  // Where streets were renamed in another language, a big one is called an avenue whatever the map says.
  return country?.isMarkerLast && isPr(typed) && own.includes('street') ? DOUBTFUL : ANOTHER;
}

function gravityOfSpelling({ address }: Search, { own, typed, likeness }: Pair): number {
  // People say Ковалевская for улица Ковалевской.
  const isSurname = /ой .*ая$/.test(`${own.value} ${typed.value}`) && address?.street.includes('улица');
  if (differInGender(own, typed)) return isSurname ? DOUBTFUL : ANOTHER;
  if (likeness > MISSPELT) return likeness === RESPELT ? SLIGHT : HARMLESS;
  // A slip in an adjective's ending, a word cut short or another romanisation makes no other name.
  const isSlip = genderOf(own) && typed.value.startsWith(own.value.slice(0, -2));
  const isCutShort = typed.isDotted && own.value.startsWith(typed.value);
  return isSlip || isCutShort || areForeign(own, typed) ? SLIGHT : DOUBTFUL;
}

/** The initials are all that tells "Большой проспект П.С." from "Большой проспект В.О.". */
const gravityOfInitial = ({ words }: StreetInText): number =>
  words.every(isDistinguishing) ? DOUBTFUL : NONE;

function gravityOfExtra(word: Token, street: StreetInText): number {
  if (isDistinguishing(word) || (!isLetter(word) && isHyphen(word.before))) return ANOTHER;
  const isFirstName = !genderOf(word) && street.pairs.every(({ typed }) => word.index < typed.index);
  if (!isLetter(word)) return isFirstName || !isName(word) ? SLIGHT : DOUBTFUL;
  // A letter is an initial, unless it can be Большая, Малая or a point of the compass.
  const mayBeWord = /[бмbm]/.test(word.value)
    ? street.words.some((own) => genderOf(own) || own.value.endsWith('ка'))
    : /[nsew]/.test(word.text.toLowerCase()) && !street.words.some((own) => areForeign(own, word));
  return mayBeWord ? DOUBTFUL : gravityOfInitial(street);
}

/** A first name or a title may be left out. The last word may not, nor one of two adjectives. */
function gravityOfMissing(word: Token, street: StreetInText): number {
  if (isLetter(word)) return gravityOfInitial(street);
  const last = street.words.findLast(isName);
  const isAdjective = genderOf(word) && !word.value.endsWith('ой') && !last?.value.endsWith('ого');
  return isDistinguishing(word) || word === last || isAdjective || isHyphen(word.after) ? DOUBTFUL : HARMLESS;
}

function differencesInWords(street: StreetInText, isTownNamed: boolean): Difference[] {
  const { extra, touching, pairs } = street;
  if (extra.length + touching.length + street.missing.length === 0) return [];
  const missing = street.missing.filter(isName);
  const comparable = touching.filter((word) => !missing.some((own) => areForeign(word, own)));
  const added = [...extra, ...comparable].filter(isName);
  // "Л.Н. Толстого" has one initial more than "Льва Толстого", and nothing in the place of another.
  const isInitial = added.every(isLetter) && typedIn(pairs).some(isLetter) && !missing.some(isLetter);
  if (added[0] && missing[0] && !isInitial) return [[ANOTHER, `${quote(added)} is not ${quote(missing)}`]];
  const hasMore = `The text has ${quote([...extra, ...touching])}, which the street's name lacks`;
  const hasLess = `The street's name also has ${quote(street.missing)}`;
  return [
    ...extra.map((word): Difference => [gravityOfExtra(word, street), hasMore]),
    // With no town in the text, the words that touch the street may be that.
    [isTownNamed && touching[0] ? DOUBTFUL : NONE, hasMore],
    ...street.missing.map((word): Difference => [gravityOfMissing(word, street), hasLess]),
  ];
}

/** How the typed street differs from the one that is looked for, gravest first. */
export function differencesOf(search: Search, street: StreetInText, isTownNamed: boolean): Difference[] {
  const all = differencesInWords(street, isTownNamed);
  for (const pair of street.pairs.filter(({ likeness }) => likeness < SAME))
    all.unshift([gravityOfSpelling(search, pair), `${quote([pair.typed])} is not ${quote([pair.own])}`]);
  const gravity = gravityOfKind(search, street);
  // A doubtful name of another kind is one doubt too many.
  const isTooMuch = gravity >= SLIGHT && all.some(([each]) => each === DOUBTFUL);
  if (gravity === HARMLESS) all.unshift([gravity, 'The kind of street is not given']);
  const reason = () => `${quote(street.kinds)} is another kind of street than "${search.address?.street}"`;
  if (gravity > HARMLESS) all.unshift([isTooMuch ? ANOTHER : gravity, reason()]);
  return all.sort(([a], [b]) => b - a);
}
