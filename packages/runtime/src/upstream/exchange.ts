import type { Caller, RequestObserver } from '../call.ts';
import type { Account, Keys, Limits } from '../config.ts';
import { Fault, isFailure } from '../failures.ts';
import { CALL_ENDED, type Lifetime } from '../lifetime.ts';
import { redactBody } from '../redact.ts';
import { Admission } from './admission.ts';
import type { RateBudget } from './budget/rate-budget.ts';
import { CallUnits } from './call-units.ts';
import type { ConnectionSlots } from './connection-slots.ts';
import { failureAt } from './obstacles.ts';
import type { Pool } from './pool.ts';
import { mayBeBilled, outcomeOf, type RequestEnd } from './request-end.ts';
import { isRateLimit, type ServiceStates } from './service-state.ts';
import type { Upstream, UpstreamReply, UpstreamRequest, Wait } from './types.ts';

/** What all calls share on their way to 2GIS. */
export interface SharedUpstream {
  budget: RateBudget;
  states: ServiceStates;
  slots: ConnectionSlots;
  pool(): Promise<Pool>;
  /** Bounds each request of a call that has more time than the server's own deadline. */
  longestRequestMs: number;
}

interface CallAccess {
  urls: Account['urls'];
  keys: Keys;
  limits: Limits;
  caller: Caller;
  observers: RequestObserver[];
  onWait?: (wait: Wait) => void;
}

const MAX_IN_FLIGHT = 16;
/** The longest wait before each resend. */
const BACKOFF_MS = [100, 300];
/** The part of its call's remaining time that a request may take. A GET is a lookup, which more work tends to follow. */
const TIME_PARTS = { lookup: 0.5, other: 0.9 };

/** One call's way to 2GIS. */
export class CallUpstream implements Upstream {
  readonly units: CallUnits;
  readonly admission: Admission;
  readonly #queue: (() => void)[] = [];
  #inFlight = 0;

  constructor(
    private readonly shared: SharedUpstream,
    private readonly access: CallAccess,
    private readonly lifetime: Lifetime,
  ) {
    const { keys, limits, caller, onWait } = access;
    this.units = new CallUnits({ keys, limits, caller, budget: shared.budget }, lifetime);
    this.admission = new Admission(this.units, shared.states, lifetime, onWait);
  }

  async exchange<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
    if (this.#inFlight < MAX_IN_FLIGHT) this.#inFlight++;
    else await new Promise<void>((resolve) => this.#queue.push(resolve));
    try {
      return await this.#sendUntilRead(request, read);
    } catch (error) {
      // Nobody awaits a request that outlived its call, so a rejection would go unhandled.
      if (error === CALL_ENDED) return new Promise(() => {});
      throw error;
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#inFlight--;
    }
  }

  async #sendUntilRead<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
    const { slots } = this.shared;
    const pool = await this.shared.pool();
    const user = `${this.access.caller.name} ${this.units.bucketOf(request)}`;
    let answers = this.admission.stateOf(request).answers;
    let resends = 0;
    let lastFault: Fault | undefined;

    for (;;) {
      try {
        await this.#admit(request, user);
      } catch (error) {
        // What went wrong says more than why it cannot be tried again.
        throw lastFault && isFailure(error) ? lastFault : error;
      }
      try {
        if (!this.#isStillClear(request)) continue;
        return await this.#send(pool, request, read);
      } catch (error) {
        const state = this.admission.stateOf(request);
        // While 2GIS answers other requests, a rate limit only means that this one's turn is later.
        if (isRateLimit(error) && state.answers > answers) resends = 0;
        answers = state.answers;
        this.#throwUnlessResent(request, error, resends++);
        lastFault = error instanceof Fault ? error : undefined;
      } finally {
        slots.release(user);
      }
      await this.lifetime.sleep((BACKOFF_MS[resends - 1] ?? 0) * (0.5 + Math.random() / 2));
    }
  }

  /** Ends with a connection slot taken. */
  async #admit(request: UpstreamRequest, user: string): Promise<void> {
    this.units.refuseImpossible(request, this.units.perMinute(request));
    if (!this.admission.isClear(request)) await this.admission.waitFor([request]);
    await this.shared.slots.take(user, this.lifetime);
  }

  /** Any wait leaves time for a 429, a stop, or the call's other requests to change things. */
  #isStillClear(request: UpstreamRequest): boolean {
    this.lifetime.throwIfStopped();
    return this.admission.isClear(request) && request.units <= this.units.perCall(request);
  }

  async #send<T>(pool: Pool, request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
    const { host, service, method, body } = request;
    const key = this.access.keys[host];
    const { origin, path: prefix } = this.access.urls[host];
    const path = `${prefix}${request.path}${request.path.includes('?') ? '&' : '?'}key=${encodeURIComponent(key)}`;
    const timeMs = Math.min(this.lifetime.remainingMs, this.shared.longestRequestMs);
    const timeLimitMs = Math.ceil(timeMs * TIME_PARTS[body === undefined ? 'lookup' : 'other']);

    const state = this.admission.stateOf(request);
    const sending = state.begin();
    const observers = this.#announce(request);
    this.units.draw(request);
    const end: RequestEnd = { wasWritten: false };
    const onWritten = (): void => {
      end.wasWritten = true;
    };
    try {
      const reply = await pool.send(
        { service, origin, path, method, body, timeLimitMs, onWritten },
        this.lifetime,
      );
      end.status = reply.status;
      reply.body = redactBody(reply.body, key);
      const value = read(reply);
      end.isEmpty = value === undefined;
      return value;
    } catch (error) {
      end.error = error;
      throw error;
    } finally {
      this.units.settle(request, mayBeBilled(end));
      state.end(sending, end.error, end.status);
      if (isRateLimit(end.error))
        this.shared.budget.sharePause?.(this.units.bucketOf(request), state.pausedMs);
      for (const observe of observers) observe({ outcome: outcomeOf(end), status: end.status });
    }
  }

  #announce({ method, path, service, units }: UpstreamRequest): ReturnType<RequestObserver>[] {
    return this.access.observers.map((observe) =>
      observe({ method, path: path.split('?')[0] ?? '', service, units }),
    );
  }

  #throwUnlessResent(request: UpstreamRequest, error: unknown, resends: number): void {
    const backoffMs = BACKOFF_MS[resends];
    const mayResend = backoffMs !== undefined && backoffMs < this.lifetime.remainingMs;
    if (mayResend && error instanceof Fault && error.safeToResend) return;
    if (!isRateLimit(error)) throw error;

    const obstacle = this.admission.stateOf(request).obstacle(1);
    if (mayResend && (!obstacle || this.admission.canWait(obstacle))) return;
    throw obstacle ? failureAt({ ...obstacle, reason: `${obstacle.reason} ${error.message}` }) : error;
  }
}
