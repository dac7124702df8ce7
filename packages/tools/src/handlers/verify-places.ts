import { attempt } from '@mcp-2gis/runtime/failures';
import * as z from 'zod';
import { defineVerifyPlaces } from '../generated/stubs/verify-places.ts';
import { refFinder } from '../places/ref-lookup.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { isKeyRefusal } from '../places/text-lookup.ts';
import { fitRows } from '../results/size.ts';
import { unchecked, verdictSchema } from '../verify/verdict.ts';
import { verifyClaim } from '../verify/verify-claim.ts';

export default defineVerifyPlaces({
  output: z.object({ results: z.array(verdictSchema.extend({ index: z.number() })) }),

  async handler(input, context) {
    const { claims, city } = input;
    const advice = (max: number): string => `Pass at most ${max} claims in one call.`;
    context.requireUnits(
      'geocoder',
      claims.filter(({ address, coordinates }) => address ?? coordinates).length,
      advice,
    );
    context.requireUnits('places', claims.filter(({ name }) => name).length, advice);

    const { catalog, checksCoordinates } = new PlaceResolver(context, input);
    const ids = claims.flatMap(({ address }) => (address?.kind === 'ref' ? [address.id] : []));
    const verifier = { catalog, findRef: refFinder(catalog, ids), checksSwap: checksCoordinates, city };
    let done = 0;
    const rows = await Promise.all(
      claims.map(async (claim) => {
        const row = await attempt(verifyClaim(verifier, claim));
        context.progress(++done, claims.length);
        return row;
      }),
    );

    // A key that fails every row is the call's failure: the user has to mend it.
    const keyFailures = rows.flatMap((row) => (!row.ok && isKeyRefusal(row.failure) ? [row.failure] : []));
    if (keyFailures.length === rows.length) throw keyFailures[0];

    const results = rows.map((row, index) => ({
      index,
      ...(row.ok ? row.value : unchecked(row.failure)),
    }));
    return { results: fitRows(context, results) };
  },
});
