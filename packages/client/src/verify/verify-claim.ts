import type { PlaceReading, Point } from '@mcp-2gis/geo';
import { Refusal } from '@mcp-2gis/upstream/failures';
import type { VerifyPlacesInput } from '../generated/stubs/verify-places.ts';
import { placeUnreadable } from '../places/refusals.ts';
import type { PlaceResolver } from '../places/resolver.ts';
import type { Judgement, TextLookup } from '../places/text-lookup.ts';
import type { Verdict } from './verdict.ts';
import { verifyAddress, verifyPoint } from './verify-address.ts';
import { verifyName } from './verify-name.ts';

function pointOf(reading: PlaceReading | undefined): Point | undefined {
  if (reading?.kind === 'unreadable') throw placeUnreadable(reading.text, reading.reason);
  return reading && 'point' in reading ? reading.point : undefined;
}

async function lookUpAddress(
  resolver: PlaceResolver,
  address: PlaceReading,
  near: Point | undefined,
): Promise<TextLookup> {
  if (address.kind === 'text')
    return resolver.matches(address.text, { source: 'geocoder', near: near ?? address.near });
  // The point in a link is no evidence that its object exists.
  const row = await resolver.alone(address.kind === 'ref' ? { ...address, point: undefined } : address);
  if (!row.ok && row.failure.code !== 'place_not_found') throw row.failure;
  const item = row.ok ? row.value.item : undefined;
  const hits: Judgement[] = item
    ? [{ item, match: 'exact', isAcceptable: true, isTownNamed: true, leftover: [], rank: 0 }]
    : [];
  return { hits, contenders: hits };
}

/** Throws where a lookup fails or the claim cannot be read; the caller turns that into the row's verdict. */
export async function verifyClaim(
  resolver: PlaceResolver,
  claim: VerifyPlacesInput['claims'][number],
  city: string | undefined,
): Promise<Verdict> {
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
      ? { text: claim.address.text, lookup: await lookUpAddress(resolver, claim.address, point) }
      : undefined;

  if (claim.name) return verifyName(resolver, { name: claim.name, address, point, city });
  if (address) return verifyAddress(resolver, address.lookup, point);
  if (point) return verifyPoint(resolver, point);
  throw new Refusal('invalid_argument', 'The claim is empty.', 'Give it a name, an address or coordinates.');
}
