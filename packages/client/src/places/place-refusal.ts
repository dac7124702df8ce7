import { Refusal, type RefusalCode, type RefusalDetails, type Words } from '@mcp-2gis/upstream/failures';
import type { Candidate, Match } from './place.ts';

interface PlaceDetails extends RefusalDetails {
  /** The place as the caller wrote it. */
  input: string;
  match?: Match;
  candidates?: Candidate[];
  suggestion?: string;
  also_failed?: (PlaceDetails & { code: RefusalCode })[];
}

/** A refusal of one place, as against one of the key or the call. */
export class PlaceRefusal extends Refusal {
  constructor(
    code: RefusalCode,
    message: string,
    nextStep: Words,
    override readonly details: PlaceDetails,
  ) {
    super(code, message, nextStep, details);
  }
}
