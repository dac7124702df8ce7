import type { SearchPlacesRequest } from '@mcp-2gis/api';
import { lonLat } from '../places/catalog.ts';
import { bareId, type Item, isArea } from '../places/item.ts';
import type { Located } from '../places/located.ts';

export type Scope = Pick<
  SearchPlacesRequest['query'],
  'location' | 'point' | 'radius' | 'city_id' | 'district_id' | 'place_id'
>;

/** The filter that bounds a search to the area, for the kinds of area that 2GIS has one for. */
export function areaFilter(item: Item | undefined): Scope | undefined {
  const id = bareId(item?.id);
  if (!id || !item || !isArea(item)) return undefined;
  if (item.subtype === 'city') return { city_id: [id] };
  if (item.subtype === 'district') return { district_id: [id] };
  return item.subtype === 'place' ? { place_id: [id] } : undefined;
}

export function scopeAround(center: Located, radius: number | undefined): Scope {
  const location = lonLat(center.point);
  return radius === undefined
    ? { location, ...areaFilter(center.item) }
    : { location, point: location, radius };
}
