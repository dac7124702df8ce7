import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { type Pair, typedIn } from '../align/pairs.ts';
import { wordsOf } from '../align/search.ts';
import { descriptionOf, isArea, isTownType } from '../item.ts';
import { FORM, genderOf, isForeignTo, likeness, mayBeTranscribed, startsWith } from '../words/compare.ts';
import type { Token } from '../words/token.ts';
import * as token from '../words/token.ts';
import { BLOCKS, isIn, sectorOf } from '../words/vocabulary.ts';
import { doubt, type Finding, otherName } from './finding.ts';

const { isDistinguishing, isLetter, isNumeric, isRoadKind, isVenue, isWord, past, quote } = token;

const isAmong = (words: Token[], word: Token): boolean => words.some((own) => likeness(own, word) >= FORM);
/** Before a name, one says what the business is: "Стадион Лужники". */
const isRussianNoun = (word?: Token): boolean => /^[а-я]/.test(word?.value ?? '') && !genderOf(word);
const isOutpost = (word: Token): boolean => isIn('outposts', word);
const isTrade = (word: { value: string }): boolean =>
  isIn('trades', word) || isIn('venues', word) || !!sectorOf(word);

/** "Третьяковка", "Пушкинский" and "Mina's" are made from a word of the name. "Сбер" is СберБанк, not СберЗдоровье. */
function mayStandFor(word: Token, own: Token): boolean {
  const stem = word.value.replace(/(?<=.{6})(?:ка|ский)$|s$/, '');
  const rest = own.value.slice(stem.length);
  const isShort = stem !== word.value || /^(?:s|ing)$/.test(rest) || isTrade({ value: rest });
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
  const isRussianKind = (word: Token) => isRoadKind(word) && word.value >= 'а';
  return streets.find(({ words }) => words.every(isApart) || words.some(isRussianKind))?.words;
}

/** "Кафе Ромашка" is not the pharmacy of that name. */
function isOtherTrade(tokens: Token[], extra: Token[], own: Token[]): boolean {
  const sectors = new Set<string | undefined>(own.flatMap((word) => sectorOf(word) ?? []));
  return sectors.size > 0 && extra.some(sectorOf) && !tokens.some((word) => sectors.has(sectorOf(word)));
}

/** Whether the word parts two words of the name: "Noor Tower, Al Safa" and "Safa Park Tower" are not Safa Tower. */
function displaces(word: Token, pairs: Pair[]): boolean {
  const ownAt = (typed?: Token) => pairs.find((pair) => pair.typed === typed)?.own;
  const [previous, next] = [ownAt(word.before), ownAt(word.after)];
  const isThere = ({ own }: Pair) => own === next?.before || own === previous?.after;
  return pairs.some((it) => isThere(it) && (it.typed.part !== word.part || (next && isVenue(next))));
}

/** A word in the place of another makes another name. A word too many only raises a doubt. */
function isOtherName({ typed, item, name }: Alignment, extra: Token[], missing: Token[], trades: Token[]) {
  const letters = [...missing, ...trades].filter(isLetter);
  if (extra.some((word) => isLetter(word) && !isForeignTo(letters, word))) return true;
  if (isOtherTrade(typed.tokens, extra, [...name.words, ...trades])) return true;
  if (extra.some((word) => !isTrade(word) && displaces(word, name.pairs))) return true;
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
  const isTown = (word: Token) => isAmong(wordsOf(alignment, ownTown?.name), word);
  const sharesOnlyTown = only && item.type === 'branch' && name.words.every(isTown) && !extra.every(isTrade);
  const isOther = extra[0] && (sharesOnlyTown || isOtherName(alignment, extra, missing, description));
  if (extra[0]) return (isOther ? otherName : doubt)(`${quote(extra)} is not in the name "${item.name}".`);

  if (words.every(isTown) && name.pairs.every(({ own }) => isWord(own)) && !isArea(item))
    return otherName('The text names only the town.');
  const hasTrade = words.some((word) => word !== only?.typed && isAmong(description, word));
  if (!only && !hasTrade) return otherName(`The text does not name "${item.name}".`);
  // Three letters stand for too many things.
  const acronym = name.acronym && (name.acronym.value.length <= 3 || missing[0]) && name.acronym.text;
  if (acronym) return doubt(`"${acronym}" may be short for "${item.name}".`);
  // "Якорь" is not Золотой якорь, unless its trade, its street or the caller's point says so too.
  const isOneWord = only && !second && !isTrade(only.own) && !hasTrade && !street && !facts.isAtPlace;
  const isHonorary = (own: Token) => / им(?:\.|ени) /.test(item.name?.slice(0, own.start) ?? '');
  const isTelling = (own: Token) => !isTrade(own) && !isRussianNoun(only?.own.before) && !isHonorary(own);
  const verdict = isOneWord && item.type === 'branch' && missing.some(isTelling) ? otherName : doubt;
  if (missing[0] || !only) return verdict(`The name is longer: "${item.name}".`);
  const outpost = alignment.read(item.name?.split(', ')[1] ?? item.rubrics?.[0]).find(isOutpost);
  return outpost && !isAmong(words, outpost) ? doubt(`This is only its ${quote([outpost])}.`) : undefined;
}
