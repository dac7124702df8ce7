import { distanceMeters } from '@mcp-2gis/geo';
import { isStreet, type MapObject } from './item.ts';
import type { Judgement } from './judge.ts';

export const SAME_PLACE_METERS = 200;
/** An interchange has a station for each line. */
const STATION_METERS = 500;

const nameOf = (item: MapObject): string | undefined => item.name?.split(', ')[0]?.toLowerCase();
const isNamesake = (a: MapObject, b: MapObject): boolean => !!a.name && nameOf(a) === nameOf(b);

/** A mall, its entrance and its car park are one place. Two streets of one name are two. */
function isSamePlace(a: MapObject, b: MapObject): boolean {
  if (a.id !== undefined && a.id === b.id) return true;
  if (isStreet(a) && isStreet(b)) return false;
  const areStations = a.type === 'station' && b.type === 'station' && a.subtype === b.subtype;
  const reach = areStations && isNamesake(a, b) ? STATION_METERS : SAME_PLACE_METERS;
  if (!a.point || !b.point || distanceMeters(a.point, b.point) > reach) return false;
  const [nameA, nameB] = [nameOf(a), nameOf(b)];
  const namesAgree = !!nameA && !!nameB && (nameA.includes(nameB) || nameB.includes(nameA));
  return namesAgree || (a.address !== undefined && a.address === b.address);
}

export function distinctPlaces<Hit extends { item: MapObject }>(hits: readonly Hit[]): Hit[] {
  const distinct: Hit[] = [];
  for (const hit of hits) if (!distinct.some(({ item }) => isSamePlace(item, hit.item))) distinct.push(hit);
  return distinct;
}

/** Of hits in 2GIS's order, the different places with an equal claim to be what was asked: none, one, or several. */
export function contenders<Hit extends Judgement>(judgements: readonly Hit[]): Hit[] {
  const acceptable = judgements.filter(({ isAcceptable }) => isAcceptable);
  const [first] = acceptable;
  if (!first) return [];
  const bestRank = Math.min(...acceptable.map(({ rank }) => rank));
  const best = acceptable.filter(({ rank }) => rank === bestRank);
  // Businesses are named after landmarks and cities. One that spells the text has no better claim than a city in
  // another language, or than what 2GIS put first: "Государственный Эрмитаж", or "Красная площадь" for "Red Square".
  const rival = acceptable.find(({ item, match, leftover, rank }, index) => {
    if (match !== 'unverified' || rank === bestRank || !item.name) return false;
    return item.subtype === 'city' || (index === 0 && (leftover.length === 0 || item.type !== 'branch'));
  });
  if (rival && best.every(({ item }) => item.type === 'branch')) return distinctPlaces([...best, rival]);
  if (first.match !== 'unverified' || first.leftover.length === 0 || first.rank !== bestRank)
    return distinctPlaces(best);

  // The words cannot tell such hits apart, so 2GIS's first stands, unless it has namesakes.
  const isTwin = ({ item }: Hit) =>
    first.item.name ? isNamesake(item, first.item) : item.address === first.item.address;
  return distinctPlaces(best.filter(isTwin));
}
