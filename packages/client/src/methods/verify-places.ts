import { attempt } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { defineVerifyPlaces } from '../generated/stubs/verify-places.ts';
import { OUTLINE } from '../places/details/outline.ts';
import { warnIfClosed } from '../places/located.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { isKeyRefusal } from '../places/text-lookup.ts';
import { warnOfZonesAtCenter, withZones } from '../places/zones.ts';
import { need } from '../spending/needs.ts';
import { unchecked, type Verdict, verdictSchema } from '../verify/verdict.ts';
import { verifyClaim } from '../verify/verify-claim.ts';

const countOf = (verdict: Verdict['verdict']): z.ZodNumber =>
  z.number().describe(`How many claims are \`${verdict}\`.`);

const summarySchema = z.object({
  confirmed: countOf('confirmed'),
  contradicted: countOf('contradicted'),
  ambiguous: countOf('ambiguous'),
  not_found: countOf('not_found'),
  unchecked: countOf('unchecked'),
});

const rowSchema = verdictSchema.extend({
  index: z.number().describe("The claim's position, from 0."),
  id: z.string().optional().describe("The claim's own `id`."),
});

export default defineVerifyPlaces({
  output: z.object({
    summary: summarySchema.describe('The count of each verdict.'),
    results: z.array(rowSchema).describe('One for each claim, in order.'),
  }),

  async run(input, context) {
    const { claims, city } = input;
    const advice = (max: number): string => `Pass at most ${max} claims in one call.`;
    await context.reserve([
      need('geocoder', claims.filter(({ address, coordinates }) => address ?? coordinates).length, advice),
      need('places', claims.filter(({ name }) => name).length, advice),
    ]);

    const resolver = new PlaceResolver(
      context,
      input,
      claims.some(({ coordinates }) => coordinates) ? [OUTLINE] : [],
    );
    let done = 0;
    const rows = await Promise.all(
      claims.map(async (claim) => {
        const row = await attempt(verifyClaim(resolver, claim, city));
        context.progress(++done, claims.length);
        return row;
      }),
    );

    const failures = rows.flatMap((row) => (row.ok ? [] : [row.failure]));
    const cause = failures.find(({ code }) => code !== 'invalid_argument');
    const isKeyUseless = failures.length === rows.length && failures.every(isKeyRefusal);
    // A table in which nothing was checked would pass for a result.
    if (cause && (!resolver.hasAnswers || isKeyUseless)) throw cause;

    const results = rows.map((row, index) => {
      const found = row.ok ? row.value : unchecked(row.failure);
      return {
        index,
        id: claims[index]?.id,
        ...found,
        place: found.place && withZones(context, found.place),
      };
    });
    for (const place of results.flatMap(({ place }) => place ?? [])) {
      warnIfClosed(context, place);
      warnOfZonesAtCenter(context, place);
    }
    const summary = { confirmed: 0, contradicted: 0, ambiguous: 0, not_found: 0, unchecked: 0 };
    for (const { verdict } of results) summary[verdict]++;
    return { summary, results };
  },
});
