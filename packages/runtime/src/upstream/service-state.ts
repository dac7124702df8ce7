import { Fault, type FaultCode, Refusal } from '../failures.ts';
import type { Bucket } from './budget/rate-budget.ts';
import type { Obstacle } from './obstacles.ts';
import { Pace, type Sending } from './pace.ts';

/** What follows the first, second and later 429s in a row that name no time. Asking sooner may prolong a lock-out. */
const LOCK_OUTS = [
  { ms: 30_000, says: '' },
  {
    ms: 4 * 60_000,
    says: ' It did so again after a pause: a demo key is locked out for minutes, and also has a daily cap.',
  },
  {
    ms: 15 * 60_000,
    says: " It still does after minutes of pause, so the key's daily cap or monthly quota is probably spent.",
  },
] as const;
const LONGEST_RETRY_AFTER_MS = 24 * 60 * 60_000;

/** More than two calls' worth of resends, so that one request which 2GIS cannot answer is no outage. */
const FAILURES_OF_AN_OUTAGE = 8;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 5000;
/** How often requests look whether the one that tests the way has been answered. */
const TRIAL_POLL_MS = 50;
const IDLE_MS = 2 * 60_000;

/** What 2GIS's replies have shown of one key's use of one service. Every call heeds it. */
export class ServiceState {
  readonly pace: Pace = new Pace();
  #inFlight = 0;
  #lastUse = performance.now();
  #pause = { from: 0, until: 0, reason: '' };
  #lockOuts = 0;
  #failures = 0;
  #outage: { from: number; backoffMs: number; code: FaultCode; cause: string } | undefined;
  /** After a lock-out or an outage, one request tests the way for the others. */
  #trial: Sending | undefined;
  /** Rises with each answer, so that a request can tell a slow service from a closed one. */
  answers = 0;

  constructor(private readonly service: string) {}

  /** What keeps this many requests from being sent now. */
  obstacle(requests: number): Obstacle | undefined {
    const now = performance.now();
    const paceMs = this.pace.waitMs(requests, now);
    const { until, reason } = this.#pause;
    if (until > now) return { waitMs: Math.max(until - now, paceMs), reason };
    if (paceMs > 0) {
      const reason = `2GIS takes about ${this.pace.perMinute(now)} ${this.service} requests a minute from this key, as its refusals have shown.`;
      return { waitMs: paceMs, reason };
    }
    if (!this.#outage) return this.#trial && { waitMs: TRIAL_POLL_MS, reason };

    const { from, backoffMs, code, cause } = this.#outage;
    const waitMs = this.#trial ? TRIAL_POLL_MS : from + backoffMs - now;
    if (waitMs <= 0) return undefined;
    const failing = `The last ${this.#failures} ${this.service} requests failed, so this one was not sent. ${cause}`;
    return { waitMs, reason: failing, fault: code };
  }

  /** How long a 429 keeps requests back. */
  get pausedMs(): number {
    return Math.max(0, this.#pause.until - performance.now());
  }

  isForgettable(now: number): boolean {
    const isIdle = this.#inFlight === 0 && now > Math.max(this.#lastUse, this.#pause.until) + IDLE_MS;
    return isIdle && this.pace.perMinute(now) === undefined;
  }

  begin(): Sending {
    const now = performance.now();
    const sending = { sentAt: now, countedAt: now, isRateLimited: false };
    this.pace.record(sending);
    this.#inFlight++;
    if (this.#outage || this.#lockOuts > 0) this.#trial = sending;
    return sending;
  }

  /** `error` is undefined for a success, and `status` where no reply came. */
  end(sending: Sending, error: unknown, status: number | undefined): void {
    const now = performance.now();
    sending.countedAt = this.#lastUse = now;
    this.#inFlight--;
    if (this.#trial === sending) this.#trial = undefined;

    if (error instanceof Fault && error.code !== 'upstream_malformed') {
      this.#failed(sending, error, status, now);
    } else if (status !== undefined) {
      this.#failures = 0;
      this.#outage = undefined;
      if (isRateLimit(error)) this.#rateLimited(sending, error.details.retry_after_seconds, now);
      else this.#answered(sending);
    }
  }

  #answered({ sentAt }: Sending): void {
    this.answers++;
    if (sentAt > this.#pause.from) this.#lockOuts = 0;
  }

  #rateLimited(sending: Sending, retryAfterSeconds: number | undefined, now: number): void {
    sending.isRateLimited = true;
    const limited = `2GIS has rate-limited this key, so ${this.service} requests are paused.`;
    if (retryAfterSeconds !== undefined) {
      this.#pauseFor(Math.min(retryAfterSeconds * 1000, LONGEST_RETRY_AFTER_MS), limited, now);
      return;
    }
    // Requests that were already on their way meet the same lock-out.
    if (this.#lockOuts > 0 && sending.sentAt <= this.#pause.from) return;
    if (this.#lockOuts === 0) this.pace.learnFromRefusal(now);
    const { ms, says } = LOCK_OUTS[this.#lockOuts++] ?? LOCK_OUTS[2];
    this.#pauseFor(ms, limited + says, now);
  }

  #pauseFor(ms: number, reason: string, now: number): void {
    if (now + ms >= this.#pause.until) this.#pause = { from: now, until: now + ms, reason };
  }

  #failed({ sentAt }: Sending, { code, message }: Fault, status: number | undefined, now: number): void {
    if (++this.#failures < FAILURES_OF_AN_OUTAGE) return;
    if (this.#outage && sentAt <= this.#outage.from) return;
    const backoffMs = this.#outage
      ? Math.min(this.#outage.backoffMs * 2, LONGEST_BACKOFF_MS)
      : FIRST_BACKOFF_MS;
    // A reply may quote its request, which other callers must not see.
    const cause =
      status === undefined ? message : `2GIS answered with an error${status === 200 ? '' : ` (${status})`}.`;
    this.#outage = { from: now, backoffMs, code, cause };
  }
}

export const isRateLimit = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.code === 'rate_limited';

/** The state of each key and service in use. Callers may bring any number of keys, so idle ones are forgotten. */
export class ServiceStates {
  readonly #states = new Map<Bucket, ServiceState>();
  #nextSweep = 0;

  of(bucket: Bucket, service: string): ServiceState {
    const known = this.#states.get(bucket);
    if (known) return known;
    this.#sweep(performance.now());
    const state = new ServiceState(service);
    this.#states.set(bucket, state);
    return state;
  }

  #sweep(now: number): void {
    if (now < this.#nextSweep) return;
    this.#nextSweep = now + IDLE_MS;
    for (const [bucket, state] of this.#states) if (state.isForgettable(now)) this.#states.delete(bucket);
  }
}
