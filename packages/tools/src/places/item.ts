import type { GeocodeReply, GetPlacesByIdReply, SearchPlacesReply } from '@mcp-2gis/api';

/** An object of the 2GIS catalogue, from whichever endpoint. */
export type Item = GeocodeReply['result']['items'][number] &
  SearchPlacesReply['result']['items'][number] &
  GetPlacesByIdReply['result']['items'][number];

export interface Area {
  id?: string;
  name: string;
  type?: string;
}

/** An id may end in `_` and a hash that no endpoint needs. */
export const bareId = (id: string | undefined): string | undefined =>
  (id?.includes('_') ? id.slice(0, id.indexOf('_')) : id) || undefined;

export const isArea = (item: Item): boolean => item.type === 'adm_div';
export const isStreet = (item: Item): boolean => item.type === 'street' || item.type === 'road';
export const isTownType = (type: string | undefined): boolean => type === 'city' || type === 'settlement';

/** A plain building is named by its address, which is no name. */
export function ownNameOf(item: Item): string | undefined {
  return item.name && item.name !== item.address_name ? item.name : undefined;
}

/** The areas that hold the item, widest first, and the item itself if it is one. */
export function areasOf(item: Item): Area[] {
  const areas: Area[] = [];
  for (const { id, name, type } of item.adm_div ?? []) if (name) areas.push({ id: bareId(id), name, type });
  if (isArea(item) && item.name) areas.push({ id: bareId(item.id), name: item.name, type: item.subtype });
  if (item.adm_div || areas.some(({ type }) => isTownType(type))) return areas;

  // Without adm_div the full name still starts with the town.
  const [town, rest] = (item.full_address_name ?? item.full_name ?? '').split(', ');
  const startsWithTown = town && rest && !(item.address_name ?? item.name)?.startsWith(`${town}, `);
  return startsWithTown ? [{ name: town, type: 'city' }, ...areas] : areas;
}

export const townOf = (item: Item): Area | undefined =>
  areasOf(item).findLast(({ type }) => isTownType(type));

/** By id where both have one, since names change with the language and repeat across regions. */
export function isSameArea(a: Area | undefined, b: Area | undefined): boolean {
  if (!a || !b) return false;
  return a.id && b.id ? a.id === b.id : a.name === b.name;
}
