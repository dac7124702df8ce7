import type { Point } from '@mcp-2gis/geo';
import { IMPLIED_KINDS } from './countries/index.ts';
import { type House, readHouse } from './read/house.ts';
import type { Token } from './words/token.ts';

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
  areas: Area[];
  postcode?: string;
  /** The geocoder's own word for how well the address fits the query. */
  precision?: string;
  point?: Point;
  /** Its categories, and what its building is for. */
  rubrics?: string[];
  purpose?: string;
  buildingName?: string;
}

export const isArea = (item: MapObject): boolean => item.type === 'adm_div';
export const isStreet = (item: MapObject): boolean => item.type === 'street' || item.type === 'road';
export const isTownType = (type: string | undefined): boolean => type === 'city' || type === 'settlement';
export const townOf = (item: MapObject): Area | undefined => item.areas.findLast((it) => isTownType(it.type));
export const areaOf = ({ areas }: MapObject, type: string): Area | undefined =>
  areas.find((area) => area.type === type);

/** By id where both have one, since names change with the language and repeat across regions. */
export const isSameArea = (a: Area | undefined, b: Area | undefined): boolean =>
  !!a && !!b && (a.id && b.id ? a.id === b.id : a.name === b.name);

/** Whether the two are in different towns of one region. */
export const isNeighbour = (a: MapObject, b: MapObject): boolean =>
  !isSameArea(townOf(a), townOf(b)) && isSameArea(areaOf(a, 'region'), areaOf(b, 'region'));

/** Namesakes are told apart in brackets, which are no part of the name: "Кузнецово (Пригородное сп)". */
export const withoutBrackets = (name: string): string => name.replace(/ \(.*?\)/g, '');

export interface Address {
  street: string;
  tokens: Token[];
  house?: House;
}

/** 2GIS writes "улица Мира, 5" in Russia and "Palm Tower, 37, 28 street" in the Emirates. */
function readAddress(text: string, item: MapObject, tokenize: (name: string) => Token[]): Address {
  const parts = withoutBrackets(text).split(', ');
  const read = parts.map(tokenize);
  const hasKind = (tokens: Token[] = []) => tokens.some(({ kind }) => kind);
  const houses = read.map((tokens) => (hasKind(tokens) ? undefined : readHouse(tokens, tokens[0])));
  const at = isStreet(item) ? -1 : houses.findLastIndex(Boolean);
  const isStreetLast = at < 1 || (at < parts.length - 1 && (hasKind(read[at + 1]) || !hasKind(read[at - 1])));
  const index = isStreetLast ? at + 1 : at - 1;
  // Where houses are numbered through a whole town or district, that stands for the street.
  const street = parts[index] ?? item.areas.at(-1)?.name ?? '';
  return { street, tokens: read[index] ?? tokenize(street), house: houses[at] };
}

export function addressesOf(item: MapObject, read: (name: string) => Token[]): Address[] {
  const text = isStreet(item) ? item.name : item.address;
  return text && !isArea(item) ? text.split(' / ').map((one) => readAddress(one, item, read)) : [];
}

/** The words that say what kind of place it is, and what building it is in. */
export function descriptionOf(item: MapObject): string {
  const implied = IMPLIED_KINDS[item.subtype ?? ''] ?? IMPLIED_KINDS[item.type];
  return [item.name?.split(', ').slice(1), item.rubrics, item.purpose, item.buildingName, implied].join();
}
