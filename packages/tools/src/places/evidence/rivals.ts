import { distanceMeters } from '@mcp-2gis/geo';
import { type Item, isSameArea, isStreet, ownNameOf, townOf } from '../item.ts';
import type { Judgement } from './judge.ts';

export const SAME_PLACE_METERS = 200;

const nameOf = (item: Item): string | undefined => ownNameOf(item)?.split(', ')[0]?.toLowerCase();
const isNamesake = (a: Item, b: Item): boolean => nameOf(a) !== undefined && nameOf(a) === nameOf(b);

/** A mall, its entrance and its car park are one place; so are the stretches of one street. */
export function isSamePlace(a: Item, b: Item): boolean {
  if (a.id !== undefined && a.id === b.id) return true;
  if (isStreet(a) && isStreet(b)) return isNamesake(a, b) && isSameArea(townOf(a), townOf(b));
  if (!a.point || !b.point || distanceMeters(a.point, b.point) > SAME_PLACE_METERS) return false;
  const [nameA, nameB] = [nameOf(a), nameOf(b)];
  const namesAgree = !!nameA && !!nameB && (nameA.includes(nameB) || nameB.includes(nameA));
  return namesAgree || (a.address_name !== undefined && a.address_name === b.address_name);
}

export function distinctPlaces(judgements: Judgement[]): Judgement[] {
  const distinct: Judgement[] = [];
  for (const judgement of judgements) {
    if (!distinct.some(({ item }) => isSamePlace(item, judgement.item))) distinct.push(judgement);
  }
  return distinct;
}

/**
 * The different places that have an equal claim to be what was asked: none, one, or an ambiguity.
 * `judgements` come in 2GIS's order.
 */
export function contenders(judgements: Judgement[]): Judgement[] {
  const acceptable = judgements.filter(({ isAcceptable }) => isAcceptable);
  const [first] = acceptable;
  if (!first) return [];
  const bestRank = Math.min(...acceptable.map(({ rank }) => rank));
  const best = acceptable.filter(({ rank }) => rank === bestRank);
  if (first.match !== 'unverified' || first.stray.length === 0) return distinctPlaces(best);

  // The words cannot tell such hits apart, so 2GIS's first stands, unless it has namesakes.
  if (first.rank === bestRank) {
    const isTwin = ({ item }: Judgement): boolean =>
      nameOf(first.item) ? isNamesake(item, first.item) : item.address_name === first.item.address_name;
    return distinctPlaces(best.filter(isTwin));
  }
  // "Red Square" spells a hostel, yet 2GIS put "Красная площадь" first: either may be meant.
  const isRival = ownNameOf(first.item) !== undefined && best.every(({ item }) => item.type === 'branch');
  return distinctPlaces(isRival && first.item.type !== 'branch' ? [...best, first] : best);
}
