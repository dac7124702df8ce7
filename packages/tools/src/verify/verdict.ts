import type { Failure } from '@mcp-2gis/runtime/failures';
import * as z from 'zod';
import type { Judgement } from '../places/evidence/judge.ts';
import { distinctPlaces } from '../places/evidence/rivals.ts';
import { MATCHES, placeOf, placeSchema, resolvedPlaceSchema, shorten } from '../places/place.ts';

const contradictionSchema = z.object({
  field: z.enum(['address', 'coordinates']),
  true_value: z.string().optional(),
  /** How far the claimed position is from the true one. */
  distance_meters: z.number().optional(),
});

export const verdictSchema = contradictionSchema.partial().extend({
  verdict: z.enum(['confirmed', 'contradicted', 'ambiguous', 'not_found', 'unchecked']),
  place: resolvedPlaceSchema.optional(),
  /** Where the address and the coordinates are both wrong. */
  also: contradictionSchema.optional(),
  /** Without coordinates, so that a miss cannot be mistaken for a find. */
  candidates: z.array(placeSchema.omit({ coordinates: true }).extend({ match: z.enum(MATCHES) })).optional(),
  cause: z.string().optional(),
  message: z.string().optional(),
});

export type Verdict = z.infer<typeof verdictSchema>;
export type Contradiction = z.infer<typeof contradictionSchema>;

const MAX_CANDIDATES = 3;

export function undecided(verdict: 'ambiguous' | 'not_found', hits: Judgement[]): Verdict {
  const candidates = distinctPlaces(hits)
    .slice(0, MAX_CANDIDATES)
    .map(({ item, match }) => {
      const { ref, name, address } = placeOf(item);
      return { ref, name, address, match };
    });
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
      message: 'Nothing confirms that this is the place.',
      place,
    };
  }
  const [first, also] = contradictions.filter((contradiction) => contradiction !== undefined);
  return first ? { verdict: 'contradicted', ...first, also, place } : { verdict: 'confirmed', place };
}
