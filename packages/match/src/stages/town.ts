import type { Alignment } from '../align/align.ts';
import { wordsAs } from '../align/leftover.ts';
import { isTownType, townOf, wordsOf } from '../item.ts';
import { isForeignTo } from '../words/compare.ts';
import { beside, quote, type Token } from '../words/token.ts';
import { COUNTRIES, ENCLOSING_REGIONS } from '../words/vocabulary.ts';
import { doubt, type Finding } from './finding.ts';

/** Unlike spellings prove something only within one language. */
const isComparable = (words: Token[], name: string): boolean =>
  !words.some((word) => isForeignTo(wordsOf(name), word));

export function checkRegion({ item, leftover, town: { isNamed } }: Alignment): Finding | undefined {
  if (leftover.length === 0) return undefined;
  const [country, region, district] = ['country', 'region', 'district_area'].map(
    (wanted) => item.areas.find(({ type }) => type === wanted)?.name,
  );
  const town = townOf(item);
  const notIn = (words: Token[], name: string): string => `It is in ${name}, not in ${quote(words)}.`;

  const regions = wordsAs(leftover, 'region');
  const isEnclosed = region === town?.name || region?.includes('автономный округ');
  const isExcused = isEnclosed && isNamed && regions.some(({ value }) => ENCLOSING_REGIONS.has(value));
  if (region && regions.length > 0 && !isExcused) {
    return {
      match: isComparable(regions, region) ? 'other_city' : 'unverified',
      reason: notIn(regions, region),
    };
  }
  const ownCountry = wordsOf(country ?? '')
    .map(({ value }) => COUNTRIES.get(value))
    .find(Boolean);
  const countries = wordsAs(leftover, 'country').filter(({ value }) => COUNTRIES.get(value) !== ownCountry);
  if (country && ownCountry && countries.length > 0) return doubt(notIn(countries, country));
  // Villages of one name are told apart by their district. But districts are often merged and renamed.
  const districts = wordsAs(leftover, 'district');
  const own = /\((.*)\)/.exec(town?.name ?? '')?.[1] ?? (town?.type === 'settlement' ? district : undefined);
  return own && districts.length > 0 ? doubt(notIn(districts, own)) : undefined;
}

/** The capital of "зона Г" is a letter. */
const isMarkedAsCity = (tokens: Token[], word: Token): boolean =>
  [beside(tokens, word, -1), beside(tokens, word, 1)].some(
    (marker) => marker && /^(?:г|гор|город)$/.test(marker.value) && (marker.isDotted || marker.text !== 'Г'),
  );

export function checkTown({ typed, item, town, leftover }: Alignment): Finding | undefined {
  const own = townOf(item)?.name;
  const { other, wider, unsure, question } = town;
  if (other) return { match: 'other_city', reason: `It is in ${own}, not in ${other.name}.` };
  if (town.isNamed) {
    if (question) return { match: 'exact', reason: 'The text names a second town.', question };
    // A village that a town took in keeps its name, but "Москва, г. Химки" is not in Moscow.
    const cities = wordsAs(leftover, 'town').filter((word) => isMarkedAsCity(typed.tokens, word));
    return cities.length > 0
      ? doubt(`It is in ${own}, and the text also names ${quote(cities)}.`)
      : undefined;
  }
  const words = unsure ?? wordsAs(leftover, 'town');
  if (question) return doubt(`It is in ${own}, and "${question.query}" may be another town.`, question);
  if (wider && !isTownType(item.subtype)) return doubt(`It is in ${own}, not in ${quote(wider)} itself.`);
  if (words.length === 0) return undefined;
  if (!own) return doubt(`Nothing shows that it is in ${quote(words)}.`);
  // A village that is named with its district may have become a part of the town.
  const hasDistrict = typed.tokens.some(({ role }) => role === 'district');
  return {
    match: isComparable(words, own) && !hasDistrict ? 'other_city' : 'unverified',
    reason: `It is in ${own}, not in ${quote(words)}.`,
  };
}

/** The first three digits at which the postcodes of each Russian region begin. */
const RUSSIAN_REGIONS =
  `101 140 150 153 156 160 163 166 167 170 173 180 183 185 187 190 214 236 241 248 295 300 302 305
  308 344 350 355 358 360 362 364 367 369 385 386 390 392 394 398 400 410 414 420 424 426 428 430 432 440 443 450 454 460
  600 603 610 614 620 625 628 629 630 634 640 644 649 650 655 656 660 664 667 670 672 675 677 679 680 683 685 689 690 693`.split(
    /\s+/,
  );

/** People mistype postcodes and firms have their own, so only one of another region counts. */
export function checkPostcode({ typed, item }: Alignment): Finding | undefined {
  const codes = [typed.postcode ?? '', item.postcode ?? ''];
  if (!codes.every((code) => /^\d{6}$/.test(code))) return undefined;
  const country = wordsOf(item.areas.find(({ type }) => type === 'country')?.name ?? 'Россия')[0];
  // In the neighbouring countries the first two digits are the region.
  const [a, b] = codes.map((code) =>
    COUNTRIES.get(country?.value ?? '') === 'ru'
      ? RUSSIAN_REGIONS.findLast((start) => start <= code)
      : code.slice(0, 2),
  );
  return a === b
    ? undefined
    : doubt(`Its postcode is ${item.postcode}, and ${typed.postcode} is in another region.`);
}
