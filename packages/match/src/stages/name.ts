import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { typedIn } from '../align/pairs.ts';
import { wordsOf } from '../align/search.ts';
import { descriptionOf, isArea, isTownType } from '../item.ts';
import { FORM, genderOf, isForeignTo, likeness, mayBeTranscribed, startsWith } from '../words/compare.ts';
import {
  isDistinguishing,
  isLetter,
  isNumeric,
  isVenue,
  isWord,
  past,
  quote,
  type Token,
} from '../words/token.ts';
import { BLOCKS, isIn } from '../words/vocabulary.ts';
import { doubt, type Finding, otherName } from './finding.ts';

const isAmong = (words: Token[], word: Token): boolean => words.some((own) => likeness(own, word) >= FORM);
/** Before a name, one says what the business is: "Стадион Лужники". */
const isRussianNoun = (word?: Token): boolean => /^[а-я]/.test(word?.value ?? '') && !genderOf(word);
const isOutpost = (word: Token): boolean => isIn('outposts', word);
const isTrade = (word: { value: string }): boolean => isIn('trades', word) || isIn('venues', word);

/** "Третьяковка" and "Пушкинский" are made from a word of the name. "Сбер" is СберБанк, and not СберЗдоровье. */
function mayStandFor(word: Token, own: Token): boolean {
  const stem = word.value.replace(/(?<=.{6})(?:ка|ский)$/, '');
  const isShort = stem !== word.value || isTrade({ value: own.value.slice(stem.length) });
  return (stem.length >= 4 && isShort && startsWith(own, { value: stem })) || mayBeTranscribed(own, word);
}

/** The typed words that the item lacks. Round a building's name they count only as "Tower B" or as a building before it. */
function extraWords({ name, street, leftover }: Alignment): Token[] {
  const last = name.isAddress && name.pairs.at(-1)?.typed;
  const words = wordsAs(leftover, `name town district street venue ${last ? '' : 'landmark'}`);
  if (!last) return words;
  const isLabel = (word: Token) => isLetter(word) || isDistinguishing(word);
  const isPastEnd = (it: Token) =>
    it.index > last.index && isVenue(last) && !isLabel(it) && last.after?.after;
  const isSpare = (word: Token) => isTrade(word) || isPastEnd(word) || (street && word.kind);
  const isBefore = (word: Token) => isVenue(word) && name.pairs.every(({ typed }) => word.part < typed.part);
  return words.filter((it) => (it.part === last.part ? !isSpare(it) : isBefore(it)));
}

/** "Ромашка на Тверской" and "Ромашка, Тверская 7" say which branch is meant. */
function otherStreet({ numbers, name, street, address, leftover }: Alignment): Token[] | undefined {
  if (street || !address || !name.pairs[0] || name.isAddress) return undefined;
  const typed = typedIn(name.pairs);
  const isApart = (word: Token) => word.kind || !typed.some((it) => it === word.before || it === word.after);
  const isHouse = (word: Token) => isWord(word.before) && numbers.houses.some(({ first }) => first === word);
  const streets = leftover.filter(({ role, words }) => role === 'street' || words.some(isHouse));
  return streets.find(({ words }) => words.every(isApart))?.words;
}

/** A word in the place of another makes another name. A word too many only raises a doubt. */
function isOtherName({ typed, item, name }: Alignment, extra: Token[], missing: Token[], trades: Token[]) {
  const letters = [...missing, ...trades].filter(isLetter);
  if (extra.some((word) => isLetter(word) && !isForeignTo(letters, word))) return true;
  // Schools and clinics are known by their number, whatever else they are called.
  const isNumbered = typedIn(name.pairs).some(isNumeric) && name.words.some((own) => isIn('numbered', own));
  if (isNumbered && !extra.some((it) => isNumeric(it) && !BLOCKS.has(it.before?.value ?? ''))) return false;
  const [only, second] = name.pairs;
  const standsFor = (word: Token, own: Token) => mayStandFor(word, own) || (second && likeness(own, word));
  const others = extra.filter((word) => !missing.some((own) => standsFor(word, own)));
  const [isWhole, isRespelt] = [only && !missing[0], others.length < extra.length];
  // The name of a street, a station or a town may be translated. Of a business, only its trade is.
  const mayBeTranslated = (word: Token) =>
    item.type !== 'branch' || isWhole || ((only || isRespelt) && [word, ...missing].some(isTrade));
  // "Park Avenue" is not Avenue, while "Cafe Avenue" and "Мастерская Звезда" may be.
  const [first] = typed.tokens;
  const hasPrefix = first?.after === only?.typed && !isRussianNoun(first) && !/["«]/.test(typed.source);
  const lacksWord = !isWhole || (!second && name.missing[0]);
  const hasOtherNumber = [...missing, ...trades].some((own) => isNumeric(own) && !isAmong(typed.tokens, own));
  return others.some((word) => {
    // The map often leaves out a pharmacy's number.
    const isSpare = !/\d/.test(word.text) || isIn('numbered', past(word, 'before'));
    if (word.role === 'landmark' || isNumeric(word)) return !word.role && (hasOtherNumber || !isSpare);
    if (isForeignTo(name.words, word) && mayBeTranslated(word)) return false;
    if (isDistinguishing(word) || (hasPrefix && !second && word === first && !isTrade(word))) return true;
    return lacksWord && !(isTrade(word) && isRespelt);
  });
}

export function checkName(alignment: Alignment): Finding | undefined {
  const { typed, item, facts, name, town, ownTown, street, isByAddress } = alignment;
  if (isByAddress || (isTownType(item.subtype) && town.isNamed)) return undefined;
  const description = alignment.read(descriptionOf({ ...item, buildingName: undefined }));
  // "Pharmacy Daisy" is Daisy, and "Market Testville" is the Market.
  const implied = [...description, ...item.areas.flatMap((area) => wordsOf(alignment, area.name))];
  const missing = name.missing.filter((own) => isArea(item) || isNumeric(own) || !isAmong(implied, own));
  const other = missing.every(isTrade) && otherStreet(alignment);
  if (other) return { match: 'other_house', reason: `It is at ${item.address}, not at ${quote(other)}.` };
  const [extra, words, [only, second]] = [extraWords(alignment), typed.tokens.filter(isWord), name.pairs];
  // An area that is named whole, with words to spare, is left to the next stages.
  if (extra[0] && isArea(item) && only && !missing[0]) return undefined;
  const onExtra = extra[0] && (isOtherName(alignment, extra, missing, description) ? otherName : doubt);
  if (onExtra) return onExtra(`${quote(extra)} is not in the name "${item.name}".`);

  const isTownAlone = words.every((word) => isAmong(wordsOf(alignment, ownTown?.name), word));
  if (isTownAlone && name.pairs.every(({ own }) => isWord(own)) && !isArea(item))
    return otherName('The text names only the town.');
  const hasTrade = words.some((word) => word !== only?.typed && isAmong(description, word));
  if (!only && !hasTrade) return otherName(`The text does not name "${item.name}".`);
  // Three letters stand for too many things.
  const acronym = name.acronym && (name.acronym.value.length <= 3 || missing[0]) && name.acronym.text;
  if (acronym) return doubt(`"${acronym}" may be short for "${item.name}".`);
  // "Якорь" is not Золотой якорь, unless its trade, its street or the caller's point says so too.
  const isOneWord = only && !second && !isTrade(only.own) && !hasTrade && !street && !facts.isAtPlace;
  const isTelling = (own: Token) =>
    !isTrade(own) &&
    !isRussianNoun(only?.own.before) &&
    !/ им(?:\.|ени) /.test(item.name?.slice(0, own.start) ?? '');
  const verdict = isOneWord && item.type === 'branch' && missing.some(isTelling) ? otherName : doubt;
  if (missing[0] || !only) return verdict(`The name is longer: "${item.name}".`);
  const outpost = alignment.read(item.name?.split(', ')[1] ?? item.rubrics?.[0]).find(isOutpost);
  return outpost && !isAmong(words, outpost) ? doubt(`This is only its ${quote([outpost])}.`) : undefined;
}
