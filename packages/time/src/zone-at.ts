import { tzOffset } from '@date-fns/tz/tzOffset';
import lookUpZone from '@photostructure/tz-lookup';
import type { Zone } from './zone.ts';

/** The table is coarse near borders, so an offset that 2GIS states for the present overrules it. */
export function zoneAt(point: { lat: number; lon: number }, now: Date, statedOffsetMinutes?: number): Zone {
  const zone = lookUpZone(point.lat, point.lon);
  if (statedOffsetMinutes === undefined || tzOffset(zone, now) === statedOffsetMinutes) return zone;
  return statedOffsetMinutes;
}
