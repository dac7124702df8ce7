import { distanceMeters, type Point } from '@mcp-2gis/geo';
import type { SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { lonLat } from '../places/catalog.ts';
import type { Item } from '../places/item.ts';
import type { Located } from '../places/located.ts';
import type { ListingQuery } from './pages.ts';

/** Where a search looks. */
export interface Scope {
  query: ListingQuery;
  /** 2GIS's radius is loose for some kinds of object, and some kinds of area have no filter. */
  holds(item: Item): boolean;
  /** True where `holds` is tighter than what 2GIS was told, so that 2GIS's count means nothing. */
  isOursAlone?: boolean;
  /** True where the caller set no bound. */
  isOpen?: boolean;
  /** Says what part of the area asked for could not be searched. */
  shortfall?: string;
}

type Transport = NonNullable<SearchPlacesInput['transport']>;

export const MAX_RADIUS_METERS = 40_000;
/** At 22 characters each, they leave room for the rest of a search in the 8 KB that web servers allow a URL. */
export const MAX_POLYGON_VERTICES = 250;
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

export const everything = (): boolean => true;

export function circle(center: Point, radius: number): Scope {
  return {
    query: { location: lonLat(center), point: lonLat(center), radius },
    holds: ({ point }) => !point || distanceMeters(center, point) <= radius + EDGE_METERS,
  };
}

export function scopeAround(
  center: Located | undefined,
  { radius, within_minutes, transport = 'driving' }: SearchPlacesInput,
): Scope {
  if (!center) return { query: {}, holds: everything, isOpen: true };
  const { point } = center;
  if (within_minutes !== undefined) {
    const reach = Math.min(
      Math.ceil(within_minutes * (TOP_SPEED[transport] ?? TOP_MOTOR_SPEED)),
      radius ?? Number.POSITIVE_INFINITY,
    );
    if (reach <= MAX_RADIUS_METERS) return circle(point, reach);
    const shortfall = `2GIS searches only ${MAX_RADIUS_METERS} m around a point, so more than total may match.`;
    return { ...circle(point, MAX_RADIUS_METERS), shortfall };
  }
  if (radius !== undefined) return circle(point, radius);
  const shortfall = `Nothing matched within ${MAX_RADIUS_METERS} m. Farther away 2GIS gives only some of the matches, so more than total may match.`;
  return { query: { location: lonLat(point) }, holds: everything, isOpen: true, shortfall };
}
