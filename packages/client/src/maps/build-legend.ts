// Fetches all that `render_static_map` was asked to show.
import { routeLink, sketchPolygons } from '@mcp-2gis/geo';
import type { Zone } from '@mcp-2gis/geo/zones';
import type { Need } from '@mcp-2gis/upstream/types';
import type { ApiContext } from '../context.ts';
import type { Operations, RenderStaticMapInput } from '../generated/stubs/render-static-map.ts';
import { areaOf, findIsochrones } from '../isochrones/find-isochrones.ts';
import type { Located } from '../places/located.ts';
import { findJourney, type Journey, journeyNeed } from '../routes/journey.ts';
import { type RouteOptions, travelOf } from '../routes/options.ts';
import { areaNeeds, restrictRoute } from '../routes/restrictions/travel.ts';
import { areaColor } from '../scene/colors.ts';
import { isRideLeg } from '../scene/routes.ts';
import { lookupNeeds, need } from '../spending/needs.ts';
import { departureOf, localTime } from '../time/clock.ts';
import { isochroneTransportOf, routeOnlyOptions } from './conflicts.ts';
import type { Legend } from './legend.ts';
import { numberPlaces } from './pins.ts';
import { locatePlaces, placesOf } from './places.ts';

export type MapContext = ApiContext<Operations>;

/** More than a picture holds, since a close zoom shows only a part of a zone. */
export const PICTURE_VERTICES = 20_000;

/** For `context.reserve`. */
export function legendNeeds(context: MapContext, input: RenderStaticMapInput): Need[] {
  return [
    ...(input.route_points?.length ? [journeyNeed(context, input)] : []),
    need('isochrone', input.isochrone_origin ? 1 : 0),
    ...lookupNeeds(placesOf(input)),
    ...areaNeeds(context, input),
  ];
}

function routeOf(journey: Journey, travel: RouteOptions, through_markers: number[]): Legend['route'] {
  const [route] = journey.routes;
  const colors = route.rides?.().map(({ color }) => color) ?? [];
  return {
    through_markers,
    ...travelOf(travel, journey.departure),
    ...route.summary,
    legs: route.summary.legs?.map((leg) => (isRideLeg(leg) ? { ...leg, color: colors.shift() } : leg)),
    ...journey.timesOf(route),
  };
}

async function isochronesAround(
  context: MapContext,
  input: RenderStaticMapInput,
  origin: Located,
  around_marker: number,
): Promise<Legend['zones']> {
  const transport = isochroneTransportOf(input);
  if (!transport) return undefined;
  const departure = departureOf(context, input.departure_time, origin);
  const isochrones = await findIsochrones(
    context,
    origin,
    { minutes: input.isochrone_minutes ?? [], transport },
    departure,
  );
  if (routeOnlyOptions(input).length > 0) {
    context.warn(
      'route_only',
      `${routeOnlyOptions(input).join(', ')} shaped the route, but 2GIS has no such option for isochrones.`,
    );
  }
  return isochrones.map((isochrone, index) => ({
    minutes: isochrone.minutes,
    transport,
    departure_time: departure && localTime(context, departure, origin),
    around_marker,
    color: areaColor(index),
    area_km2: areaOf(isochrone),
  }));
}

/** A zone may have hundreds of thousands of vertices, so other calls get a turn between the passes over it. */
async function namedZones(
  context: MapContext,
  zones: Zone[],
  firstColor: number,
): Promise<Legend['named_zones']> {
  const named: Legend['named_zones'] = [];
  for (const zone of zones) {
    const [name, polygons] = [zone.name, zone.polygons()];
    await context.giveWay();
    named.push({ name, color: areaColor(firstColor + named.length), area_km2: areaOf({ polygons }) });
    await context.giveWay();
    context.onFetched?.({ kind: 'zone', name, polygons: sketchPolygons(polygons, PICTURE_VERTICES) });
    await context.giveWay();
  }
  return named;
}

/** `routeLink` opens the route in 2GIS. */
export async function buildLegend(
  context: MapContext,
  input: RenderStaticMapInput,
  zones: Zone[],
): Promise<{ legend: Legend; routeLink?: string }> {
  const { markers, notDrawn, stops, origin, center, near } = await locatePlaces(context, input);
  const { board, stopNumbers } = numberPlaces(
    markers.map((located, index) => located && { located, color: input.markers?.[index]?.color }),
    stops,
  );
  const originNumber = origin ? board.addStop(origin) : 0;
  const travel = await restrictRoute(context, input, stops);
  const query = input.search;
  const [journey, isochrones, search] = await Promise.all([
    stops.length > 0 ? findJourney(context, stops, { ...travel, alternatives: 0 }) : undefined,
    origin && isochronesAround(context, input, origin, originNumber),
    query === undefined
      ? undefined
      : import('./search.ts').then(({ pinSearch }) => pinSearch(context, { ...input, query }, near, board)),
  ]);
  const legend: Legend = {
    center: center?.place,
    markers: board.legend,
    not_drawn: notDrawn,
    route: journey && routeOf(journey, travel, stopNumbers),
    search,
    zones: isochrones,
    named_zones: input.zones && (await namedZones(context, zones, isochrones?.length ?? 0)),
  };
  const points = stops.map(({ point }) => point);
  return { legend, routeLink: journey && routeLink(points, input.transport) };
}
