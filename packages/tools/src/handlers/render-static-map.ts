import { mapLink, routeLink } from '@mcp-2gis/geo';
import { WithExtras } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import { defineRenderStaticMap } from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { mapConflicts, routeOnlyOptions, zoneTransportOf } from '../maps/conflicts.ts';
import { drawingQuery, latLon, zoneColor } from '../maps/drawing.ts';
import { legendMarkerSchema, PinBoard } from '../maps/pins.ts';
import { isInView, zoomToFit } from '../maps/view.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { middleOf } from '../places/surroundings.ts';
import { fitRows } from '../results/size.ts';
import { travelOf, travelSchema } from '../routes/options.ts';
import { routeSummarySchema } from '../routes/route.ts';
import { planTrip } from '../routes/trip.ts';
import { departureOf } from '../time/clock.ts';
import { areaOf, findZones } from '../zones/find-zones.ts';

const LEGEND_BYTES = 24_000;

export default defineRenderStaticMap({
  output: z.object({
    center: resolvedPlaceSchema.optional(),
    markers: z.array(legendMarkerSchema),
    route: z
      .object({
        through_markers: z.array(z.number()),
        ...travelSchema.shape,
        ...routeSummarySchema.omit({ legs: true }).shape,
        departure_time: z.string().optional(),
        arrival_time: z.string().optional(),
      })
      .optional(),
    zones: z
      .array(
        z.object({
          minutes: z.number(),
          transport: z.string(),
          around_marker: z.number(),
          color: z.string(),
          area_km2: z.number(),
        }),
      )
      .optional(),
    link: z.string(),
  }),

  async handler(input, context) {
    refuseConflicts(mapConflicts(input));
    const {
      markers = [],
      route_points = [],
      isochrone_minutes: minutes = [],
      width,
      height,
      transport,
    } = input;
    const singles = [input.isochrone_origin ?? [], input.center ?? []].flat();
    const located = await new PlaceResolver(context, input).all([
      ...markers.map(({ place }) => place),
      ...route_points,
      ...singles,
    ]);
    const center = input.center && located.pop();
    const origin = input.isochrone_origin && located.pop();
    const stops = located.splice(markers.length);

    const board = new PinBoard();
    for (const [index, place] of located.entries()) board.addMarker(place, markers[index]?.color);
    const through_markers = stops.map((stop) => board.addStop(stop));
    const around_marker = origin ? board.addStop(origin) : 0;

    const zoneTransport = zoneTransportOf(input);
    const [trip, zones] = await Promise.all([
      stops.length > 0 ? planTrip(context, stops, { ...input, alternatives: 0 }) : undefined,
      origin && zoneTransport
        ? findZones(
            context,
            origin,
            { minutes, transport: zoneTransport },
            departureOf(context, input.departure_time, origin),
          )
        : [],
    ]);
    if (origin && routeOnlyOptions(input).length > 0) {
      context.warn(
        'route_only',
        `${routeOnlyOptions(input).join(', ')} shaped the route, but 2GIS has no such option for zones.`,
      );
    }
    if (zones.some(({ polygons }) => polygons.some((rings) => rings.length > 1))) {
      context.warn(
        'zone_holes',
        'A zone has unreachable holes, which the picture shades too. The larger ones are outlined.',
      );
    }

    const line = trip?.routes[0].line() ?? [];
    const content = [
      ...board.pins.map(({ point }) => point),
      ...line,
      ...zones.flatMap(({ polygons }) => polygons.flat(2)),
    ];
    const middle = center?.point ?? middleOf(content);
    // 2GIS fits a map to its objects by itself, but needs a zoom with a centre and has no scale for a lone pin.
    const zoom =
      input.zoom ??
      (center || content.length === 1 ? zoomToFit(middle, content, Math.min(width, height)) : undefined);
    if (zoom !== undefined && !content.every((point) => isInView(point, middle, zoom, input))) {
      context.warn(
        'cropped',
        `At zoom ${zoom}, part of the legend lies outside the picture. Leave zoom out to see it all.`,
      );
    }
    const png = await context.api.renderMap({
      query: {
        s: `${width}x${height}`,
        c: center && latLon(center.point),
        z: zoom,
        ...drawingQuery({ pins: board.pins, line, zones }),
      },
    });

    return new WithExtras(
      {
        center: center?.place,
        markers: fitRows(context, board.legend, LEGEND_BYTES),
        route: trip && {
          through_markers,
          ...travelOf(input, trip.departure),
          ...trip.routes[0].summary,
          ...trip.timesOf(trip.routes[0]),
        },
        zones:
          origin &&
          zones.map((zone, index) => ({
            minutes: zone.minutes,
            transport,
            around_marker,
            color: zoneColor(index).name,
            area_km2: areaOf(zone),
          })),
        link: trip
          ? routeLink(
              stops.map(({ point }) => point),
              transport,
            )
          : mapLink(middle, zoom),
      },
      { attachments: [{ name: 'map.png', mimeType: 'image/png', bytes: png }] },
    );
  },
});
