import type { Terms } from '../fair-share.ts';

/** A unit counts against the budget from when a call reserves it until this long after 2GIS has answered. */
export const WINDOW_MS = 60_000;
/** Units spent this close together share an entry, which bounds a bucket's size whatever its limit. */
export const SLOT_MS = 100;
/** A refused caller is remembered until just after the longest wait that it can be told. */
export const WANTED_MS: number = WINDOW_MS + 10_000;

/** One key's use of one service. It holds the key, so it goes into no message. */
export type Bucket = string;

export const bucketOf = (service: string, key: string): Bucket => `${service} ${key}`;

/** The call that holds units, and the caller that they are counted to. */
export interface Holder {
  callId: string;
  caller: string;
}

/** Units to hold in one bucket, if the caller has room for them on these terms. */
export interface Take extends Terms {
  bucket: Bucket;
  units: number;
  /** Units a minute for all callers together, and for this one. Either may be infinite. */
  limit: number;
  callerLimit: number;
}

export interface Entry {
  /** `held` is reserved or in flight. `wanted` is what a caller was last refused, and does not count. */
  kind: 'spent' | 'held' | 'wanted';
  caller: string;
  units: number;
  expiresInMs: number;
}

export interface Usage {
  entries: Entry[];
  /** What is left of a pause that a replica has shared. */
  pausedMs: number;
  /** How many times a unit taken now counts. Without Redis, it stands for one at each replica. */
  weight: number;
}

/** Counts units over a sliding minute. A caller's terms are set in `shares.ts`, for every store alike. */
export interface RateBudget {
  /**
   * Holds all the units, or else none and gives each bucket's usage. The holder must not send them after
   * `usableMs`: a store may conclude that it has died.
   */
  take(holder: Holder, takes: Take[], usableMs: number): Promise<Usage[] | undefined>;
  /** Ends the hold on `units`, of which `spent` go on counting for a minute. */
  settle(holder: Holder, bucket: Bucket, units: number, spent: number): void;
  /** Tells other replicas that 2GIS wants no requests for a while. */
  sharePause?(bucket: Bucket, ms: number): void;
}
