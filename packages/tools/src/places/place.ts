import { roundPoint } from '@mcp-2gis/geo';
import * as z from 'zod';
import { areasOf, bareId, type Item, isArea, isStreet, isTownType, ownNameOf } from './item.ts';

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

const pointSchema = z.object({ lat: z.number(), lon: z.number() });

export const placeSchema = z.object({
  ref: z.string().optional(),
  name: z.string().optional(),
  /** Its kind, such as metro. A station bears the name of the street or park beside it. */
  station: z.string().optional(),
  address: z.string().optional(),
  coordinates: pointSchema.optional(),
});

/** A place that the caller gave, as it was understood. */
export const resolvedPlaceSchema = placeSchema.extend({
  match: z.enum(MATCHES),
  /** For coordinates: how far the address shown is from them. */
  address_distance_meters: z.number().optional(),
  /** What chose the town, where the place named none. */
  settled_by: z.enum(['city', 'other_places']).optional(),
});

export type Place = z.infer<typeof placeSchema>;
export type ResolvedPlace = z.infer<typeof resolvedPlaceSchema>;

const MAX_TEXT_LENGTH = 200;

/** Keeps one wordy listing from crowding out the rest of a result. */
export function shorten(text: string | undefined): string | undefined {
  return text && text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH - 1)}…` : text || undefined;
}

export function refOf(id: string | undefined): string | undefined {
  const bare = bareId(id);
  return bare && `2gis:${bare}`;
}

export function addressOf(item: Item): string | undefined {
  if (isArea(item)) return shorten(item.full_name ?? item.name);
  const local = isStreet(item) ? item.name : item.address_name;
  const areas = areasOf(item);
  const town = areas.findLast(({ type }) => isTownType(type));
  if (!town) return shorten(item.full_address_name ?? local ?? areas.at(-1)?.name);
  // Village names repeat within a region, so a village comes with its district.
  const district =
    town.type === 'settlement' ? areas.find(({ type }) => type === 'district_area') : undefined;
  return shorten([district?.name, town.name, local].filter(Boolean).join(', '));
}

export function placeOf(item: Item): Place {
  return {
    ref: refOf(item.id),
    name: shorten(ownNameOf(item)),
    station: item.type === 'station' ? (item.subtype ?? 'stop') : undefined,
    address: addressOf(item),
    coordinates: item.point && roundPoint(item.point),
  };
}

/** A place in a sentence. */
export const describe = ({ name, address }: Place): string =>
  name && address && !address.includes(name)
    ? `${name} (${address})`
    : (address ?? name ?? 'an unnamed place');
