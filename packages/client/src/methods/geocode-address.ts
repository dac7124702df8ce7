import { distinctPlaces } from '@mcp-2gis/match';
import { words } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { defineGeocodeAddress } from '../generated/stubs/geocode-address.ts';
import { isSameArea, townOf } from '../places/item.ts';
import { candidateOf, candidateSchema, MATCHES, resolvedPlace } from '../places/place.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { warnOfZonesAtCenter, withZones } from '../places/zones.ts';

const output = z.object({
  match: z
    .enum([...MATCHES, 'ambiguous', 'none'])
    .describe("The best item's match, or `ambiguous` where several are equally good, or `none`."),
  items: z.array(candidateSchema).describe('The matches, best first.'),
});

export default defineGeocodeAddress({
  output,

  async run(input, context): Promise<z.infer<typeof output>> {
    const { address, limit } = input;
    const row = await new PlaceResolver(context, input).alone(address, { source: 'geocoder' });
    for (const { code, message } of row.warnings) context.warn(code, message);
    if (row.ok) warnOfZonesAtCenter(context, row.value.place);
    const failure = row.ok ? undefined : row.failure;

    // What other tools refuse is an answer here.
    if (failure?.code === 'place_not_found') {
      context.warn('nothing_found', words`${failure.message} ${failure.nextStep}`);
      return { match: 'none', items: [] };
    }
    if (!row.lookup) {
      if (!row.ok) throw row.failure;
      return { match: row.value.place.match, items: [row.value.place] };
    }
    if (failure?.code === 'place_ambiguous' || failure?.code === 'place_inexact')
      context.warn(failure.code, failure.message);

    const { contenders, hits: all } = row.lookup;
    const hits = distinctPlaces([...contenders, ...all]);
    if (hits.length > limit) {
      context.warn('truncated', `${limit} of ${hits.length} matches are shown. Raise limit for the rest.`);
    }
    const [chosen, rival] = contenders;
    const isTownPlain =
      chosen &&
      !rival &&
      hits.every((hit) => hit === chosen || isSameArea(townOf(hit.item), townOf(chosen.item)));
    return {
      match: rival ? 'ambiguous' : (hits[0]?.match ?? 'none'),
      items: hits
        .slice(0, limit)
        .map((hit) => withZones(context, isTownPlain ? resolvedPlace(hit) : candidateOf(hit))),
    };
  },
});
