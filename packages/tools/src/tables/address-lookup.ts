import * as api from '@mcp-2gis/api';
import { readPlace } from '@mcp-2gis/geo';
import { type Failure, Fault } from '@mcp-2gis/runtime/failures';
import { type Tool, toolDefiner } from '@mcp-2gis/runtime/tool';
import * as z from 'zod';
import type { PlacesContext } from '../places/catalog.ts';
import { PlaceRefusal } from '../places/place-refusal.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { isKeyRefusal } from '../places/text-lookup.ts';
import type { WarningCode } from '../results/warning-codes.ts';
import { type Finding, findingOfPlace, findingOfRefusal } from './finding.ts';

const input = z.strictObject({ addresses: z.array(z.string()), city: z.string().optional() });

/** `failure` says why some addresses are still pending. */
export const lookupResultSchema = z.object({ failure: z.string().optional() });

type Input = z.infer<typeof input>;
type OnFinding = (index: number, finding: Finding) => void;

const LOOKUPS_AT_ONCE = 16;
/** So many failures in a row are no longer the fault of single addresses. */
const MAX_FAILURES_IN_A_ROW = 50;

const defineLookup = toolDefiner<Input, PlacesContext['api'], WarningCode>({
  input,
  aliases: {},
  bind: (upstream) => ({
    geocode: (request) => api.geocode(upstream, request),
    searchPlaces: (request) => api.searchPlaces(upstream, request),
    getPlacesById: (request) => api.getPlacesById(upstream, request),
  }),
});

/**
 * A tool for the shell, which no client is offered. It looks up each address alone, and reports each finding at
 * once, so that a call which is stopped loses nothing that it paid for.
 */
export function addressLookup(onFinding: OnFinding): Tool {
  return {
    listing: {
      name: 'address_lookup',
      title: 'Look up the addresses of a table',
      description: 'Looks up each address alone.',
      instead: {},
      annotations: { readOnlyHint: true, openWorldHint: true },
      inputSchema: {
        type: 'object',
        properties: { addresses: { type: 'array', items: { type: 'string' } }, city: { type: 'string' } },
      },
    },
    load: async () =>
      defineLookup({
        output: lookupResultSchema,
        handler: (given, context) => lookUpAll(given, context, onFinding),
      }),
  };
}

async function lookUpAll(
  { addresses, city }: Input,
  context: PlacesContext,
  onFinding: OnFinding,
): Promise<z.infer<typeof lookupResultSchema>> {
  const resolver = new PlaceResolver(context, { city });
  const queue = addresses.entries();
  let failuresInARow = 0;
  let last: Failure | undefined;
  let fatal: Failure | undefined;

  const work = async (): Promise<void> => {
    for (const [index, address] of queue) {
      if (fatal) return;
      const found = await lookUp(resolver, address);
      if (!(found instanceof Error)) {
        failuresInARow = 0;
        onFinding(index, found);
      } else if (stopsEveryLookup(found) || ++failuresInARow >= MAX_FAILURES_IN_A_ROW) {
        fatal ??= found;
      } else {
        last = found;
        onFinding(index, { status: 'pending', note: `The lookup failed (${found.code}).` });
      }
    }
  };
  await Promise.all(Array.from({ length: LOOKUPS_AT_ONCE }, work));
  if (fatal) throw fatal;
  return { failure: last?.message };
}

const stopsEveryLookup = (failure: Failure): boolean =>
  !(failure instanceof Fault) && failure.code !== 'upstream_rejected';

async function lookUp(resolver: PlaceResolver, address: string): Promise<Finding | Failure> {
  const reading = readPlace(address);
  const row = await resolver.alone(reading, { source: 'geocoder' });
  if (row.ok) return findingOfPlace(row.value.place);
  const { failure } = row;
  if (failure instanceof PlaceRefusal)
    return findingOfRefusal(failure.code, failure.message, failure.details.candidates);
  // Only a ref needs the Places service, which the key may lack.
  if (reading.kind === 'ref' && isKeyRefusal(failure))
    return {
      status: 'pending',
      note: 'A ref needs a key with the Places service. Write the address instead.',
    };
  return failure;
}
