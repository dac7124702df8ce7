import { type PlaceReading, type Point, routeLink } from '@mcp-2gis/geo';
import type { Need } from '@mcp-2gis/runtime/upstream';
import * as z from 'zod';
import type { ToolContext } from '../context.ts';
import type { RenderStaticMapInput } from '../generated/stubs/render-static-map.ts';
import { areaOf, findIsochrones, type Isochrone } from '../isochrones/find-isochrones.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { findJourney } from '../routes/journey.ts';
import { travelOf, travelSchema } from '../routes/options.ts';
import { routeSummarySchema } from '../routes/route.ts';
import { lookupNeeds, need } from '../spending/needs.ts';
import { departureOf } from '../time/clock.ts';
import { routeOnlyOptions, zoneTransportOf } from './conflicts.ts';
import { type Pin, zoneColor } from './drawing.ts';
import { legendMarkerSchema, PinBoard } from './pins.ts';

export const legendSchema = z.object({
  center: resolvedPlaceSchema.optional().describe('What `center` resolved to.'),
  markers: z
    .array(legendMarkerSchema)
    .describe('The pins, with the stops of the route and the origin of the zones.'),
  route: z
    .object({
      through_markers: z.array(z.number()).describe('The numbers of the markers that it passes, in order.'),
      ...travelSchema.shape,
      ...routeSummarySchema.omit({ legs: true }).shape,
      departure_time: z.string().optional().describe('Local time at the first stop.'),
      arrival_time: z.string().optional().describe('Local time at the last stop.'),
    })
    .optional()
    .describe('The blue line.'),
  zones: z
    .array(
      z.object({
        minutes: z.number().describe('The travel time that bounds the zone.'),
        transport: z.string().describe('The way of travel.'),
        around_marker: z.number().describe('The number of the marker at its origin.'),
        color: z.string().describe('Its colour on the map.'),
        area_km2: z.number().describe('Its area in square kilometres.'),
      }),
    )
    .optional()
    .describe('The shaded zones, shortest time first.'),
});

/** All that a map shows, whatever draws it. */
export interface Scene {
  /** Only where the caller chose one. */
  center?: Point;
  /** In the order of the legend's markers. */
  pins: Pin[];
  line: Point[];
  /** Shortest time first. */
  zones: Isochrone[];
  legend: z.infer<typeof legendSchema>;
  /** Opens the route in 2GIS. */
  routeLink?: string;
}

export const pointsOf = ({ pins, line, zones }: Scene): Point[] => [
  ...pins.map(({ point }) => point),
  ...line,
  ...zones.flatMap(({ polygons }) => polygons.flat(2)),
];

type SceneContext = PlacesContext & ToolContext<'buildRoute' | 'buildTransitRoute' | 'buildIsochrone'>;

function placesOf({
  markers = [],
  route_points = [],
  isochrone_origin,
  center,
}: RenderStaticMapInput): PlaceReading[] {
  return [...markers.map(({ place }) => place), ...route_points, isochrone_origin ?? [], center ?? []].flat();
}

/** For `context.reserve`. */
export function sceneNeeds(input: RenderStaticMapInput): Need[] {
  return [
    need('routing', input.route_points?.length ? 1 : 0),
    need('isochrone', input.isochrone_origin ? 1 : 0),
    ...lookupNeeds(placesOf(input)),
  ];
}

export async function buildScene(context: SceneContext, input: RenderStaticMapInput): Promise<Scene> {
  const { markers = [], isochrone_minutes: minutes = [], transport } = input;
  const located = await new PlaceResolver(context, input).all(placesOf(input));
  const center = input.center && located.pop();
  const origin = input.isochrone_origin && located.pop();
  const stops = located.splice(markers.length);

  const board = new PinBoard();
  for (const [index, place] of located.entries()) board.addMarker(place, markers[index]?.color);
  const through_markers = stops.map((stop) => board.addStop(stop));
  const around_marker = origin ? board.addStop(origin) : 0;

  const zoneTransport = zoneTransportOf(input);
  const [journey, zones] = await Promise.all([
    stops.length > 0 ? findJourney(context, stops, { ...input, alternatives: 0 }) : undefined,
    origin && zoneTransport
      ? findIsochrones(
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

  return {
    center: center?.point,
    pins: board.pins,
    line: journey?.routes[0].line() ?? [],
    zones,
    legend: {
      center: center?.place,
      markers: board.legend,
      route: journey && {
        through_markers,
        ...travelOf(input, journey.departure),
        ...journey.routes[0].summary,
        ...journey.timesOf(journey.routes[0]),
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
    },
    routeLink:
      journey &&
      routeLink(
        stops.map(({ point }) => point),
        transport,
      ),
  };
}
