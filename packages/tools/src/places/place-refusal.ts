import { Refusal, type RefusalCode, type RefusalDetails } from '@mcp-2gis/runtime/failures';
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
    nextStep: string,
    override readonly details: PlaceDetails,
  ) {
    super(code, message, nextStep, details);
  }
}
