import { mapLink, routeLink } from '@mcp-2gis/geo';
import * as z from 'zod';
import { defineRenderStaticMap } from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { drawingQuery, latLon } from '../maps/drawing.ts';
import { legendMarkerSchema, PinBoard } from '../maps/pins.ts';
import { zoomToFit } from '../maps/view.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { middleOf } from '../places/surroundings.ts';
import { findRoadRoutes, lineOf, routeConflicts } from '../routes/road-route.ts';

export default defineRenderStaticMap({
  output: z.object({
    center: resolvedPlaceSchema.optional(),
    markers: z.array(legendMarkerSchema),
    route: z
      .object({
        through_markers: z.array(z.number()),
        transport: z.string(),
        distance_meters: z.number(),
        duration_seconds: z.number(),
      })
      .optional(),
    link: z.string(),
  }),

  async handler(input, context) {
    const { markers = [], route_points: routePoints = [], width, height, transport } = input;
    const readings = [
      ...markers.map(({ place }) => place),
      ...routePoints,
      ...(input.center ? [input.center] : []),
    ];
    refuseConflicts([
      {
        when: readings.length === 0,
        message: 'There is nothing to draw.',
        nextStep: 'Pass markers, route_points or center.',
      },
      ...routeConflicts(input, routePoints.length),
    ]);

    const located = await new PlaceResolver(context, input).all(readings);
    const stops = located.slice(markers.length, markers.length + routePoints.length);
    const center = input.center && located.at(-1);
    const board = new PinBoard();
    for (const [index, place] of located.slice(0, markers.length).entries())
      board.addMarker(place, markers[index]?.color);
    const throughMarkers = stops.map((stop) => board.addStop(stop));

    const [route] = stops.length > 0 ? await findRoadRoutes(context, stops, input) : [];
    const line = route ? lineOf(route) : [];
    const content = [...board.pins.map(({ point }) => point), ...line];
    const middle = center?.point ?? middleOf(content);
    // 2GIS fits a map to its objects by itself, but needs a zoom with a centre and has no scale for a lone pin.
    const zoom =
      input.zoom ??
      (center || content.length === 1 ? zoomToFit(middle, content, Math.min(width, height)) : undefined);
    const png = await context.api.renderMap({
      query: {
        s: `${width}x${height}`,
        c: center && latLon(center.point),
        z: zoom,
        ...drawingQuery({ pins: board.pins, line }),
      },
    });

    return {
      png,
      legend: {
        center: center?.place,
        markers: board.legend,
        route: route && {
          through_markers: throughMarkers,
          transport,
          distance_meters: route.total_distance,
          duration_seconds: route.total_duration,
        },
        link: route
          ? routeLink(
              stops.map(({ point }) => point),
              transport,
            )
          : mapLink(middle, zoom),
      },
    };
  },
});
