import type { Attempt, Failure } from '@mcp-2gis/upstream/failures';
import { PlaceRefusal } from './place-refusal.ts';

const MAX_ALSO_FAILED = 4;

const isAboutPlace = (failure: Failure): failure is PlaceRefusal => failure instanceof PlaceRefusal;

/** Throws the failure that matters most, with the other doubtful places, so that one more call can mend them all. */
export function requireAll<T>(rows: readonly Attempt<T>[]): T[] {
  const failures = rows.flatMap((row) => (row.ok ? [] : [row.failure]));
  const general = failures.find((failure) => !isAboutPlace(failure));
  if (general) throw general;

  // A round trip names one place twice.
  const distinct = new Map(failures.filter(isAboutPlace).map((failure) => [failure.message, failure]));
  const [first, ...others] = distinct.values();
  if (!first) return rows.flatMap((row) => (row.ok ? [row.value] : []));
  if (others.length === 0) throw first;
  throw new PlaceRefusal(
    first.code,
    `${first.message} ${others.length} more of the places failed too.`,
    first.nextStep,
    {
      ...first.details,
      also_failed: others.slice(0, MAX_ALSO_FAILED).map(({ code, details }) => ({ code, ...details })),
    },
  );
}

export function requireFirst<T>([first]: readonly Attempt<T>[]): T {
  if (!first) throw new Error('No place was resolved');
  if (!first.ok) throw first.failure;
  return first.value;
}

/** The first row that resolved. A list with none leaves a tool nothing to work on. */
export function requireAny<T>(rows: readonly Attempt<T>[]): T {
  const resolved = rows.filter((row) => row.ok);
  if (resolved.length === 0) requireAll(rows);
  return requireFirst(resolved);
}
