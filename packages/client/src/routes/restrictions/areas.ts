// From the names in `avoid_areas` to the ground that a route keeps out of.
import { formatPoint, type PlaceReading, reachMeters, readWktLines, readWktPolygons } from '@mcp-2gis/geo';
import { arg, Refusal, words } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import type { PlacesContext } from '../../places/catalog.ts';
import { OUTLINE } from '../../places/details/outline.ts';
import { isArea, isStreet } from '../../places/item.ts';
import type { Located } from '../../places/located.ts';
import { describe, resolvedPlaceSchema } from '../../places/place.ts';
import { type PlaceOptions, PlaceResolver } from '../../places/resolver.ts';
import { resolveInPlaceOfZones } from '../../places/zones.ts';
import { type Cover, coverLines, coverPoint, coverPolygons, holds, withinOneRequest } from './shapes.ts';

export const avoidedAreaSchema = z.object({
  name: z.string().describe("The zone's name, or the place in words."),
  place: resolvedPlaceSchema.optional().describe('What it resolved to, where it is no zone.'),
  widened: z.string().optional().describe('How more ground was avoided than its own.'),
});

export type AvoidedArea = Cover & Omit<z.infer<typeof avoidedAreaSchema>, 'widened'>;

/** A house's own outline holds no road, so the circle reaches this far beyond it. */
const AROUND_METERS = 100;
/** A site that reaches farther has roads of its own. */
const LARGE_SITE_METERS = 300;

function coverPlace({ item, place, point }: Located): Cover {
  const outline = item?.outline ?? '';
  const [polygons = [], lines = []] = [readWktPolygons(outline), readWktLines(outline)];
  const isWide = item !== undefined && (isArea(item) || isStreet(item));
  const reach = reachMeters(point, polygons);
  if (lines.flat().length > 1) return coverLines(lines);
  if (polygons.length > 0 && (isWide || reach > LARGE_SITE_METERS)) return coverPolygons(polygons);
  if (!isWide) return coverPoint(point, Math.ceil(reach / 10) * 10 + AROUND_METERS);
  throw new Refusal(
    'invalid_argument',
    words`${arg('avoid_areas')}: 2GIS gives no outline of ${describe(place)}, so no route can be kept out of it.`,
    'Pass a zone that covers it, or the addresses to keep away from.',
  );
}

const labelOf = ({ item, place, point }: Located): string => (item ? describe(place) : formatPoint(point));

/** A zone's name wins over a place's. A place that names no town is looked for in that of `start`. */
export async function locateAreas(
  context: PlacesContext,
  readings: readonly PlaceReading[],
  options: PlaceOptions,
  start: Located,
): Promise<AvoidedArea[]> {
  const zones = new Set(readings.flatMap(({ text }) => context.zones?.named(text) ?? []));
  const others = readings
    .filter(({ text }) => !context.zones?.named(text))
    .map((reading) => (reading.kind === 'text' ? { near: start.point, ...reading } : reading));
  const city = options.city ?? start.town?.name;
  // The call's progress counts its own places.
  const resolver = new PlaceResolver({ ...context, progress() {} }, { ...options, city }, [OUTLINE]);
  const places = await resolveInPlaceOfZones(context, 'avoid_areas', resolver.all(others));
  const areas = withinOneRequest<AvoidedArea>([
    ...[...zones].map((zone) => ({ name: zone.name, ...coverPolygons(zone.polygons()) })),
    ...places.map((located) => ({ name: labelOf(located), place: located.place, ...coverPlace(located) })),
  ]);
  for (const { name, widening } of areas) {
    if (widening) context.warn('area_widened', `"${name}" is avoided ${widening}.`);
  }
  return areas;
}

/** For the places that a call cannot do without. 2GIS would bill the request, and name neither place nor area. */
export function requireOutside(areas: readonly AvoidedArea[] | undefined, places: readonly Located[]): void {
  for (const located of places) {
    const area = areas?.find((each) => holds(each, located.point));
    if (!area) continue;
    throw new Refusal(
      'route_not_found',
      words`${labelOf(located)} lies in "${area.name}" of ${arg('avoid_areas')}${area.widening ? `, which is avoided ${area.widening}` : ''}.`,
      'Leave that area out, or choose a place outside it.',
    );
  }
}
