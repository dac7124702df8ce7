import type { PlaceReading, Point } from '@mcp-2gis/geo';
import { Refusal } from '@mcp-2gis/runtime/failures';
import type { VerifyPlacesInput } from '../generated/stubs/verify-places.ts';
import type { Catalog } from '../places/catalog.ts';
import type { Judgement } from '../places/evidence/judge.ts';
import type { Item } from '../places/item.ts';
import { placeUnreadable } from '../places/refusals.ts';
import { lookUpText, type TextLookup } from '../places/text-lookup.ts';
import type { Verdict } from './verdict.ts';
import { verifyAddress, verifyPoint } from './verify-address.ts';
import { verifyName } from './verify-name.ts';

export interface Verifier {
  catalog: Catalog;
  findRef(id: string): Promise<Item | undefined>;
  checksSwap: boolean;
  city?: string;
}

function pointOf(reading: PlaceReading | undefined): Point | undefined {
  if (reading?.kind === 'unreadable') throw placeUnreadable(reading.text, reading.reason);
  return reading && 'point' in reading ? reading.point : undefined;
}

async function lookUpAddress(
  { catalog, findRef, city }: Verifier,
  address: PlaceReading,
): Promise<TextLookup> {
  if (address.kind !== 'ref') return lookUpText(catalog, address.text, { city, source: 'geocoder' });
  const item = await findRef(address.id);
  const hits: Judgement[] = item
    ? [{ item, match: 'exact', isAcceptable: true, isTownNamed: true, stray: [], rank: 0 }]
    : [];
  return { hits, contenders: hits };
}

/** Throws where a lookup fails or the claim cannot be read; the caller turns that into the row's verdict. */
export async function verifyClaim(
  verifier: Verifier,
  claim: VerifyPlacesInput['claims'][number],
): Promise<Verdict> {
  const { catalog, city, checksSwap } = verifier;
  const pointInAddress = pointOf(claim.address);
  const point =
    pointOf(claim.coordinates) ?? (claim.address?.kind === 'coordinates' ? pointInAddress : undefined);
  if (claim.coordinates && !point) {
    throw placeUnreadable(
      claim.coordinates.text,
      `"${claim.coordinates.text}" is not a pair of coordinates.`,
    );
  }
  const address =
    claim.address && claim.address.kind !== 'coordinates'
      ? { text: claim.address.text, lookup: await lookUpAddress(verifier, claim.address) }
      : undefined;

  if (claim.name) return verifyName(catalog, { name: claim.name, address, point, city });
  if (address) return verifyAddress(catalog, address.lookup, point);
  if (point) return verifyPoint(catalog, point, checksSwap);
  throw new Refusal('invalid_argument', 'The claim is empty.', 'Give it a name, an address or coordinates.');
}
