import type { PlaceReading } from '@mcp-2gis/geo';
import type { RenderStaticMapInput } from '../generated/stubs/render-static-map.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { OUTLINE } from '../places/details/outline.ts';
import { listedPlace } from '../places/listed.ts';
import type { Located } from '../places/located.ts';
import { PlaceRefusal } from '../places/place-refusal.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireAll } from '../places/rows.ts';
import type { Legend } from './legend.ts';

interface MapPlaces {
  /** Undefined for each marker that is left out. */
  markers: (Located | undefined)[];
  notDrawn: Legend['not_drawn'];
  stops: Located[];
  origin?: Located;
  center?: Located;
  near?: Located;
}

export function placesOf({
  markers = [],
  route_points = [],
  isochrone_origin,
  center,
  near,
}: RenderStaticMapInput): PlaceReading[] {
  return [
    ...markers.map(({ place }) => place),
    ...route_points,
    isochrone_origin ?? [],
    center ?? [],
    near ?? [],
  ].flat();
}

/** A doubtful marker costs only itself, as long as there is something else to draw. */
export async function locatePlaces(context: PlacesContext, input: RenderStaticMapInput): Promise<MapPlaces> {
  const readings = placesOf(input);
  const rows = await new PlaceResolver(context, input, input.near ? [OUTLINE] : []).together(readings);
  const markerRows = rows.slice(0, input.markers?.length ?? 0);
  const otherRows = rows.slice(markerRows.length);
  const hasShapes = Boolean(input.route_points ?? input.isochrone_origin ?? input.zones ?? input.search);
  const canDraw =
    otherRows.every((row) => row.ok) &&
    markerRows.every((row) => row.ok || row.failure instanceof PlaceRefusal) &&
    (hasShapes || markerRows.some((row) => row.ok));
  // A refusal names the doubtful markers too, so that one more call can mend everything.
  if (!canDraw) requireAll(rows);

  const notDrawn = markerRows.flatMap((row, index) =>
    row.ok ? [] : { index, ...listedPlace(row, readings[index]) },
  );
  if (notDrawn.length > 0) {
    const named = notDrawn.map(({ index, error }) => `markers[${index}] (${error?.code})`).join(', ');
    context.warn(
      'places_unresolved',
      `The map leaves out ${named}. Tell the user: \`not_drawn\` has each place and why.`,
    );
  }
  const stops = requireAll(otherRows);
  const near = input.near && stops.pop();
  const center = input.center && stops.pop();
  const origin = input.isochrone_origin && stops.pop();
  const markers = markerRows.map((row) => (row.ok ? row.value : undefined));
  return { markers, notDrawn: notDrawn.length > 0 ? notDrawn : undefined, stops, origin, center, near };
}
