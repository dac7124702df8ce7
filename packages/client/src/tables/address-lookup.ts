import { readPlace } from '@mcp-2gis/geo';
import { type Failure, Fault } from '@mcp-2gis/upstream/failures';
import type { PlacesContext } from '../places/catalog.ts';
import { PlaceRefusal } from '../places/place-refusal.ts';
import { PlaceResolver } from '../places/resolver.ts';
import { isKeyRefusal } from '../places/text-lookup.ts';
import { type Finding, findingOfPlace, findingOfRefusal } from './finding.ts';

const LOOKUPS_AT_ONCE = 16;
/** So many failures in a row are no longer the fault of single addresses. */
const MAX_FAILURES_IN_A_ROW = 50;

/**
 * Looks up each address alone, and reports each finding at once, so that a call which is stopped loses nothing that
 * it paid for. `failure` says why some addresses are still pending.
 */
export async function lookUpAddresses(
  context: PlacesContext,
  { addresses, city }: { addresses: string[]; city?: string },
  onFinding: (index: number, finding: Finding) => void,
): Promise<{ failure?: string }> {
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
