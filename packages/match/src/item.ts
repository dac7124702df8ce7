import type { Point } from '@mcp-2gis/geo';
import { type House, readHouse } from './house.ts';
import { isNaming, kindOf, type Token } from './words/token.ts';
import { tokenize } from './words/tokenize.ts';

export interface Area {
  id?: string;
  name: string;
  type?: string;
}

/** What the matcher needs to know of an object on the map. */
export interface MapObject {
  id?: string;
  type: string;
  subtype?: string;
  /** Its own name. A plain building has none. */
  name?: string;
  /** Street and house, without the town. A corner building has two, joined by ` / `. */
  address?: string;
  /** The areas that hold it, widest first, and then itself if it is one. */
  areas: readonly Area[];
  postcode?: string;
  /** The geocoder's own word for how well the address fits the query. */
  precision?: string;
  point?: Point;
  rubrics?: readonly string[];
  purpose?: string;
  buildingName?: string;
}

export const isArea = (item: MapObject): boolean => item.type === 'adm_div';
export const isStreet = (item: MapObject): boolean => item.type === 'street' || item.type === 'road';
export const isTownType = (type: string | undefined): boolean => type === 'city' || type === 'settlement';
export const townOf = (item: MapObject): Area | undefined =>
  item.areas.findLast(({ type }) => isTownType(type));
export const regionOf = (item: MapObject): Area | undefined =>
  item.areas.find(({ type }) => type === 'region');

/** By id where both have one, since names change with the language and repeat across regions. */
export function isSameArea(a: Area | undefined, b: Area | undefined): boolean {
  if (!a || !b) return false;
  return a.id && b.id ? a.id === b.id : a.name === b.name;
}

/** Namesakes are told apart in brackets, which are no part of the name: "Кузнецово (Пригородное сп)". */
export const withoutBrackets = (name: string): string => name.replace(/ \(.*?\)/g, '');
export const wordsOf = (name: string): Token[] => tokenize(name).filter(isNaming);

export interface Address {
  street: string;
  tokens: Token[];
  house?: House;
}

/** 2GIS writes "улица Мира, 5" in Russia and "Palm Tower, 37, 28 street" in the Emirates. */
function readAddress(text: string, item: MapObject): Address {
  const parts = withoutBrackets(text).split(', ');
  const read = parts.map(tokenize);
  const houses = read.map((tokens) => (tokens.some(kindOf) ? undefined : readHouse(tokens, 0)));
  const at = isStreet(item) ? -1 : houses.findLastIndex(Boolean);
  const isStreetLast =
    at < 1 || (at < parts.length - 1 && (read[at + 1]?.some(kindOf) || !read[at - 1]?.some(kindOf)));
  const index = isStreetLast ? at + 1 : at - 1;
  // Where houses are numbered through a whole town or district, that stands for the street.
  const street = parts[index] ?? item.areas.at(-1)?.name ?? '';
  return { street, tokens: read[index] ?? tokenize(street), house: houses[at] };
}

export function addressesOf(item: MapObject): Address[] {
  const text = isStreet(item) ? item.name : item.address;
  return text && !isArea(item) ? text.split(' / ').map((one) => readAddress(one, item)) : [];
}

/** A station has no rubrics, and its name seldom says what it is. Nor does a park's or a lake's. */
const IMPLIED_KINDS: Record<string, string> = {
  metro: 'станция м метро metro station subway',
  railway: 'железнодорожный жд вокзал станция railway train station',
  station: 'остановка станция stop station',
  place: 'парк сквер сад пляж озеро park garden beach lake',
};

/** The words that say what kind of place it is, and what building it is in. */
export function descriptionOf({
  name,
  type,
  subtype,
  rubrics = [],
  purpose,
  buildingName,
}: MapObject): Token[] {
  const implied = IMPLIED_KINDS[subtype ?? ''] ?? IMPLIED_KINDS[type];
  return tokenize([name?.split(', ').slice(1), rubrics, purpose, buildingName, implied].join());
}
