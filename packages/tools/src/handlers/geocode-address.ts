import * as z from 'zod';
import { defineGeocodeAddress } from '../generated/stubs/geocode-address.ts';
import { distinctPlaces } from '../places/evidence/rivals.ts';
import { warnOfDoubt } from '../places/located.ts';
import { MATCHES, placeOf, resolvedPlaceSchema } from '../places/place.ts';
import { placeAmbiguous, placeInexact, placeNotFound } from '../places/refusals.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { lookUpText } from '../places/text-lookup.ts';

const output = z.object({
  match: z.enum([...MATCHES, 'ambiguous', 'none']),
  items: z.array(resolvedPlaceSchema),
});

export default defineGeocodeAddress({
  output,

  async handler(input, context): Promise<z.infer<typeof output>> {
    const { address, city, limit } = input;
    const resolver = new PlaceResolver(context, input);
    if (address.kind !== 'text') {
      const [row] = await resolver.each([address]);
      if (row?.ok) return { match: row.value.place.match, items: [row.value.place] };
      if (row && row.failure.code !== 'place_not_found') throw row.failure;
      return { match: 'none', items: [] };
    }

    const lookup = await lookUpText(resolver.catalog, address.text, { city, source: 'geocoder' });
    const hits = distinctPlaces([...lookup.contenders, ...lookup.hits]);
    const [best] = hits;
    if (!best) {
      const { message, nextStep } = placeNotFound(address.text);
      context.warn('nothing_found', `${message} ${nextStep}`);
      return { match: 'none', items: [] };
    }

    const isAmbiguous = lookup.contenders.length > 1;
    if (isAmbiguous) context.warn('place_ambiguous', placeAmbiguous(address.text, lookup.contenders).message);
    else if (best.isAcceptable) warnOfDoubt(context, address.text, best, lookup);
    else context.warn('place_inexact', placeInexact(address.text, best, hits).message);
    if (hits.length > limit) {
      context.warn('truncated', `${limit} of ${hits.length} matches are shown. Raise limit for the rest.`);
    }
    return {
      match: isAmbiguous ? 'ambiguous' : best.match,
      items: hits.slice(0, limit).map(({ item, match }) => ({ match, ...placeOf(item) })),
    };
  },
});
