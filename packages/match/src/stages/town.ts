import type { Alignment } from '../align/align.ts';
import { findSpelt } from '../align/areas.ts';
import { wordsAs } from '../align/leftover.ts';
import { type Question, wordsOf } from '../align/search.ts';
import { RUSSIA } from '../countries/russia.ts';
import { type Area, areaOf, isNeighbour, isSameArea, isTownType, townOf, withoutBrackets } from '../item.ts';
import { textOf } from '../read/text.ts';
import { genderOf, isForeignTo, SAME, shareRoot } from '../words/compare.ts';
import { quote, type Token } from '../words/token.ts';
import { COUNTRIES, isIn } from '../words/vocabulary.ts';
import { doubt, type Finding, otherCity } from './finding.ts';

const notIn = (words: Token[], name?: string): string =>
  name ? `It is in ${name}, not in ${quote(words)}.` : `Nothing shows that it is in ${quote(words)}.`;

/** Unlike spellings prove something only within one language. */
function elsewhere(alignment: Alignment, words: Token[], name?: string): Finding {
  const isForeign = words.some((word) => isForeignTo(wordsOf(alignment, name), word));
  return (isForeign ? doubt : otherCity)(notIn(words, name));
}

/** Villages of one name are told apart by their district. But districts are merged and renamed, so 2GIS is asked. */
function checkDistrict(alignment: Alignment, town: Area): Finding | undefined {
  const { typed, item, facts, used, leftover } = alignment;
  const inBrackets = /\((.*)\)/.exec(town.name)?.[1];
  const own = inBrackets ?? areaOf(item, 'district_area')?.name;
  const marked = wordsAs(leftover, 'district');
  const isRaion = marked.some(({ before, after }) => isIn('raion', before) || isIn('raion', after));
  const isContrary = isRaion && ![...used].some(({ role }) => role === 'district');
  // With no town in the text, its district is all that says where it is.
  if (town.type !== 'settlement' && !inBrackets)
    return isContrary && !alignment.town.isNamed ? doubt(notIn(marked)) : undefined;
  // "Абайская, Бескарагай, ул. Мира, 4" has no marker.
  const words = marked[0] ? marked : wordsAs(leftover, 'name').filter((it) => it.part === 0 && genderOf(it));
  if (!own || !words[0]) return undefined;
  if (isContrary && own.includes('район')) return elsewhere(alignment, words, own);
  const [query, reason] = [`${textOf(typed, words)}, ${withoutBrackets(town.name)}`, notIn(words, own)];
  const answer = facts.answerTo?.({ about: 'towns', query });
  if (!answer) return { ...doubt(reason), question: { about: 'towns', query } };
  const others = answer.filter((other) => !isSameArea(townOf(other), town));
  const areas = others.flatMap((other) => other.areas).filter(({ type }) => !isTownType(type));
  const names = areas.flatMap(({ name }) => wordsOf(alignment, name));
  if (names.some((name) => words.some((it) => shareRoot(name, it)))) return otherCity(reason);
  const isOnlyOne = others.length < answer.length && !others.some((other) => isNeighbour(other, item));
  return isOnlyOne ? undefined : doubt(reason);
}

export function checkRegion(alignment: Alignment): Finding | undefined {
  const { item, country, ownTown, town, leftover } = alignment;
  if (leftover.length === 0) return undefined;
  const [region, regions] = [areaOf(item, 'region')?.name, wordsAs(leftover, 'region')];
  const isEnclosed = town.isNamed && (region === ownTown?.name || region?.includes('автономный округ'));
  const isExcused = isEnclosed && regions.some((word) => isIn('enclosingRegions', word));
  if (region && regions[0] && !isExcused) return elsewhere(alignment, regions, region);
  const countries = wordsAs(leftover, 'country').filter(({ value }) => COUNTRIES.get(value) !== country);
  if (country && countries[0]) return doubt(notIn(countries, areaOf(item, 'country')?.name));
  return ownTown && checkDistrict(alignment, ownTown);
}

/** The capital of "зона Г" is a letter. */
const isCityMarker = (marker?: Token): boolean =>
  /^(?:г|гор|город)$/.test(marker?.value ?? '') && (marker?.isDotted || marker?.text !== 'Г');

/** A village goes by the name of its district's city, unless that city has the street too. Another city does not. */
function checkWider(alignment: Alignment, wider: Token[]): Finding {
  const { typed, item, ownTown, address, street, facts } = alignment;
  const reason = `It is in ${ownTown?.name}, not in ${quote(wider)} itself.`;
  if (ownTown?.type === 'city' && areaOf(item, 'district_area')) return otherCity(reason);
  const question: Question = { about: 'streets', query: `${textOf(typed, wider)}, ${address?.street}` };
  const streets = street ? facts.answerTo?.(question) : [];
  if (!streets) return { ...doubt(reason), question };
  const towns = streets.filter(({ name }) => name === address?.street).map(townOf);
  return towns.some((it) => findSpelt(alignment, it?.name, wider, SAME)) ? otherCity(reason) : doubt(reason);
}

export function checkTown(alignment: Alignment): Finding | undefined {
  const { typed, item, ownTown, town, leftover } = alignment;
  const [own, { other, wider, unsure, question }] = [ownTown?.name, town];
  if (other) return otherCity(`It is in ${own}, not in ${other.name}.`);
  if (town.isNamed) {
    if (question) return { match: 'exact', reason: 'The text names a second town.', question };
    // A village that a town took in keeps its name, but "Москва, г. Химки" is not in Moscow.
    const cities = wordsAs(leftover, 'town').filter((it) => [it.before, it.after].some(isCityMarker));
    return cities[0] && doubt(`It is in ${own}, and the text also names ${quote(cities)}.`);
  }
  if (question)
    return { ...doubt(`It is in ${own}, and "${question.query}" may be another town.`), question };
  if (wider && !isTownType(item.subtype)) return checkWider(alignment, wider);
  const words = unsure ?? wordsAs(leftover, 'town');
  // A village that is named with its district may have become a part of the town.
  const hasDistrict = typed.tokens.some(({ role }) => role === 'district');
  return words[0] && (hasDistrict ? doubt(notIn(words, own)) : elsewhere(alignment, words, own));
}

/** People mistype postcodes and firms have their own, so only one of another region counts. */
export function checkPostcode({ typed, item, country = RUSSIA }: Alignment): Finding | undefined {
  const codes = [typed.postcode ?? '', item.postcode ?? ''];
  if (!codes.every((code) => /^\d{6}$/.test(code))) return undefined;
  const [a, b] = codes.map((code) => country.postalRegions?.findLast((it) => it <= code) ?? code.slice(0, 2));
  return a === b ? undefined : doubt(`Its postcode is ${codes[1]}, and ${codes[0]} is in another region.`);
}
