import type { Point } from '@mcp-2gis/geo';
import type { Area } from '@mcp-2gis/match';
import type { Hours } from '@mcp-2gis/time';

export { type Area, isArea, isSameArea, isStreet, isTownType, townOf } from '@mcp-2gis/match';

/** The geocoder has addresses and areas. Places has those too, and businesses and stations. */
export type Source = 'geocoder' | 'places';

/** An object of the 2GIS catalogue, from whichever endpoint. `replies.ts` makes it. */
export interface Item extends ItemDetails {
  source: Source;
  id?: string;
  type: string;
  subtype?: string;
  /** Its own name. A plain building has none. */
  name?: string;
  /** Street and house, without the town. A corner building has two, joined by ` / `. */
  address?: string;
  /** As 2GIS writes it, with the town. */
  fullAddress?: string;
  /** A floor or an office. */
  addressComment?: string;
  postcode?: string;
  /** The building that a business is in. */
  buildingId?: string;
  buildingName?: string;
  /** What its building is for. */
  purpose?: string;
  point?: Point;
  /** WKT. Only a request that asks for it brings it. */
  outline?: string;
  /** The areas that hold it, widest first, and then itself if it is one. */
  areas: Area[];
  utcOffsetMinutes?: number;
  /** The geocoder's own word for how well the address fits the query. */
  precision?: string;
  /** Its categories. */
  rubrics?: string[];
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
