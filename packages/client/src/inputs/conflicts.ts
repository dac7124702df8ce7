import { joinWords, Refusal, type Words } from '@mcp-2gis/upstream/failures';

/** An argument that is fine by itself but not beside the others. */
export interface Conflict {
  when: boolean;
  message: Words;
  nextStep: Words;
}

/** Refuses with every conflict at once, before any request. */
export function refuseConflicts(conflicts: readonly Conflict[]): void {
  const found = conflicts.filter(({ when }) => when);
  if (found.length === 0) return;
  throw new Refusal(
    'invalid_argument',
    joinWords(found.map(({ message }) => message)),
    joinWords(found.map(({ nextStep }) => nextStep)),
  );
}
