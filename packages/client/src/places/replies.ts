import type {
  GeocodeReply,
  GeocodeRequest,
  GetPlacesByIdReply,
  GetPlacesByIdRequest,
  SearchPlacesReply,
  SearchPlacesRequest,
} from '@mcp-2gis/api';
import { type Area, type Item, type ItemDetails, isTownType, type Source } from './item.ts';

type GeocoderItem = GeocodeReply['result']['items'][number];
type SearchItem = SearchPlacesReply['result']['items'][number];
type ByIdItem = GetPlacesByIdReply['result']['items'][number];

// These are unions, so a field can be read only while every one of the specs has it.
type PlacesItem = SearchItem | ByIdItem;
type AnyItem = GeocoderItem | PlacesItem;

type Keys<T> = T extends readonly unknown[] ? never : T extends object ? keyof T & string : never;
type Paths<T> = { [Key in Keys<T>]: Key | `${Key}.${Keys<T[Key]>}` }[Keys<T>];

/**
 * A value of `fields` is the path of what it brings, so the reply's schema says which there are. 2GIS ignores
 * an unknown value, and a spec may list the values or not.
 */
type Field<Reply, Request extends { query: { fields?: string[] } }> = `items.${Paths<Reply>}` &
  NonNullable<Request['query']['fields']>[number];

export type GeocoderField = Field<GeocoderItem, GeocodeRequest>;
export type PlacesField = Field<SearchItem, SearchPlacesRequest> & Field<ByIdItem, GetPlacesByIdRequest>;

/** What every request asks for: enough to show a place and to tell its time. */
export const BASIC_FIELDS: (GeocoderField & PlacesField)[] = [
  'items.point',
  'items.adm_div',
  'items.full_address_name',
  'items.timezone_offset',
];

/** What every request to Places adds to them. */
export const PLACES_FIELDS: PlacesField[] = [
  ...BASIC_FIELDS,
  'items.flags',
  'items.routes',
  'items.is_paid',
  'items.capacity',
];

/** More that a tool wants to know of its places. It comes with the lookup, and costs no unit. */
export interface Detail {
  fields: PlacesField[];
  geocoderFields?: GeocoderField[];
  read?(item: PlacesItem): ItemDetails;
}

/** An id may end in `_` and a hash that no endpoint needs. */
export const bareId = (id: string | undefined): string | undefined =>
  (id?.includes('_') ? id.slice(0, id.indexOf('_')) : id) || undefined;

function areasOf(item: AnyItem): Area[] {
  const areas: Area[] = [];
  for (const { id, name, type } of item.adm_div ?? []) if (name) areas.push({ id: bareId(id), name, type });
  if (item.type === 'adm_div' && item.name)
    areas.push({ id: bareId(item.id), name: item.name, type: item.subtype });
  if (item.adm_div || areas.some(({ type }) => isTownType(type))) return areas;

  // Without adm_div the full name still starts with the town.
  const [town, rest] = (item.full_address_name ?? item.full_name ?? '').split(', ');
  const startsWithTown = town && rest && !(item.address_name ?? item.name)?.startsWith(`${town}, `);
  return startsWithTown ? [{ name: town, type: 'city' }, ...areas] : areas;
}

function itemOf(item: AnyItem, source: Source): Item {
  return {
    source,
    id: bareId(item.id),
    type: item.type,
    subtype: item.subtype,
    // A plain building is named by its address, which is no name.
    name: item.name && item.name !== item.address_name ? item.name : undefined,
    address: item.address_name,
    fullAddress: item.type === 'adm_div' ? item.full_name : item.full_address_name,
    addressComment: item.address_comment,
    postcode: item.address?.postcode,
    buildingName: item.building_name,
    purpose: item.purpose_name,
    point: item.point,
    outline: item.geometry?.hover,
    areas: areasOf(item),
    utcOffsetMinutes: item.timezone_offset,
  };
}

export function fromGeocoder(reply: GeocoderItem): Item {
  const item = itemOf(reply, 'geocoder');
  item.precision = reply.search_attributes?.dgis_address_details?.precision;
  return item;
}

export function fromPlaces(reply: PlacesItem, details: readonly Detail[]): Item {
  const item = itemOf(reply, 'places');
  item.buildingId = bareId(reply.address?.building_id);
  item.rubrics = reply.rubrics?.flatMap(({ name }) => name ?? []);
  // The flag's presence is what counts.
  if (reply.flags?.temporary_closed !== undefined) item.isTemporarilyClosed = true;
  // The many routes of a bus stop are no line.
  if (reply.type === 'station' && reply.subtype !== 'stop')
    item.line = [...new Set(reply.routes?.flatMap(({ name }) => name ?? []))].join(' / ') || undefined;
  if (reply.type === 'parking') {
    item.isPaid = reply.is_paid;
    item.capacity = Number(/^\d+$/.exec(reply.capacity?.total ?? '')?.[0]) || undefined;
  }
  for (const detail of details) Object.assign(item, detail.read?.(reply));
  return item;
}
