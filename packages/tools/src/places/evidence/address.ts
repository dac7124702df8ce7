import { type Address, compareHouses, type House, isDistinguishing } from '@mcp-2gis/geo';
import { isStreet } from '../item.ts';
import type { Match } from '../place.ts';
import type { Hit, Phrase } from './hit.ts';
import { compareGenders, lacksTellingWord } from './street-name.ts';
import type { StrayWord } from './unexplained.ts';
import { hasFormOf, isComparable } from './words.ts';

export interface Finding {
  match: Match;
  /** Words of the hit's street or name that the request lacks. Of two like matches, the fewer is the better. */
  unasked: number;
}

/** People call any road a street, so that word alone only casts doubt. */
export function compareKinds(asked: Address, found: Address): 'agrees' | 'doubtful' | 'differs' {
  if (!asked.streetKind || !found.streetKind || asked.streetKind === found.streetKind) return 'agrees';
  const kinds = [asked.streetKind, found.streetKind];
  if (kinds.includes('avenue_or_drive') && (kinds.includes('avenue') || kinds.includes('drive')))
    return 'agrees';
  return asked.streetKind === 'street' ? 'doubtful' : 'differs';
}

/** For a street that shares its main word with the request. */
export function compareStreetNames(asked: Address, found: Phrase): 'agrees' | 'doubtful' | 'differs' {
  const signs = [compareKinds(asked, found.address), compareGenders(asked.words, found)];
  if (signs.includes('differs')) return 'differs';
  return signs.includes('doubtful') || lacksTellingWord(asked.words, found) ? 'doubtful' : 'agrees';
}

function compareStreets(
  asked: Address,
  found: Phrase,
  stray: StrayWord[],
  unasked: string[],
): 'agrees' | 'doubtful' | 'incomparable' | 'differs' {
  const inStreet = stray.filter(({ segment }) => segment.hasHouse);
  const contrary = inStreet.filter(({ word, segment }) => isComparable(word, segment.text, found));
  if (contrary.some(({ word }) => unasked.length > 0 || isDistinguishing(word))) return 'differs';
  if (unasked.length === found.words.length) return inStreet.length > 0 ? 'incomparable' : 'differs';
  return compareStreetNames(asked, found);
}

function matchAddress(asked: Address, house: House, hit: Hit, found: Phrase, stray: StrayWord[]): Finding {
  const unasked = found.words.filter((word) => !hasFormOf(asked.words, word));
  const street = compareStreets(asked, found, stray, unasked);
  const precision = hit.item.precision;
  const houses = found.address.house && compareHouses(house, found.address.house);

  const match = ((): Match => {
    if (street === 'differs' || (street === 'incomparable' && precision === 'other')) return 'similar_name';
    if (isStreet(hit.item)) return 'street';
    if (houses === 'different' || precision === 'near') return 'other_house';
    if (!houses) return precision === 'exact' || precision === 'number' ? 'unverified' : 'street';
    if (houses === 'variant') return street === 'agrees' ? 'house_variant' : 'unverified';
    return street === 'agrees' && stray.length === 0 ? 'exact' : 'unverified';
  })();
  return { match, unasked: unasked.length };
}

/** One finding for each of the hit's addresses. */
export function matchAddresses(asked: Address, house: House, hit: Hit, stray: StrayWord[]): Finding[] {
  return hit.addresses.map((found) => matchAddress(asked, house, hit, found, stray));
}
