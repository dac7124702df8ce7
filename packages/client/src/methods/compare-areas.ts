import { formatPoint } from '@mcp-2gis/geo';
import { type Attempt, arg, attempt, type Failure, words } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { type Area, reachableArea } from '../areas/area.ts';
import type { Count } from '../areas/count.ts';
import { areaNeeds, quotaOf, wantsTravelTimes } from '../areas/needs.ts';
import { type Context, type Survey, surveyArea, withTravelTimes } from '../areas/survey.ts';
import { type CompareAreasInput, defineCompareAreas } from '../generated/stubs/compare-areas.ts';
import { refuseConflicts } from '../inputs/conflicts.ts';
import { TravelTimes } from '../matrix/travel-times.ts';
import { listedPlace, listedPlaceSchema, warnOfUnresolved } from '../places/listed.ts';
import type { Located } from '../places/located.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { requireAny } from '../places/rows.ts';
import { withZones } from '../places/zones.ts';
import { warnIfMeasuredFromCenter } from '../results/center-only.ts';
import { trafficModeOf, trafficModeSchema } from '../routes/options.ts';
import { foundSchema } from '../search/finds.ts';
import { circle } from '../search/scope.ts';
import { lookupNeeds } from '../spending/needs.ts';
import { departureOf, statedTime } from '../time/clock.ts';

const MAX_KINDS = 8;

const categorySchema = z.object({
  query: z.string().describe('The kind, as it was given.'),
  count: z.number().optional().describe('How many lie in the area. Absent where they could not be counted.'),
  complete: z.boolean().describe('False where `count` is only a minimum, is rough, or is absent.'),
  nearest: foundSchema
    .omit({ detour_seconds: true, arrival_time: true, open: true, open_until: true, hours_unknown: true })
    .extend({
      distance_meters: z.number().optional().describe('From the place, in a straight line.'),
      duration_seconds: z
        .number()
        .optional()
        .describe('With `within_minutes` or `transport`, the travel time from the place.'),
    })
    .optional()
    .describe('The closest of those counted, or with travel times the quickest to reach of those timed.'),
  error: z.string().optional().describe('Why there is no count, as an [error code](errors.md).'),
});

/** Some callers write the whole list as one text. */
function kindsIn(categories: string[]): string[] {
  const parts = categories.flatMap((text) => text.split(/[,;]/)).flatMap((part) => part.trim() || []);
  return categories.length === 1 && parts.length > 1 ? parts : categories;
}

function categoryOf(context: Context, query: string, count: Attempt<Count>): z.infer<typeof categorySchema> {
  if (!count.ok) return { query, complete: false, error: count.failure.code };
  const [nearest] = count.value.finds;
  const { count: total, complete } = count.value;
  return { query, count: total, complete, nearest: nearest && withZones(context, nearest.shown) };
}

/** Surveys each distinct place once, however often it is given. */
function surveyor(
  context: Context,
  input: CompareAreasInput,
  sites: Located[],
): (site: Located) => Promise<Survey> {
  const { within_minutes, radius = 0, transport = 'driving', categories } = input;
  const quota = quotaOf(context, sites.length, new Set(categories).size);

  async function survey(site: Located): Promise<Survey> {
    const departure = departureOf(context, input.departure_time, site);
    const area: Attempt<Area> =
      within_minutes === undefined
        ? { ok: true, value: circle(site.point, radius) }
        : await attempt(reachableArea(context, site, { minutes: within_minutes, transport, departure }));
    if (!area.ok) return new Map(categories.map((kind) => [kind, area]));
    const counts = await surveyArea(context, site, area.value, input);
    if (!wantsTravelTimes(input)) return counts;
    return withTravelTimes(
      context,
      new TravelTimes(context, { transport, departure }),
      site,
      counts,
      quota,
      input,
    );
  }

  const surveys = new Map<string, Promise<Survey>>();
  return (site) => {
    const key = formatPoint(site.point);
    const started = surveys.get(key) ?? survey(site);
    surveys.set(key, started);
    return started;
  };
}

/** A table with no count at all is a failure, and one with gaps says why. */
function reportFailures(context: Context, surveys: (Survey | undefined)[]): void {
  const counts = surveys.flatMap((survey) => [...(survey?.values() ?? [])]);
  const failures = counts.flatMap((count): Failure[] => (count.ok ? [] : [count.failure]));
  if (failures[0] && failures.length === counts.length) throw failures[0];
  for (const { code, message } of failures)
    context.warn('counts_failed', `Some counts are missing (${code}): ${message}`);
}

export default defineCompareAreas({
  output: z.object({
    within_minutes: z.number().optional().describe('As given in the call.'),
    transport: z.string().optional().describe('The transport of the travel times.'),
    traffic_mode: trafficModeSchema.optional(),
    departure_time: z
      .string()
      .optional()
      .describe('The `departure_time` that was used, in local time at the first place.'),
    radius_meters: z.number().optional().describe('The `radius` given in the call.'),
    areas: z
      .array(
        z.object({
          place: listedPlaceSchema.describe('What the place resolved to, or why it did not.'),
          categories: z
            .array(categorySchema)
            .describe('One entry for each kind, in order. Empty where the place could not be resolved.'),
        }),
      )
      .describe('One row for each place of `places`, in order.'),
  }),

  async run(given, context) {
    const input = { ...given, categories: kindsIn(given.categories) };
    const { places, categories, within_minutes, radius, transport = 'driving' } = input;
    refuseConflicts([
      {
        when: categories.length > MAX_KINDS,
        message: words`${arg('categories')} lists ${categories.length} kinds, and at most ${MAX_KINDS} are allowed.`,
        nextStep: 'Ask for the others in a second call.',
      },
      {
        when: (within_minutes === undefined) === (radius === undefined),
        message: words`Exactly one of ${arg('within_minutes')} and ${arg('radius')} must say how far to look.`,
        nextStep: 'Pass within_minutes with transport, or radius in metres.',
      },
    ]);
    await context.reserve([...areaNeeds(context, input), ...lookupNeeds(places)]);
    const rows = await new PlaceResolver(context, input).together(places);
    const first = requireAny(rows);
    warnOfUnresolved(context, 'places', rows);
    const sites = rows.flatMap((row) => (row.ok ? [row.value] : []));
    warnIfMeasuredFromCenter(context, sites);

    const surveyOf = surveyor(context, input, sites);
    const surveys = await Promise.all(rows.map(async (row) => (row.ok ? surveyOf(row.value) : undefined)));
    reportFailures(context, surveys);
    const areas = rows.map((row, index) => ({
      place: listedPlace(row, places[index]),
      categories: categories.flatMap((kind) => {
        const count = surveys[index]?.get(kind);
        return count ? [categoryOf(context, kind, count)] : [];
      }),
    }));
    if (!wantsTravelTimes(input)) return { radius_meters: radius, areas };
    return {
      within_minutes,
      radius_meters: radius,
      transport,
      traffic_mode: trafficModeOf({ transport }, departureOf(context, input.departure_time, first)),
      departure_time: statedTime(context, input.departure_time, first),
      areas,
    };
  },
});
