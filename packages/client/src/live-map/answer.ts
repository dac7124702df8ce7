// The answers to the live map's requests. The page only repeats the points of a result, so only an avoided place is looked up.
import {
  lineToGeoJson,
  type Polygon,
  placeLink,
  polygonsToGeoJson,
  simplifyLine,
  simplifyPolygons,
} from '@mcp-2gis/geo';
import { describeWeek } from '@mcp-2gis/time';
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
import { HOURS } from '../places/details/hours.ts';
import type { Located } from '../places/located.ts';
import { resolvedPlace } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireZone } from '../places/zones.ts';
import { findJourney } from '../routes/journey.ts';
import { routeConflicts } from '../routes/options.ts';
import { restrictRoute } from '../routes/restrictions/travel.ts';
import { departureOf } from '../time/clock.ts';
import { MAX_ZOOM, REQUESTS, type RequestName } from './requests.ts';

/** Plenty for a screen, and five such shapes still fit in a message of 1 MB. */
const MAX_VERTICES = 5000;
const TEXT: PublishedSchema = { type: 'string' };
const INTEGER: PublishedSchema = { type: 'integer' };

const knownPoint: z.ZodType<Located> = z
  .strictObject({ lat: z.number().min(-90).max(90), lon: z.number().min(-180).max(180) })
  .transform((point) => ({ point, place: resolvedPlace({ point }) }));

const outlineOf = (polygons: Polygon[]): ReturnType<typeof polygonsToGeoJson> =>
  polygonsToGeoJson(simplifyPolygons(polygons, MAX_VERTICES));

function request<Input, Answer>(
  properties: PublishedSchema['properties'],
  input: z.ZodType<Input>,
  answer: (input: Input, context: ApiContext) => Promise<Answer>,
): (query: object, context: ApiContext) => Promise<Answer> {
  const rules = { schema: { type: 'object', properties }, input } as const;
  return (query, context) => answer(takeArguments(query, rules, 'model'), context);
}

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
    { ...map.schema.properties, points: { type: 'array', items: TEXT } },
    map.input
      .pick({
        transport: true,
        departure_time: true,
        route_mode: true,
        avoid: true,
        avoid_areas: true,
        truck: true,
      })
      .extend({ points: z.array(knownPoint).min(2).max(10) }),
    async ({ points, ...options }, context) => {
      refuseConflicts(routeConflicts(options, points.length));
      const travel = await restrictRoute(context, { ...options, trust_coordinates: true }, points);
      const { routes } = await findJourney(context, points, { ...travel, alternatives: 0 });
      return { line: lineToGeoJson(simplifyLine(routes[0].line(), MAX_VERTICES)) };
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

  hours: request(
    { place: TEXT },
    z.strictObject({ place: place.refine(({ kind }) => kind === 'ref', 'must be a ref.') }),
    async (given, context) => {
      const { item, point } = await new PlaceResolver(context, {}, [HOURS]).one(given.place);
      return {
        hours: item?.hours && describeWeek(item.hours),
        link: placeLink({ id: item?.id, isBusiness: item?.type === 'branch', point }),
      };
    },
  ),
} satisfies Record<RequestName, unknown>;

/** `uri` is one of `REQUESTS`, with its query. */
export async function answerMapRequest(call: Call, uri: string): Promise<object> {
  const [address, query] = uri.split(/\?(.*)/s);
  const [, answer] = Object.entries(ANSWERS).find(([name]) => address === Object(REQUESTS)[name]) ?? [];
  if (!answer) throw new Refusal('invalid_argument', 'The map has no such request.', 'Reload the page.');
  return answer(Object.fromEntries(new URLSearchParams(query)), await contextOf(call));
}
