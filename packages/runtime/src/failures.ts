export type RefusalCode =
  | 'invalid_argument'
  | 'missing_api_key'
  | 'invalid_api_key'
  | 'access_denied'
  | 'key_limit'
  | 'rate_limited'
  | 'place_not_found'
  | 'place_ambiguous'
  | 'place_inexact'
  | 'coordinates_swapped'
  | 'route_not_found'
  | 'upstream_rejected';

export type FaultCode = 'upstream_timeout' | 'upstream_unavailable' | 'upstream_malformed' | 'internal_error';

/** Published beside `code`, `message` and `next_step`. A kind of refusal with more to say extends it. */
export interface RefusalDetails {
  retry_after_seconds?: number;
  /** A value to pass in place of the one that was refused. */
  suggestion?: unknown;
}

/** A failure that the model can act on. It becomes a tool result with `isError`. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly nextStep: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

/** A failure that only a retry can help. It becomes a JSON-RPC error. */
export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    message: string,
    /** True where 2GIS cannot have billed the request, so the runtime may send it again by itself. */
    readonly safeToResend: boolean = false,
  ) {
    super(message);
  }
}

export type Failure = Refusal | Fault;

export const isFailure = (error: unknown): error is Failure =>
  error instanceof Refusal || error instanceof Fault;

export type Attempt<T> = { ok: true; value: T } | { ok: false; failure: Failure };

/** For work whose failure should cost one row or one check, not the call. Bugs and cancellation still throw. */
export async function attempt<T>(work: Promise<T>): Promise<Attempt<T>> {
  try {
    return { ok: true, value: await work };
  } catch (error) {
    if (isFailure(error)) return { ok: false, failure: error };
    throw error;
  }
}
