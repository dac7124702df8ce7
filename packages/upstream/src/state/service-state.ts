import type { Bucket } from '../budget/rate-budget.ts';
import { Fault } from '../failures.ts';
import { type Obstacle, pausedReason } from '../obstacles.ts';
import { isRateLimit, type RequestEnd } from '../request-end.ts';
import type { KeyPlan } from '../types.ts';
import { Outage } from './outage.ts';
import { Pace, type Sending } from './pace.ts';
import { Pause } from './pause.ts';

/** How often requests look whether the trial request has been answered. */
const TRIAL_POLL_MS = 50;
const IDLE_MS = 2 * 60_000;
/** A demo key may get a subscription. */
const PLAN_MS = 60 * 60_000;

/** What 2GIS's replies have shown of one key's use of one service. Every call heeds it. */
export class ServiceState {
  readonly pace: Pace = new Pace();
  readonly #pause: Pause;
  readonly #outage: Outage;
  /** After a lock-out or an outage, one request goes first, and the others wait for its answer. */
  #trial: Sending | undefined;
  #plan: KeyPlan = {};
  #planUntil = 0;
  #inFlight = 0;
  #lastUse = performance.now();
  /** Rises with each answer, so that a request can tell a slow service from a closed one. */
  answers = 0;

  constructor(private readonly service: string) {
    this.#pause = new Pause(pausedReason(service));
    this.#outage = new Outage(service);
  }

  /** What keeps this many requests from being sent now. */
  obstacle(requests: number): Obstacle | undefined {
    const now = performance.now();
    const paceMs = this.pace.waitMs(requests, now);
    if (this.#pause.until > now) return this.#pause.lasting(Math.max(this.#pause.until - now, paceMs));
    if (paceMs > 0) {
      const reason = `2GIS takes about ${this.pace.perMinute(now)} ${this.service} requests a minute from this key, as its refusals have shown.`;
      return { waitMs: paceMs, reason };
    }
    if (this.#trial) return this.#outage.lasting(TRIAL_POLL_MS) ?? this.#pause.lasting(TRIAL_POLL_MS);
    return this.#outage.until > now ? this.#outage.lasting(this.#outage.until - now) : undefined;
  }

  /** How long a 429 keeps requests back. */
  get pausedMs(): number {
    return Math.max(0, this.#pause.until - performance.now());
  }

  get plan(): KeyPlan {
    if (performance.now() > this.#planUntil)
      [this.#plan, this.#planUntil] = [{}, performance.now() + PLAN_MS];
    return this.#plan;
  }

  isForgettable(now: number): boolean {
    const isIdle = this.#inFlight === 0 && now > Math.max(this.#lastUse, this.#pause.until) + IDLE_MS;
    return isIdle && this.pace.perMinute(now) === undefined && this.plan.pageSize === undefined;
  }

  begin(): Sending {
    const sending = { sentAt: performance.now(), endedAt: Number.POSITIVE_INFINITY, isRateLimited: false };
    this.pace.record(sending);
    this.#inFlight++;
    if (this.#outage.isOn || this.#pause.isLockedOut) this.#trial = sending;
    return sending;
  }

  end(sending: Sending, { error, status }: RequestEnd): void {
    const now = performance.now();
    sending.endedAt = this.#lastUse = now;
    this.#inFlight--;
    if (this.#trial === sending) this.#trial = undefined;

    if (error instanceof Fault && error.code !== 'upstream_malformed') {
      this.#outage.failed(sending, error, status, now);
    } else if (isRateLimit(error)) {
      this.#outage.replied();
      this.#rateLimited(sending, error.details.retry_after_seconds, now);
    } else if (status !== undefined) {
      this.#outage.replied();
      this.#pause.answered(sending);
      this.answers++;
    }
  }

  #rateLimited(sending: Sending, retryAfterSeconds: number | undefined, now: number): void {
    sending.isRateLimited = true;
    if (retryAfterSeconds !== undefined) {
      this.#pause.retryAfter(retryAfterSeconds, now);
      return;
    }
    if (!this.#pause.isLockedOut) this.pace.learnFromRefusal(now);
    this.#pause.lockOut(sending, now);
  }
}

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
