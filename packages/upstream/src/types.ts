import type { Keys } from './config.ts';
import type { Words } from './failures.ts';
import type { Host } from './generated/hosts.ts';

export type { Host };

/** Who spends, on a server that has several callers. */
export interface Spender {
  /** The name of the caller's token. */
  name?: string;
  /** True where the server has no key and expects one with each request. */
  bringsKey?: boolean;
  /** Used in place of the server's keys. */
  keys?: Keys;
  /** The most that this caller may spend in a minute in each service. */
  unitsPerMinute?: number;
  /** True where other callers spend the same key. They get fair shares of its budget, by `name`. */
  sharesKey?: boolean;
}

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
  advice?(maxUnits: number): Words;
}

/** The most that a call can still have of one service. Any of them may be infinite. */
export interface Allowance {
  units: number;
  unitsPerRequest: number;
  requests: number;
  plan: KeyPlan;
}

/** What calls have learnt of a key's plan for one service. They share the object, and write to it. */
export interface KeyPlan {
  pageSize?: number;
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

/** Hears of each request to 2GIS, its path without the query, and returns the function that hears how it ended. */
export type RequestObserver = (
  request: Pick<UpstreamRequest, 'method' | 'path' | 'service' | 'units'>,
) => (end: { outcome: string; status?: number }) => void;

/** One call's way to 2GIS: it holds the key, the deadline and the rate budget. */
export interface Upstream {
  /**
   * `read` turns the reply into a value or throws a failure. It runs inside the retry loop because 2GIS
   * reports some outages and rate limits in the body of an HTTP 200.
   */
  exchange<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T>;
}
