import type { Point } from '@mcp-2gis/geo';
import type { MapObject } from '@mcp-2gis/match';
import type { Hours } from '@mcp-2gis/time';

export { type Area, isArea, isSameArea, isStreet, isTownType, townOf } from '@mcp-2gis/match';

/** The geocoder has addresses and areas. Places has those too, and businesses and stations. */
export type Source = 'geocoder' | 'places';

/** An object of the 2GIS catalogue, from whichever endpoint. `replies.ts` makes it. */
export interface Item extends MapObject, ItemDetails {
  source: Source;
  /** As 2GIS writes it, with the town. */
  fullAddress?: string;
  /** A floor or an office. */
  addressComment?: string;
  /** The building that a business is in. */
  buildingId?: string;
  /** WKT. Only a request that asks for it brings it. */
  outline?: string;
  utcOffsetMinutes?: number;
  isTemporarilyClosed?: true;
  /** Of a metro or railway station. */
  line?: string;
  /** Of a car park. */
  isPaid?: boolean;
  capacity?: number;
}

/** A brand, or else an organisation in one region. */
export interface Chain {
  id: string;
  name: string;
  isBrand: boolean;
  branches?: number;
}

/** What an item has only where the tool asked for it. Each comes from a file in `details/`. */
export interface ItemDetails {
  chain?: Chain;
  hours?: Hours & { comment?: string };
  reviews?: { rating?: number; writtenCount?: number; ratingCount?: number };
  contacts?: { type?: string; value: string }[];
  features?: string[];
  lines?: { name: string; mode?: string }[];
  entrances?: { name?: string; main?: boolean; coordinates: Point }[];
  nearestStations?: { id?: string; name?: string; line?: string; meters?: number; routeTypes?: string[] }[];
}
