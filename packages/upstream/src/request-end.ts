import { Fault, isFailure, Refusal } from './failures.ts';

/** How one request to 2GIS ended. */
export interface RequestEnd {
  /** Whether it got as far as a connection. */
  wasWritten: boolean;
  /** Absent where no whole reply came. */
  status?: number;
  isEmpty?: boolean;
  error?: unknown;
}

export const isRateLimit = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.code === 'rate_limited';

/** For metrics and spans. */
export function outcomeOf({ error, isEmpty }: RequestEnd): string {
  if (error === undefined) return isEmpty ? 'empty' : 'ok';
  return isFailure(error) ? error.code : 'abandoned';
}

/** 2GIS bills what it answers with 200 or 204, but not a search that finds nothing. A lost reply may have been either. */
export function mayBeBilled({ wasWritten, status, isEmpty, error }: RequestEnd): boolean {
  if (status === undefined) return wasWritten;
  if (error === undefined) return !isEmpty || status === 204;
  return status === 200 && error instanceof Fault && error.code === 'upstream_malformed';
}
