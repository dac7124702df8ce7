import { distinctPlaces } from '@mcp-2gis/match';
import type { Failure } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import { candidateOf, candidateSchema, resolvedPlaceSchema, shorten } from '../places/place.ts';
import type { Judgement } from '../places/text-lookup.ts';

const contradictionSchema = z.object({
  field: z.enum(['address', 'coordinates']).describe('The part of the claim that is wrong.'),
  true_value: z.string().optional().describe('What 2GIS has for that part.'),
  distance_meters: z.number().optional().describe('How far the claimed position is from the true one.'),
});

export const verdictSchema = contradictionSchema.partial().extend({
  verdict: z
    .enum(['confirmed', 'contradicted', 'ambiguous', 'not_found', 'unchecked'])
    .describe('What 2GIS says of the claim. See [Places](places.md).'),
  place: resolvedPlaceSchema.optional().describe('The place that the claim is about.'),
  also: contradictionSchema
    .optional()
    .describe('The coordinates, where they are wrong as well as the address.'),
  candidates: z
    .array(candidateSchema.omit({ coordinates: true, address_distance_meters: true, settled_by: true }))
    .optional()
    .describe(
      'The places that could be meant. They have no coordinates, so that a miss is not taken for a find.',
    ),
  cause: z.string().optional().describe('Why the claim is unchecked: an error code, or `unverified`.'),
  message: z.string().optional().describe('The cause in words.'),
});

export type Verdict = z.infer<typeof verdictSchema>;
export type Contradiction = z.infer<typeof contradictionSchema>;

const MAX_NEAR_MISSES = 3;

/** Of places that fit equally well, all are listed: any of them may be the one. */
export function undecided(verdict: 'ambiguous' | 'not_found', hits: Judgement[]): Verdict {
  const candidates = distinctPlaces(hits)
    .slice(0, verdict === 'not_found' ? MAX_NEAR_MISSES : undefined)
    .map((hit) => ({ ...candidateOf(hit), coordinates: undefined }));
  return { verdict, candidates: candidates.length > 0 ? candidates : undefined };
}

export function unchecked({ code, message }: Pick<Failure, 'code' | 'message'>): Verdict {
  return { verdict: 'unchecked', cause: code, message: shorten(message) };
}

export function decided(place: Verdict['place'], contradictions: (Contradiction | undefined)[]): Verdict {
  // A doubtful match can neither bear a claim out nor refute it.
  if (place?.match === 'unverified') {
    return {
      verdict: 'unchecked',
      cause: 'unverified',
      message: `Nothing confirms that this is the place. ${place.reason}`,
      place,
    };
  }
  const [first, also] = contradictions.filter((contradiction) => contradiction !== undefined);
  return first ? { verdict: 'contradicted', ...first, also, place } : { verdict: 'confirmed', place };
}
