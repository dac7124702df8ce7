import * as z from 'zod';
import { type Candidate, describe, type Match, type ResolvedPlace } from '../places/place.ts';
import type { UnplannedStop } from '../trips/result.ts';

/** What a table shows of one row's address. Only `ok` has a place. */
export const findingSchema = z.object({
  status: z.enum(['ok', 'check', 'not_found', 'empty', 'pending']),
  address: z.string().optional(),
  lat: z.number().min(-90).max(90).optional(),
  lon: z.number().min(-180).max(180).optional(),
  ref: z.string().optional(),
  postcode: z.string().optional(),
  note: z.string().optional(),
});

export type Finding = z.infer<typeof findingSchema>;

const DOUBTS: Record<Match, string> = {
  exact: 'This may be another place',
  street: 'Only the street was found',
  area: 'Only the town or district was found',
  house_variant: 'The block or letter differs',
  other_house: 'Only another house was found',
  other_city: 'It was found only in another town',
  similar_name: 'Only something similar was found',
  coordinates: 'This is a point, not an address',
  unverified: 'Nothing confirms that this is the place',
};

/** For a place that a tool would go ahead with. */
export function findingOfPlace(place: ResolvedPlace): Finding {
  const { match, reason, coordinates, ref, postcode, name, address } = place;
  if (match !== 'exact' || reason) return { status: 'check', note: doubtNote(place, [place]) };
  const note = place.temporarily_closed ? `${name ?? 'It'} is temporarily closed.` : undefined;
  return { status: 'ok', address: address ?? name, ...coordinates, ref, postcode, note };
}

/** For a place that a tool would refuse. */
export function findingOfRefusal(code: string, message: string, candidates: Candidate[] = []): Finding {
  const [best] = candidates;
  if (code === 'place_not_found') return { status: 'not_found', note: 'Nothing was found.' };
  if (!best) return { status: 'check', note: message };
  if (code === 'place_ambiguous')
    return { status: 'check', note: `Several places match equally well. ${listCandidates(candidates)}` };
  const isFar = best.match === 'similar_name' || best.match === 'area';
  return { status: isFar ? 'not_found' : 'check', note: doubtNote(best, candidates) };
}

/** Whether an error code blames what the user wrote, as against the key or 2GIS. */
export const isAboutInput = (code: string): boolean =>
  code.startsWith('place_') || code === 'coordinates_swapped' || code === 'invalid_argument';

/** For the address of a stop that is in no tour. */
export function findingOfUnplanned({ place, reason, message, candidates }: UnplannedStop): Finding {
  if (place) return findingOfPlace(place);
  return isAboutInput(reason)
    ? findingOfRefusal(reason, message, candidates)
    : { status: 'pending', note: message };
}

function doubtNote({ match, reason }: ResolvedPlace, candidates: Candidate[]): string {
  return [`${DOUBTS[match]}.`, reason, listCandidates(candidates)].filter(Boolean).join(' ');
}

/** Each with its ref, which the user can paste in place of the address. */
export function listCandidates(candidates: Candidate[]): string {
  if (candidates.length === 0) return '';
  const entries = candidates.map((candidate) => {
    const { region, ref } = candidate;
    const isNamesake = candidates.some((other) => other !== candidate && other.address === candidate.address);
    return [describe(candidate), isNamesake && region && `(${region})`, ref && `[${ref}]`]
      .filter(Boolean)
      .join(' ');
  });
  return `${entries.length > 1 ? 'Candidates' : 'Candidate'}: ${entries.join(' | ')}`;
}

/** Where `listCandidates` starts in a note. */
const CANDIDATES = / Candidates?: /;

export const withoutCandidates = (note: string): string => note.split(CANDIDATES)[0] ?? '';

/** The code behind a finding that is `not_found`, since a finding does not keep it. */
export const codeOfNotFound = ({ note = '' }: Finding): string =>
  CANDIDATES.test(note) ? 'place_inexact' : 'place_not_found';
