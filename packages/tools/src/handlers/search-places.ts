import * as z from 'zod';
import { defineSearchPlaces, type SearchPlacesInput } from '../generated/stubs/search-places.ts';
import { type Conflict, refuseConflicts } from '../inputs/conflicts.ts';
import { resolvedPlaceSchema } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { fitRows } from '../results/size.ts';
import { trafficModeOf, trafficModeSchema } from '../routes/options.ts';
import { foundSchema } from '../search/finds.ts';
import { scopeOf } from '../search/scope.ts';
import { runSearch, searchNeeds } from '../search/search.ts';
import { lookupNeeds } from '../spending/needs.ts';
import { afterDeparture, departureOf, statedTime } from '../time/clock.ts';

/** The arguments that ask for travel times. */
function travelArguments({
  within_minutes,
  transport,
  departure_time,
  open_at,
}: SearchPlacesInput): string[] {
  const given = { within_minutes, transport, departure_time, 'open_at: arrival': open_at === 'arrival' };
  return Object.entries(given).flatMap(([name, value]) => (value ? [name] : []));
}

function needingNear(input: SearchPlacesInput): Conflict {
  const { near, radius, sort } = input;
  const names = [
    ...(radius ? ['radius'] : []),
    ...(sort === 'distance' ? ['sort: distance'] : []),
    ...travelArguments(input),
  ];
  return {
    when: !near && names.length > 0,
    message: `\`near\` is missing, and ${names.join(', ')} cannot work without it.`,
    nextStep: 'Add near, a place to measure from.',
  };
}

export default defineSearchPlaces({
  output: z.object({
    center: resolvedPlaceSchema
      .omit({ postcode: true })
      .optional()
      .describe('What `near`, or else `city`, resolved to.'),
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
    items: z.array(foundSchema).describe('The matches on this page.'),
  }),

  async handler(input, context) {
    const { city, transport = 'driving', page, limit } = input;
    refuseConflicts([needingNear(input)]);
    const wantsTravel = travelArguments(input).length > 0;
    await context.reserve([
      ...searchNeeds(context, input, wantsTravel),
      ...lookupNeeds(input.near ? [input.near] : []),
    ]);

    const resolver = new PlaceResolver(context, input);
    const near = input.near && (await resolver.one(input.near));
    const center = near ?? (city ? await resolver.town(city) : undefined);
    const departure = near && departureOf(context, input.departure_time, near);
    const open_at =
      near && departure && typeof input.open_at === 'object'
        ? afterDeparture(context, input.open_at, departure, near)
        : input.open_at;
    const travel = wantsTravel ? { transport, departure } : undefined;
    const scope = scopeOf(center, input, transport);
    const { finds, total, isTotalWhole } = await runSearch(context, {
      input: { ...input, open_at },
      scope,
      center,
      near,
      travel,
    });

    if (total === 0 && isTotalWhole) {
      context.warn(
        'nothing_found',
        'Nothing matched. Try a broader word, the local language, or a wider area or time.',
      );
    } else if (finds.length === 0 && page > 1) {
      context.warn('past_last_page', `With this limit the last page is ${Math.ceil(total / limit)}.`);
    }
    return {
      center: center?.place,
      transport: travel?.transport,
      traffic_mode: travel && trafficModeOf(travel, departure),
      departure_time: near && statedTime(context, input.departure_time, near),
      open_at: open_at === 'arrival' ? open_at : center && statedTime(context, open_at, center),
      total,
      complete: isTotalWhole && finds.length >= total,
      items: fitRows(
        context,
        finds.map(({ shown }) => shown),
      ),
    };
  },
});
