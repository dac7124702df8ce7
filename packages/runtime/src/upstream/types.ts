import type { Host } from '../generated/hosts.ts';

export type { Host };

export interface BilledService {
  host: Host;
  /** What a request is billed under. Each service has its own rate budget. */
  service: string;
}

/** What a call is about to spend in one service. */
export interface Need extends BilledService {
  units: number;
  /** How many requests the units go in, where that is more than one. Some keys are limited by requests. */
  requests?: number;
  /** Words the next step for a call that can never have so many units. */
  advice?(maxUnits: number): string;
}

/** The most that a call can still have of one service. Any of them may be infinite. */
export interface Allowance {
  units: number;
  unitsPerRequest: number;
  requests: number;
}

/** By service. */
export type Units = Record<string, number>;

/** A call is waiting for the budget, or for 2GIS to take requests again. */
export interface Wait {
  seconds: number;
  reason: string;
}

export interface UpstreamRequest extends BilledService {
  units: number;
  method: string;
  /** Path and query, without the key. */
  path: string;
  /** JSON text. */
  body?: string;
}

export interface UpstreamReply {
  status: number;
  /** From `Retry-After`, in either of its forms. */
  retryAfterSeconds?: number;
  body: Uint8Array;
}

/** One tool call's way to 2GIS: it holds the key, the deadline and the rate budget. */
export interface Upstream {
  /**
   * `read` turns the reply into a value or throws a failure. It runs inside the retry loop because 2GIS
   * reports some outages and rate limits in the body of an HTTP 200.
   */
  exchange<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T>;
}
