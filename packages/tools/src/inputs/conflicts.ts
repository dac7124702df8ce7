import { Refusal } from '@mcp-2gis/runtime/failures';

/** An argument that is fine by itself but not beside the others. */
export interface Conflict {
  when: boolean;
  message: string;
  nextStep: string;
}

/** Refuses with every conflict at once, before any request. */
export function refuseConflicts(conflicts: readonly Conflict[]): void {
  const found = conflicts.filter(({ when }) => when);
  if (found.length === 0) return;
  throw new Refusal(
    'invalid_argument',
    found.map(({ message }) => message).join(' '),
    found.map(({ nextStep }) => nextStep).join(' '),
  );
}
