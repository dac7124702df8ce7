import { type Point, roundPoint } from '@mcp-2gis/geo';
import * as z from 'zod';
import { type Item, isArea, isStreet, townOf } from './item.ts';

export const MATCHES = [
  'exact',
  'street',
  'area',
  'house_variant',
  'other_house',
  'other_city',
  'similar_name',
  'coordinates',
  'unverified',
] as const;

export type Match = (typeof MATCHES)[number];

export const pointSchema = z.object({
  lat: z.number().describe('Latitude in degrees.'),
  lon: z.number().describe('Longitude in degrees.'),
});

export const postcodeSchema = z.string().optional().describe('The postcode, where 2GIS has one.');

export const placeSchema = z.object({
  ref: z.string().optional().describe('Names this very object. Any tool takes it as a place.'),
  name: z.string().optional().describe('Its own name. A plain building has none.'),
  station: z
    .string()
    .optional()
    .describe('The kind of a station, such as `metro`, since it may bear the name of a street or a park.'),
  line: z.string().optional().describe("A station's line. An interchange has several, joined by ` / `."),
  paid: z.boolean().optional().describe('Whether a car park charges.'),
  capacity: z.number().optional().describe('How many cars a car park holds.'),
  address: z.string().optional().describe('The address, with its town.'),
  coordinates: pointSchema.optional().describe('Where it is.'),
  temporarily_closed: z.boolean().optional().describe('True where 2GIS lists it as closed for now.'),
  zones: z
    .array(z.string())
    .optional()
    .describe("The operator's [own zones](zones.md) that hold it. Absent where the server has none."),
});

/** A place that the caller gave, as it was understood. */
export const resolvedPlaceSchema = placeSchema.extend({
  postcode: postcodeSchema,
  match: z.enum(MATCHES).describe('How it stands to what was asked. See [Places](places.md).'),
  reason: z.string().optional().describe('Why the match is doubtful, such as which word or number differs.'),
  address_distance_meters: z
    .number()
    .optional()
    .describe('For coordinates, how far the address is from them. It is 0 inside the building.'),
  settled_by: z
    .enum(['city', 'other_places'])
    .optional()
    .describe('What chose the town, where the place named none.'),
});

/** One of several places that could be meant. */
export const candidateSchema = resolvedPlaceSchema.extend({
  region: z.string().optional().describe('The region, which tells namesakes apart.'),
  district: z
    .string()
    .optional()
    .describe('For a street, the part of the town, since one town may have two of a name.'),
});

export type Place = z.infer<typeof placeSchema>;
export type ResolvedPlace = z.infer<typeof resolvedPlaceSchema>;
export type Candidate = z.infer<typeof candidateSchema>;

const MAX_TEXT_LENGTH = 200;

/** Keeps one wordy listing from crowding out the rest of a result. */
export function shorten(text: string | undefined): string | undefined {
  return text && text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH - 1)}…` : text || undefined;
}

export const unlessEmpty = <T>(items: T[] | undefined): T[] | undefined =>
  items?.length ? items : undefined;

export const refOf = (id: string | undefined): string | undefined => id && `2gis:${id}`;

export function addressOf(item: Item): string | undefined {
  if (isArea(item)) return shorten(item.fullAddress ?? item.name);
  const local = isStreet(item) ? item.name : item.address;
  const town = townOf(item);
  if (!town) return shorten(item.fullAddress ?? local ?? item.areas.at(-1)?.name);
  // Village names repeat within a region, so a village comes with its district.
  const district =
    town.type === 'settlement' ? item.areas.find(({ type }) => type === 'district_area') : undefined;
  return shorten([district?.name, town.name, local].filter(Boolean).join(', '));
}

export function placeOf(item: Item): Place {
  return {
    ref: refOf(item.id),
    name: shorten(item.name),
    station: item.type === 'station' ? (item.subtype ?? 'stop') : undefined,
    line: shorten(item.line),
    paid: item.isPaid,
    capacity: item.capacity,
    address: addressOf(item),
    coordinates: item.point && roundPoint(item.point),
    temporarily_closed: item.isTemporarilyClosed,
  };
}

export interface MatchedItem {
  item: Item;
  match: Match;
  reason?: string;
}

interface GivenPoint {
  point: Point;
  nearest?: { item: Item; meters?: number };
}

/** Every resolved place of every result is made here. */
export function resolvedPlace(
  found: MatchedItem | GivenPoint,
  settled_by?: ResolvedPlace['settled_by'],
): ResolvedPlace {
  if ('item' in found) {
    const { item, match, reason } = found;
    // Several times as fast as a spread that further fields follow.
    const judged = { postcode: shorten(item.postcode), match, reason: shorten(reason), settled_by };
    return Object.assign(placeOf(item), judged);
  }
  const { point, nearest } = found;
  return {
    address: nearest && addressOf(nearest.item),
    coordinates: roundPoint(point),
    match: 'coordinates',
    address_distance_meters: nearest?.meters,
  };
}

function districtOf(item: Item): string | undefined {
  const town = townOf(item);
  const narrowest = item.areas.at(-1);
  return town && narrowest !== town ? shorten(narrowest?.name) : undefined;
}

export const candidateOf = (found: MatchedItem): Candidate => ({
  ...resolvedPlace(found),
  region: shorten(found.item.areas.find(({ type }) => type === 'region')?.name),
  district: isStreet(found.item) ? districtOf(found.item) : undefined,
});

/** Whether it stretches so far that its point cannot stand for it. */
export const isWide = ({ match }: ResolvedPlace): boolean => match === 'street' || match === 'area';

/** A place in a sentence. */
export const describe = ({ name, address }: Place): string =>
  name && address && !address.includes(name)
    ? `${name} (${address})`
    : (address ?? name ?? 'an unnamed place');
