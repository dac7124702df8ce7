import type { SearchPlacesRequest } from '@mcp-2gis/api';
import { distanceMeters } from '@mcp-2gis/geo';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { lonLat } from '../places/catalog.ts';
import { type Item, isArea } from '../places/item.ts';
import type { Located } from '../places/located.ts';

/** Where a search looks. */
export interface Scope {
  query: Pick<
    SearchPlacesRequest['query'],
    'location' | 'point' | 'radius' | 'city_id' | 'district_id' | 'place_id'
  >;
  /** 2GIS's radius is loose for some kinds of object, and some kinds of area have no filter. */
  holds(item: Item): boolean;
  /** True where `holds` is the only bound, so that 2GIS's count means nothing. */
  isOursAlone?: boolean;
  /** True where the time allows a longer trip than the widest radius. */
  isNarrowerThanAsked?: boolean;
}

type Transport = NonNullable<SearchPlacesInput['transport']>;

const MAX_RADIUS_METERS = 40_000;
/** A building's own point may lie this far outside a circle that reaches its wall. */
const EDGE_METERS = 50;

/** Straight-line speeds that no real trip beats, in metres a minute. */
const TOP_SPEED: Partial<Record<Transport, number>> = {
  walking: 110,
  bicycle: 450,
  scooter: 450,
  public_transport: 1000,
};
const TOP_MOTOR_SPEED = 2000;

function circle({ point: center }: Located, radius: number): Scope {
  return {
    query: { location: lonLat(center), point: lonLat(center), radius },
    holds: ({ point }) => !point || distanceMeters(center, point) <= radius + EDGE_METERS,
  };
}

function areaScope(area: Item, id: string, location: string): Scope {
  if (area.subtype === 'city') return { query: { location, city_id: [id] }, holds: () => true };
  if (area.subtype === 'district') return { query: { location, district_id: [id] }, holds: () => true };
  if (area.subtype === 'place') return { query: { location, place_id: [id] }, holds: () => true };
  return {
    query: { location },
    holds: (item) => item.areas.some((holder) => holder.id === id),
    isOursAlone: true,
  };
}

export function scopeOf(
  center: Located | undefined,
  { radius, within_minutes }: SearchPlacesInput,
  transport: Transport,
): Scope {
  if (!center) return { query: {}, holds: () => true };
  if (within_minutes !== undefined) {
    const reach = Math.min(
      Math.ceil(within_minutes * (TOP_SPEED[transport] ?? TOP_MOTOR_SPEED)),
      radius ?? Number.POSITIVE_INFINITY,
    );
    return {
      ...circle(center, Math.min(reach, MAX_RADIUS_METERS)),
      isNarrowerThanAsked: reach > MAX_RADIUS_METERS,
    };
  }
  if (radius !== undefined) return circle(center, radius);
  const { item } = center;
  const id = item?.id;
  const location = lonLat(center.point);
  return item && id && isArea(item)
    ? areaScope(item, id, location)
    : { query: { location }, holds: () => true };
}
