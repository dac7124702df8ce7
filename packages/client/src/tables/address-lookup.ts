import { readPlace } from '@mcp-2gis/geo';
import { type Failure, Fault } from '@mcp-2gis/upstream/failures';
import type { PlacesContext } from '../places/catalog.ts';
import { HOURS } from '../places/details/hours.ts';
import type { Located } from '../places/located.ts';
import { PlaceRefusal } from '../places/place-refusal.ts';
import { type PlaceOptions, PlaceResolver } from '../places/resolver.ts';
import { isKeyRefusal } from '../places/text-lookup.ts';
import { type Finding, findingOfPlace, findingOfRefusal, listCandidates } from './finding.ts';

export interface Addresses extends PlaceOptions {
  addresses: string[];
  /** The starts of the tours that go there, which choose the town for an address that names none. */
  beside?: Located[];
}

/** What a trip needs of an address, beyond its finding. */
export interface AddressLookup {
  /** Absent where no tour may go there. */
  located?: Located;
  /** Why not, as an error code. */
  refusal?: string;
  candidates?: PlaceRefusal['details']['candidates'];
  isTownAssumed?: boolean;
}

export type OnFinding = (index: number, finding: Finding, lookup?: AddressLookup) => void;

const LOOKUPS_AT_ONCE = 16;
/** So many failures in a row are no longer the fault of single addresses. */
const MAX_FAILURES_IN_A_ROW = 50;

/**
 * Looks up each address alone, and reports each finding at once, so that a call which is stopped loses nothing that
 * it paid for. `failure` says why some addresses are still pending.
 */
export async function lookUpAddresses(
  context: PlacesContext,
  { addresses, beside, ...options }: Addresses,
  onFinding: OnFinding,
): Promise<{ failure?: string }> {
  const resolver = new PlaceResolver(context, options, beside ? [HOURS] : []);
  const queue = addresses.entries();
  let failuresInARow = 0;
  let last: Failure | undefined;
  let fatal: Failure | undefined;

  const work = async (): Promise<void> => {
    for (const [index, address] of queue) {
      if (fatal) return;
      const found = await lookUp(resolver, address, beside);
      if (!(found instanceof Error)) {
        failuresInARow = 0;
        onFinding(index, ...found);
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

async function lookUp(
  resolver: PlaceResolver,
  address: string,
  beside: Located[] | undefined,
): Promise<[Finding, AddressLookup?] | Failure> {
  const reading = readPlace(address);
  const row = await resolver.alone(reading, beside ? { beside } : { source: 'geocoder' });
  if (row.ok) {
    const { lookup, value: located, warnings } = row;
    const isTownAssumed =
      lookup && lookup.settledBy !== 'city' && !lookup.contenders.some((hit) => hit.isTownNamed);
    const away = warnings.some(({ code }) => code === 'other_town');
    const finding: Finding = away
      ? {
          status: 'check',
          note: `It names no town, and was found only away from the start. ${listCandidates([located.place])}`,
        }
      : findingOfPlace(located.place);
    return [finding, { located, isTownAssumed }];
  }
  const { failure } = row;
  if (failure instanceof PlaceRefusal)
    return [
      findingOfRefusal(failure.code, failure.message, failure.details.candidates),
      { refusal: failure.code, candidates: failure.details.candidates },
    ];
  // Only a ref needs the Places service, which the key may lack.
  if (reading.kind === 'ref' && isKeyRefusal(failure))
    return [
      { status: 'pending', note: 'A ref needs a key with the Places service. Write the address instead.' },
    ];
  return failure;
}
