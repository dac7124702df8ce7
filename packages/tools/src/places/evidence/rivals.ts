import { distanceMeters } from '@mcp-2gis/geo';
import { type Item, isSameArea, isStreet, townOf } from '../item.ts';
import type { Judgement } from './judge.ts';

export const SAME_PLACE_METERS = 200;
/** An interchange has a station for each line. */
const STATION_METERS = 500;

const nameOf = (item: Item): string | undefined => item.name?.split(', ')[0]?.toLowerCase();
const isNamesake = (a: Item, b: Item): boolean => nameOf(a) !== undefined && nameOf(a) === nameOf(b);

/** A mall, its entrance and its car park are one place; so are the stretches of one street. */
function isSamePlace(a: Item, b: Item): boolean {
  if (a.id !== undefined && a.id === b.id) return true;
  if (isStreet(a) && isStreet(b)) return isNamesake(a, b) && isSameArea(townOf(a), townOf(b));
  const isOneStation =
    a.type === 'station' && b.type === 'station' && a.subtype === b.subtype && isNamesake(a, b);
  const reach = isOneStation ? STATION_METERS : SAME_PLACE_METERS;
  if (!a.point || !b.point || distanceMeters(a.point, b.point) > reach) return false;
  const [nameA, nameB] = [nameOf(a), nameOf(b)];
  const namesAgree = !!nameA && !!nameB && (nameA.includes(nameB) || nameB.includes(nameA));
  return namesAgree || (a.address !== undefined && a.address === b.address);
}

export function distinctPlaces(judgements: Judgement[]): Judgement[] {
  const distinct: Judgement[] = [];
  for (const judgement of judgements) {
    if (!distinct.some(({ item }) => isSamePlace(item, judgement.item))) distinct.push(judgement);
  }
  return distinct;
}

/**
 * Businesses are named after landmarks and cities. One that spells the request has no better claim than a city in
 * another language, or than what 2GIS put first: "Государственный Эрмитаж", or "Красная площадь" for "Red Square".
 */
function rivalOfBusinesses(acceptable: Judgement[], bestRank: number): Judgement | undefined {
  return acceptable.find(({ item, match, stray, rank }, index) => {
    if (match !== 'unverified' || rank === bestRank || !item.name) return false;
    return item.subtype === 'city' || (index === 0 && (stray.length === 0 || item.type !== 'branch'));
  });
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
  const rival = best.every(({ item }) => item.type === 'branch') && rivalOfBusinesses(acceptable, bestRank);
  if (rival) return distinctPlaces([...best, rival]);
  if (first.match !== 'unverified' || first.stray.length === 0 || first.rank !== bestRank)
    return distinctPlaces(best);

  // The words cannot tell such hits apart, so 2GIS's first stands, unless it has namesakes.
  const isTwin = ({ item }: Judgement): boolean =>
    nameOf(first.item) ? isNamesake(item, first.item) : item.address === first.item.address;
  return distinctPlaces(best.filter(isTwin));
}
