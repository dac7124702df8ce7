import { type Point, routeLink } from '@mcp-2gis/geo';
import type { Zone } from '@mcp-2gis/geo/zones';
import type { Need } from '@mcp-2gis/upstream/types';
import type { ApiContext } from '../context.ts';
import type { RenderStaticMapInput } from '../generated/stubs/render-static-map.ts';
import { areaOf, findIsochrones } from '../isochrones/find-isochrones.ts';
import type { PlacesContext } from '../places/catalog.ts';
import { findJourney, journeyNeed } from '../routes/journey.ts';
import { travelOf } from '../routes/options.ts';
import { areaNeeds, restrictRoute } from '../routes/restrictions/travel.ts';
import { lookupNeeds, need } from '../spending/needs.ts';
import { departureOf, localTime } from '../time/clock.ts';
import { isochroneTransportOf, routeOnlyOptions } from './conflicts.ts';
import { type Area, areaColor, type Pin } from './drawing.ts';
import type { Legend } from './legend.ts';
import { numberPlaces } from './pins.ts';
import { locatePlaces, placesOf } from './places.ts';

/** All that a map shows. */
export interface Scene {
  /** Only where the caller chose one. */
  center?: Point;
  /** In the order of the legend's markers. */
  pins: Pin[];
  line: Point[];
  /** The isochrones, shortest time first, and then the operator's zones. */
  areas: Area[];
  legend: Legend;
  /** Opens the route in 2GIS. */
  routeLink?: string;
}

export const pointsOf = ({ pins, line, areas }: Scene): Point[] => [
  ...pins.map(({ point }) => point),
  ...line,
  ...areas.flatMap(({ polygons }) => polygons.flat(2)),
];

type SceneContext = PlacesContext &
  ApiContext<'buildRoute' | 'buildTransitRoute' | 'listTruckPasses' | 'buildIsochrone'>;

/** For `context.reserve`. */
export function sceneNeeds(context: SceneContext, input: RenderStaticMapInput): Need[] {
  return [
    ...(input.route_points?.length ? [journeyNeed(context, input)] : []),
    need('isochrone', input.isochrone_origin ? 1 : 0),
    ...lookupNeeds(placesOf(input)),
    ...areaNeeds(context, input),
  ];
}

export async function buildScene(
  context: SceneContext,
  input: RenderStaticMapInput,
  zones: Zone[],
): Promise<Scene> {
  const { isochrone_minutes: minutes = [], transport } = input;
  const { markers, notDrawn, stops, origin, center } = await locatePlaces(context, input);
  const { board, stopNumbers } = numberPlaces(
    markers.map((located, index) => located && { located, color: input.markers?.[index]?.color }),
    stops,
  );
  const around_marker = origin ? board.addStop(origin) : 0;

  const isochroneTransport = isochroneTransportOf(input);
  const departure = origin && departureOf(context, input.departure_time, origin);
  const travel = await restrictRoute(context, input, stops);
  const [journey, isochrones] = await Promise.all([
    stops.length > 0 ? findJourney(context, stops, { ...travel, alternatives: 0 }) : undefined,
    origin && isochroneTransport
      ? findIsochrones(context, origin, { minutes, transport: isochroneTransport }, departure)
      : [],
  ]);
  if (origin && routeOnlyOptions(input).length > 0) {
    context.warn(
      'route_only',
      `${routeOnlyOptions(input).join(', ')} shaped the route, but 2GIS has no such option for isochrones.`,
    );
  }
  const namedAreas = zones.map((zone) => ({ name: zone.name, polygons: zone.polygons() }));

  return {
    center: center?.point,
    pins: board.pins,
    line: journey?.routes[0].line() ?? [],
    areas: [...isochrones, ...namedAreas],
    legend: {
      center: center?.place,
      markers: board.legend,
      not_drawn: notDrawn,
      route: journey && {
        through_markers: stopNumbers,
        ...travelOf(travel, journey.departure),
        ...journey.routes[0].summary,
        ...journey.timesOf(journey.routes[0]),
      },
      zones:
        origin &&
        isochrones.map((isochrone, index) => ({
          minutes: isochrone.minutes,
          transport,
          departure_time: departure && localTime(context, departure, origin),
          around_marker,
          color: areaColor(index).name,
          area_km2: areaOf(isochrone),
        })),
      named_zones:
        input.zones &&
        namedAreas.map((area, index) => ({
          name: area.name,
          color: areaColor(isochrones.length + index).name,
          area_km2: areaOf(area),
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
