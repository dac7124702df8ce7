import type { Alignment } from '../align/align.ts';
import type { Pair } from '../align/pairs.ts';
import type { StreetInText } from '../align/street.ts';
import type { Address } from '../item.ts';
import { areForeign, differInGender, genderOf, MISSPELT, SAME } from '../words/compare.ts';
import {
  isDistinguishing,
  isHyphenated,
  isLetter,
  isNumeric,
  isRoadKind,
  kindOf,
  quote,
  type Token,
} from '../words/token.ts';
import { TITLES } from '../words/vocabulary.ts';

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
export interface Difference {
  gravity: number;
  reason: string;
}

const isName = ({ value }: Token): boolean => !TITLES.has(value);

function gravityOfKind({ kinds, words }: StreetInText, address: Address): number {
  const own = address.tokens.flatMap((token) => (words.includes(token) ? [] : (kindOf(token) ?? [])));
  // People call any road a street, and put "ул." before a name that has its own kind.
  const roads = kinds.filter(isRoadKind);
  const typed = kindOf(roads.find((kind) => kindOf(kind) !== 'street') ?? roads[0] ?? kinds[0]);
  if (own.length === 0 || own.includes(typed ?? 'street')) return NONE;
  // An adjective's ending says what the kind is. It stands before the kind, unlike the name in "переулок Терешковой".
  const agrees = (word: Token): boolean =>
    isNumeric(word) || (genderOf(word) > 0 && address.tokens.slice(word.index).some(kindOf));
  if (!typed) return words.some(agrees) ? NONE : HARMLESS;
  // Both проспект and проезд are written "пр.", and so are mistaken for each other.
  const isPr = (kind: string): boolean => /avenue|drive/.test(kind);
  if (isPr(typed) && own.some(isPr)) return typed === 'avenue or drive' ? NONE : DOUBTFUL;
  return typed === 'street' && !own.includes('microdistrict') ? SLIGHT : ANOTHER;
}

function gravityOfSpelling({ own, typed, likeness }: Pair, address: Address): number {
  if (likeness === SAME) return NONE;
  // People say Ковалевская for улица Ковалевской.
  const isSurname =
    own.value.endsWith('ой') && typed.value.endsWith('ая') && address.street.includes('улица');
  if (differInGender(own, typed)) return isSurname ? DOUBTFUL : ANOTHER;
  if (likeness > MISSPELT) return HARMLESS;
  // A slip in an adjective's ending, a word cut short or another romanisation makes no other name.
  const isSlip = genderOf(own) && typed.value.startsWith(own.value.slice(0, -2));
  const isCutShort = typed.isDotted && own.value.startsWith(typed.value);
  return isSlip || isCutShort || areForeign(own, typed) ? SLIGHT : DOUBTFUL;
}

/** The initials are all that tells "Большой проспект П.С." from "Большой проспект В.О.". */
const needsInitials = ({ words }: StreetInText): boolean => words.every(isDistinguishing);

function gravityOfExtra(word: Token, street: StreetInText, tokens: Token[]): number {
  if (isDistinguishing(word) || (word.type === 'word' && isHyphenated(tokens, word, -1))) return ANOTHER;
  if (isLetter(word)) {
    // A letter is an initial, unless it can be Большая, Малая or a point of the compass.
    const mayBeWord = /[бмbm]/.test(word.value)
      ? street.words.some((own) => genderOf(own) || own.value.endsWith('ка'))
      : /[nsew]/.test(word.value) && !street.words.some((own) => areForeign(own, word));
    return mayBeWord || needsInitials(street) ? DOUBTFUL : NONE;
  }
  const isFirstName = !genderOf(word) && street.pairs.every(({ typed }) => word.index < typed.index);
  return isFirstName || !isName(word) ? SLIGHT : DOUBTFUL;
}

/** A first name or a title may be left out. The last word may not, nor one of two adjectives. */
function gravityOfMissing(word: Token, street: StreetInText, address: Address): number {
  if (isLetter(word)) return needsInitials(street) ? DOUBTFUL : NONE;
  const last = street.words.findLast(isName);
  const isAdjective = genderOf(word) && !word.value.endsWith('ой') && !last?.value.endsWith('ого');
  const isEssential =
    isDistinguishing(word) || word === last || isAdjective || isHyphenated(address.tokens, word, 1);
  return isEssential ? DOUBTFUL : HARMLESS;
}

function differencesInWords(
  { typed, town }: Alignment,
  street: StreetInText,
  address: Address,
): Difference[] {
  const { extra, touching, pairs } = street;
  if (extra.length + touching.length + street.missing.length === 0) return [];
  const missing = street.missing.filter(isName);
  const comparable = touching.filter((word) => !missing.some((own) => areForeign(word, own)));
  const added = [...extra, ...comparable].filter(isName);
  // "Л.Н. Толстого" has one initial more than "Льва Толстого", and nothing in the place of another.
  const isSecondInitial =
    added.every(isLetter) && pairs.some((pair) => isLetter(pair.typed)) && !missing.some(isLetter);
  if (added.length > 0 && missing.length > 0 && !isSecondInitial)
    return [{ gravity: ANOTHER, reason: `${quote(added)} is not ${quote(missing)}` }];
  const hasMore = `The text has ${quote([...extra, ...touching])}, which the street's name lacks`;
  const hasLess = `The street's name also has ${quote(street.missing)}`;
  return [
    ...extra.map((word) => ({ gravity: gravityOfExtra(word, street, typed.tokens), reason: hasMore })),
    // With no town in the text, the words that touch the street may be that.
    ...(town.isNamed && touching.length > 0 ? [{ gravity: DOUBTFUL, reason: hasMore }] : []),
    ...street.missing.map((word) => ({ gravity: gravityOfMissing(word, street, address), reason: hasLess })),
  ];
}

/** How the typed street differs from that of `address`, gravest first. */
export function differencesOf(alignment: Alignment, street: StreetInText, address: Address): Difference[] {
  const inName = [
    ...street.pairs.map((pair) => ({
      gravity: gravityOfSpelling(pair, address),
      reason: `${quote([pair.typed])} is not ${quote([pair.own])}`,
    })),
    ...differencesInWords(alignment, street, address),
  ];
  const gravity = gravityOfKind(street, address);
  const reason =
    street.kinds.length > 0
      ? `${quote(street.kinds)} is another kind of street than "${address.street}"`
      : 'The kind of street is not given';
  // A doubtful name of another kind is one doubt too many.
  const isTooMuch = gravity >= SLIGHT && inName.some((each) => each.gravity === DOUBTFUL);
  return [{ gravity: isTooMuch ? ANOTHER : gravity, reason }, ...inName].sort(
    (a, b) => b.gravity - a.gravity,
  );
}
