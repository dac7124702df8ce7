import { formatPoint } from '@mcp-2gis/geo';
import * as z from 'zod';
import type { ApiContext } from '../context.ts';
import { defineSearchPlaces, type SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import type { ReadablePlace } from '../inputs/place.ts';
import { OUTLINE } from '../places/details/outline.ts';
import { isArea } from '../places/item.ts';
import type { Located } from '../places/located.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { warnIfMeasuredFromCenter } from '../results/center-only.ts';
import { trafficModeOf, trafficModeSchema } from '../routes/options.ts';
import type { Context, Outcome, Search } from '../search/candidates.ts';
import { findChain } from '../search/chain.ts';
import { searchConflicts, travelArguments } from '../search/conflicts.ts';
import { explainMisses } from '../search/misses.ts';
import { Narrowing } from '../search/narrowing.ts';
import { rowSchema, rowsOf } from '../search/rows.ts';
import { type Scope, scopeAround } from '../search/scope.ts';
import { runSearch, searchFrom, searchNeeds } from '../search/search.ts';
import { lookupNeeds } from '../spending/needs.ts';
import { type Somewhere, statedTime } from '../time/clock.ts';

const DEFAULT_DETOUR_MINUTES = 10;

const givenPlaceSchema = resolvedPlaceSchema.omit({ postcode: true });

const output = z.object({
  center: givenPlaceSchema.optional().describe('What `near`, or else `city`, resolved to.'),
  chain: z.string().optional().describe('The name of the chain that `chain` resolved to.'),
  filters: z
    .array(z.string())
    .optional()
    .describe("The filters that `features` and `max_price` were taken for, in 2GIS's words."),
  radius_meters: z
    .number()
    .optional()
    .describe('How far around `near` was searched, where the call set no bound.'),
  inside: givenPlaceSchema.optional().describe('What `inside` resolved to, unless it names a zone.'),
  zone: z.string().optional().describe("The operator's zone that `inside` names."),
  along: z.array(givenPlaceSchema).optional().describe('What each place of `along` resolved to.'),
  route: z
    .object({
      distance_meters: z.number().describe("The route's length."),
      duration_seconds: z.number().describe("The route's travel time."),
    })
    .optional()
    .describe('With `along`, the route without a detour.'),
  max_detour_minutes: z.number().optional().describe('With `along`, the longest detour that was allowed.'),
  transport: z.string().optional().describe('The transport of the travel times.'),
  traffic_mode: trafficModeSchema.optional(),
  departure_time: z
    .string()
    .optional()
    .describe('The `departure_time` that was used, in local time with its offset.'),
  open_at: z
    .string()
    .optional()
    .describe('The local time at which opening hours were checked, or `arrival`.'),
  total: z.number().describe('How many places match, on all pages.'),
  complete: z.boolean().describe('True where `items` holds every match.'),
  items: z.array(rowSchema).describe('The matches on this page.'),
});

type Output = z.infer<typeof output>;

interface Searched {
  search: Search;
  outcome: Outcome;
  /** Whose local time the result states. */
  where?: Somewhere;
  /** How the result says where the search looked. */
  shown: Partial<Output>;
}

async function searchOnTheWay(
  context: Context & ApiContext<'buildRoute'>,
  input: SearchPlacesInput,
  along: ReadablePlace[],
): Promise<Searched> {
  const { transport = 'driving', max_detour_minutes = DEFAULT_DETOUR_MINUTES } = input;
  if (transport === 'public_transport') throw new Error('A search along public transport was not refused');
  const { alongNeeds, searchAlong } = await import('../search/along/along.ts');
  await context.reserve([
    ...alongNeeds(context, input),
    ...lookupNeeds([...along, ...(input.chain ? [input.chain] : [])]),
  ]);
  const points = await new PlaceResolver(context, input).all(along);
  const search = searchFrom(context, input, points[0], true);
  const way = {
    points,
    transport,
    departure: search.travel?.departure,
    maxDetourMinutes: max_detour_minutes,
  };
  const chain = input.chain && (await findChain(context, input, input.chain, points[0]?.point));
  const { route, ...outcome } = await searchAlong({ ...context, chain }, search, way);
  const shown = { along: points.map(({ place }) => place), route, max_detour_minutes, chain: chain?.name };
  return { search, outcome, where: points[0], shown };
}

/** A town, a district or a park is searched whole. */
async function wholeArea(
  context: Context,
  center: Located | undefined,
  input: SearchPlacesInput,
): Promise<Scope | undefined> {
  if (!center?.item || !isArea(center.item)) return undefined;
  const { areaScope, seenFrom } = await import('../search/inside.ts');
  const scope = await areaScope(context, center, input);
  return scope && input.sort === 'distance' ? seenFrom(scope, center) : scope;
}

async function searchArea(context: Context, input: SearchPlacesInput, resolved?: Located): Promise<Searched> {
  const { city, inside } = input;
  const wantsTravel = travelArguments(input).length > 0;
  const isZone = inside && context.zones?.named(inside.text);
  const places = [resolved ? undefined : input.near, isZone ? undefined : inside, input.chain].filter(
    (place) => place !== undefined,
  );
  await context.reserve([...searchNeeds(context, input, wantsTravel), ...lookupNeeds(places)]);

  const hasReach = (input.radius ?? input.within_minutes) !== undefined;
  const resolver = new PlaceResolver(context, input, inside || !hasReach ? [OUTLINE] : []);
  const near = resolved ?? (input.near && (await resolver.one(input.near)));
  if (near && (wantsTravel || input.radius !== undefined)) warnIfMeasuredFromCenter(context, [near]);
  const container =
    inside &&
    (await (await import('../search/inside.ts')).containerOf(context, resolver, inside, input, near));
  const center = near ?? (city && !inside ? await resolver.town(city) : undefined);
  const search = searchFrom(context, input, near, wantsTravel);
  const area = container?.scope ?? (hasReach ? undefined : await wholeArea(context, center, input));
  const where = center ?? container?.where;
  const chain = input.chain && (await findChain(context, input, input.chain, where?.point));
  const outcome = await runSearch({ ...context, chain }, search, area ?? scopeAround(center, input));
  if (container?.zone && outcome.total === 0)
    context.warn(
      'nothing_found',
      `The zone lies around ${formatPoint(container.where.point)}. If it should not, its file may have latitude first.`,
    );
  const shown = {
    center: center?.place,
    inside: container?.place,
    zone: container?.zone,
    chain: chain?.name,
  };
  return { search, outcome, where, shown };
}

/** `near` is given where the caller has resolved it already, with its outline. */
export async function findPlaces(
  given: SearchPlacesInput,
  call: Context & ApiContext<'buildRoute'>,
  near?: Located,
): Promise<Output> {
  refuseConflicts(searchConflicts(given));
  // A chain is searched for by its name too, so it has the bounds of a search with a query.
  const input = { ...given, query: given.chain?.text ?? given.query };
  const narrowing = (input.features ?? input.max_price) === undefined ? undefined : new Narrowing(input);
  const context = { ...call, narrowing };
  const { search, outcome, where, shown } = input.along
    ? await searchOnTheWay(context, input, input.along)
    : await searchArea(context, input, near);
  const { travel } = search;
  const { open_at } = search.input;
  const isTotalSure = explainMisses(context, search, outcome) && outcome.isTotalWhole;
  const items = rowsOf(context, outcome.finds, input);
  return {
    ...shown,
    filters: narrowing?.labels,
    radius_meters: outcome.radiusMeters,
    transport: travel?.transport,
    traffic_mode: travel && trafficModeOf(travel, travel.departure),
    departure_time: where && statedTime(context, input.departure_time, where),
    open_at: open_at === 'arrival' ? open_at : where && statedTime(context, open_at, where),
    total: outcome.total,
    complete: isTotalSure && items.length >= outcome.total,
    items,
  };
}

export default defineSearchPlaces({ output, run: findPlaces });
