// The answers to the live map's requests. The page only repeats the points of a result, so only an avoided place is looked up.
import {
  lineToGeoJson,
  type Polygon,
  placeLink,
  polygonsToGeoJson,
  readWktPolygons,
  sketchPolygons,
} from '@mcp-2gis/geo';
import { Refusal } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { takeArguments } from '../arguments/index.ts';
import type { PublishedSchema } from '../arguments/schema.ts';
import type { Call } from '../call.ts';
import { type ApiContext, contextOf } from '../context.ts';
import { rulesFor as isochroneRules } from '../generated/stubs/calculate-isochrone.ts';
import { rulesFor as mapRules } from '../generated/stubs/render-static-map.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { place } from '../inputs/place.ts';
import { findIsochrones } from '../isochrones/find-isochrones.ts';
import { courseOf, hoursOf, SCREEN_VERTICES } from '../maps/fetched.ts';
import { HOURS } from '../places/details/hours.ts';
import { OUTLINE } from '../places/details/outline.ts';
import type { Located } from '../places/located.ts';
import { resolvedPlace } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireZone } from '../places/zones.ts';
import { findJourney } from '../routes/journey.ts';
import { routeConflicts } from '../routes/options.ts';
import { restrictRoute } from '../routes/restrictions/travel.ts';
import type { Route } from '../routes/route.ts';
import type { PlaceHours } from '../scene/scene.ts';
import { departureOf, localTime } from '../time/clock.ts';
import { MAX_ZOOM, REQUESTS, type RequestName } from './requests.ts';

const TEXT: PublishedSchema = { type: 'string' };
const TEXTS: PublishedSchema = { type: 'array', items: TEXT };
const INTEGER: PublishedSchema = { type: 'integer' };

const knownPoint: z.ZodType<Located> = z
  .strictObject({ lat: z.number().min(-90).max(90), lon: z.number().min(-180).max(180) })
  .transform((point) => ({ point, place: resolvedPlace({ point }) }));

const outlineOf = (polygons: Polygon[]): ReturnType<typeof polygonsToGeoJson> =>
  polygonsToGeoJson(sketchPolygons(polygons, SCREEN_VERTICES));

function request<Input, Answer>(
  properties: PublishedSchema['properties'],
  input: z.ZodType<Input>,
  answer: (input: Input, context: ApiContext) => Promise<Answer>,
): (query: object, context: ApiContext) => Promise<Answer> {
  const rules = { schema: { type: 'object', properties }, input } as const;
  return (query, context) => answer(takeArguments(query, rules, 'model'), context);
}

/** They cost nothing more, and the best journey of an hour ago may be among them. */
const OTHER_JOURNEYS = 2;

/** Another journey would contradict the list beside the map. */
function journeyBy(routes: Route[], firstLines: string[]): Route {
  const same = routes.find((route) => {
    const rides = route.rides?.() ?? [];
    return (
      rides.length === firstLines.length &&
      rides.every(({ lines, mode }, index) => [...lines, mode].includes(firstLines[index] ?? ''))
    );
  });
  if (same) return same;
  throw new Refusal(
    'route_not_found',
    '2GIS no longer offers a journey by these lines.',
    'Build the route again.',
  );
}

const byRef = z.strictObject({ place: place.refine(({ kind }) => kind === 'ref', 'must be a ref.') });

const [map, isochrone] = [mapRules('model'), isochroneRules('model')];

const ANSWERS = {
  tile: request(
    { z: INTEGER, x: INTEGER, y: INTEGER },
    z
      .strictObject({ z: z.int().min(0).max(MAX_ZOOM), x: z.int().min(0), y: z.int().min(0) })
      .refine(
        (tile) => Math.max(tile.x, tile.y) < 2 ** tile.z,
        'must name a tile: x and y are below 2 to the power of z.',
      ),
    async (tile, { api, attach }) => {
      // 2GIS prices a tile of 256 pixels at one unit, and does not say what a sharper one costs.
      const bytes = await api.getTile({ path: { tileset: 'online_sd', ...tile } });
      attach({ name: 'tile.png', mimeType: 'image/png', bytes });
      return {};
    },
  ),

  line: request(
    { ...map.schema.properties, points: TEXTS, rides: TEXTS },
    map.input
      .pick({
        transport: true,
        departure_time: true,
        route_mode: true,
        avoid: true,
        avoid_areas: true,
        truck: true,
      })
      .extend({ points: z.array(knownPoint).min(2).max(10), rides: z.array(z.string()).optional() }),
    async ({ points, rides, ...options }, context) => {
      refuseConflicts(routeConflicts(options, points.length));
      const travel = await restrictRoute(context, { ...options, trust_coordinates: true }, points);
      const { routes } = await findJourney(context, points, {
        ...travel,
        alternatives: rides ? OTHER_JOURNEYS : 0,
      });
      const course = courseOf(rides ? journeyBy(routes, rides) : routes[0], SCREEN_VERTICES);
      return {
        line: lineToGeoJson(course.line),
        rides: course.rides?.map((ride) => ({ ...ride, line: lineToGeoJson(ride.line) })),
      };
    },
  ),

  isochrones: request(
    isochrone.schema.properties,
    isochrone.input
      .pick({ minutes: true, transport: true, departure_time: true })
      .extend({ origin: knownPoint }),
    async ({ origin, departure_time, ...options }, context) => {
      const found = await findIsochrones(
        context,
        origin,
        options,
        departureOf(context, departure_time, origin),
      );
      return {
        isochrones: found.map(({ minutes, polygons }) => ({ minutes, outline: outlineOf(polygons) })),
      };
    },
  ),

  zone: request({ name: TEXT }, z.strictObject({ name: z.string() }), async ({ name }, context) => ({
    outline: outlineOf(requireZone(context, ['name'], name).polygons()),
  })),

  outline: request({ place: TEXT }, byRef, async (given, context) => {
    const { item } = await new PlaceResolver(context, {}, [OUTLINE]).one(given.place);
    return { outline: outlineOf(readWktPolygons(item?.outline ?? '') ?? []) };
  }),

  hours: request({ place: TEXT }, byRef, async (given, context): Promise<PlaceHours> => {
    const located = await new PlaceResolver(context, {}, [HOURS]).one(given.place);
    const known = located.item && hoursOf(context, located.item);
    return known ?? { local_time: localTime(context, context.now(), located), link: placeLink(located) };
  }),
} satisfies Record<RequestName, unknown>;

/** What each request gives. A tile comes as the call's attachment. */
export type MapAnswers = { [Name in RequestName]: Awaited<ReturnType<(typeof ANSWERS)[Name]>> };

/** `uri` is one of `REQUESTS`, with its query. */
export async function answerMapRequest(call: Call, uri: string): Promise<object> {
  const [address, query] = uri.split(/\?(.*)/s);
  const [, answer] = Object.entries(ANSWERS).find(([name]) => address === Object(REQUESTS)[name]) ?? [];
  if (!answer) throw new Refusal('invalid_argument', 'The map has no such request.', 'Reload the page.');
  return answer(Object.fromEntries(new URLSearchParams(query)), await contextOf(call));
}
