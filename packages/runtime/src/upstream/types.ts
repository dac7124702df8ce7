import type { Host } from '../generated/hosts.ts';

export type { Host };

export interface UpstreamRequest {
  host: Host;
  /** What the request is billed under. Each service has its own rate budget. */
  service: string;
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
