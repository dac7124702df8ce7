import type { Alignment } from '../align/align.ts';
import { isHyphenated } from '../align/pairs.ts';
import { findStreet, readStreet, type StreetInText } from '../align/street.ts';
import type { Question } from '../align/town.ts';
import { type Address, addressesOf, isSameArea, isStreet, townOf } from '../item.ts';
import { textOf } from '../text.ts';
import { areForeign, differInGender, genderOf, MISSPELT, SAME } from '../words/compare.ts';
import {
  isDistinguishing,
  isNaming,
  isNumeric,
  isRoadKind,
  kindOf,
  quote,
  type Token,
} from '../words/tokens.ts';
import { TITLES } from '../words/vocabulary.ts';
import { doubt, type Finding, otherName } from './finding.ts';

/**
 * How well a street fits, best first. `OPEN` and `CLOSE` are the street that was meant, unless the town has one that
 * fits as well or better. A `CLOSE` one is doubted until that is known.
 */
const [FULL, OPEN, CLOSE, DOUBTFUL, OTHER] = [0, 1, 2, 3, 4];
type Fit = [fit: number, reason: string];

const isLetter = ({ type }: Token): boolean => type === 'letter';

function fitOfKind({ kinds, words }: StreetInText, address: Address): Fit {
  const own = address.tokens
    .filter((token) => !words.includes(token))
    .flatMap((token) => kindOf(token) ?? []);
  // People call any road a street, and put "ул." before a name that has its own kind.
  const kind = kindOf(
    kinds.find((k) => isRoadKind(k) && kindOf(k) !== 'street') ?? kinds.find(isRoadKind) ?? kinds[0],
  );
  const isAvenueOrDrive = (one: string): boolean => 'avenue or drive'.includes(one);
  if (own.length === 0 || own.includes(kind ?? 'street')) return [FULL, ''];
  if (!kind)
    return [
      words.some((word) => genderOf(word) || isNumeric(word)) ? FULL : OPEN,
      'The kind of street is not given',
    ];
  const reason = `${quote(kinds)} is another kind of street than "${address.street}"`;
  if (isAvenueOrDrive(kind) && own.some(isAvenueOrDrive))
    return kind.includes(' or ') ? [FULL, ''] : [DOUBTFUL, reason];
  return [kind === 'street' && !own.includes('district') ? CLOSE : OTHER, reason];
}

function fitOfSpelling({ pairs }: StreetInText, address: Address): Fit[] {
  return pairs.map(({ own, typed, likeness }): Fit => {
    if (likeness === SAME) return [FULL, ''];
    const reason = `${quote([typed])} is not ${quote([own])}`;
    // People say Ковалевская for улица Ковалевской.
    const isSurname =
      own.value.endsWith('ой') &&
      genderOf(typed) === 1 &&
      address.tokens.some((token) => kindOf(token) === 'street');
    if (differInGender(own, typed)) return [isSurname ? DOUBTFUL : OTHER, reason];
    if (likeness > MISSPELT) return [OPEN, reason];
    // A slip in an adjective's ending, or another romanisation, makes no other name.
    const isSlip = genderOf(own) > 0 && typed.value.startsWith(own.value.replace(/..$/, ''));
    return [isSlip || areForeign(own, typed) ? CLOSE : DOUBTFUL, reason];
  });
}

function fitOfWords({ typed: { tokens }, town }: Alignment, street: StreetInText, address: Address): Fit[] {
  const { words, extra, touching, pairs } = street;
  const isName = ({ value }: Token): boolean => !TITLES.has(value);
  const missing = street.missing.filter(isName);
  const added = [
    ...extra,
    ...touching.filter((word) => !missing.some((own) => areForeign(word, own))),
  ].filter(isName);
  const isBare = words.every(isDistinguishing);
  const hasMore = `The text has ${quote([...extra, ...touching])}, which the street's name lacks`;
  const lacks = `The street's name also has ${quote(street.missing)}`;
  if (
    added.length > 0 &&
    missing.length > 0 &&
    !(added.every(isLetter) && pairs.some(({ typed }) => isLetter(typed)) && !missing.some(isLetter))
  ) {
    return [[OTHER, `${quote(added)} is not ${quote(missing)}`]];
  }
  const fitOfExtra = (word: Token): number => {
    if (isDistinguishing(word) || (word.type === 'word' && isHyphenated(tokens, word, -1))) return OTHER;
    // A letter is an initial, unless it can be Большая, Малая or a point of the compass.
    const mayBeWord = /[бмbm]/.test(word.value)
      ? words.some((own) => genderOf(own) || /ка$/.test(own.value))
      : /[nsew]/.test(word.value) && !words.some((own) => areForeign(own, word));
    if (isLetter(word)) return isBare || mayBeWord ? DOUBTFUL : FULL;
    const isFirstName = !genderOf(word) && pairs.every(({ typed }) => word.index < typed.index);
    return isFirstName || !isName(word) ? CLOSE : DOUBTFUL;
  };
  // A first name or a title may be left out. The last word may not, nor one of two adjectives.
  const last = words.findLast(isName);
  const fitOfMissing = (word: Token): number => {
    if (isLetter(word)) return isBare ? DOUBTFUL : FULL;
    const isAdjective =
      genderOf(word) > 0 && !word.value.endsWith('ой') && (!last || !/ого$/.test(last.value));
    return isDistinguishing(word) || word === last || isAdjective || isHyphenated(address.tokens, word, 1)
      ? DOUBTFUL
      : OPEN;
  };
  return [
    ...extra.map((word): Fit => [fitOfExtra(word), hasMore]),
    ...(town.isNamed ? touching : []).map((): Fit => [DOUBTFUL, hasMore]),
    ...street.missing.map((word): Fit => [fitOfMissing(word), lacks]),
  ];
}

function fitOf(alignment: Alignment, street: StreetInText, address: Address): Fit {
  const kind = fitOfKind(street, address);
  const fits = [...fitOfSpelling(street, address), ...fitOfWords(alignment, street, address)];
  const [fit, reason] = fits.reduce((worst, each) => (each[0] > worst[0] ? each : worst), kind);
  // A doubtful name of another kind is one doubt too many.
  return kind[0] >= CLOSE && fits.some(([each]) => each === DOUBTFUL) ? [OTHER, reason] : [fit, reason];
}

/** How well another street of the town fits the same words. */
function fitOfRival(alignment: Alignment, words: Token[], rival: Address): number {
  const { tokens } = alignment.typed;
  const pairs = findStreet(tokens, words, rival);
  if (pairs.length === 0) return OTHER;
  const used = new Set([
    ...tokens.filter((t) => isNaming(t) && !words.includes(t)),
    ...pairs.map((pair) => pair.typed),
  ]);
  return fitOf(alignment, readStreet(tokens, used, rival, pairs), rival)[0];
}

export function checkStreet(alignment: Alignment): Finding | undefined {
  const { typed, item, facts, address, street, isByAddress, leftover } = alignment;
  if (!address || (!street && !isByAddress)) return undefined;
  const unread = leftover
    .filter(({ sort = 'street' }) => /street|remark/.test(sort))
    .flatMap(({ words }) => words);
  const words = (
    street
      ? [...street.pairs.map((pair) => pair.typed), ...street.extra, ...street.touching, ...street.kinds]
      : unread
  ).sort((a, b) => a.index - b.index);
  // A street in another language may be this one in translation.
  const isForeign =
    unread.length > 0 &&
    item.precision !== 'other' &&
    unread.every((word) =>
      address.tokens.every((own) => own.type !== 'word' || isNumeric(word) || areForeign(word, own)),
    );
  const [fit, reason] = street
    ? fitOf(alignment, street, address)
    : [
        isForeign && address.tokens.some(({ type }) => type === 'word') ? DOUBTFUL : OTHER,
        `The text does not name "${address.street}"`,
      ];
  if (fit === FULL) return undefined;
  if (fit === OTHER) return otherName(`${reason}.`);

  const town = townOf(item);
  const question: Question = {
    about: 'streets',
    query: `${town ? `${town.name}, ` : ''}${textOf(typed, words)}`,
  };
  const answer = facts.answerTo?.(question);
  if (!answer) return { match: fit === OPEN ? 'exact' : 'unverified', reason: `${reason}.`, question };
  const rivals = answer
    .filter((other) => isStreet(other) && (!town || !townOf(other) || isSameArea(townOf(other), town)))
    .flatMap(addressesOf)
    .filter((rival) => rival.street !== address.street)
    .map((rival) => ({ name: rival.street, fit: fitOfRival(alignment, words, rival) }));
  const [best] = rivals.sort((a, b) => a.fit - b.fit);
  if (!best || best.fit > fit) return fit === DOUBTFUL ? doubt(`${reason}.`) : undefined;
  const withRival = `${reason}, and the town also has "${best.name}".`;
  return best.fit < fit && fit > OPEN ? otherName(withRival) : doubt(withRival);
}
