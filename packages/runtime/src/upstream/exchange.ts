import type { RequestObserver } from '../call.ts';
import type { Account, Keys, Limits } from '../config.ts';
import { Fault, isFailure, Refusal } from '../failures.ts';
import { CALL_ENDED, type Lifetime } from '../lifetime.ts';
import { redactBody } from '../redact.ts';
import type { Bucket, RateBudget } from './budget.ts';
import type { Pool } from './pool.ts';
import type { Upstream, UpstreamReply, UpstreamRequest } from './types.ts';

export interface UpstreamAccess {
  urls: Account['urls'];
  keys: Keys;
  limits: Limits;
  budget: RateBudget;
  pool(): Promise<Pool>;
  observers: RequestObserver[];
}

const MAX_IN_FLIGHT = 16;
/** The longest wait before each resend. */
const BACKOFF_MS = [100, 300];
const PAUSE_SECONDS = 30;

export class CallUpstream implements Upstream {
  readonly #spent = new Map<string, number>();
  readonly #queue: (() => void)[] = [];
  #inFlight = 0;

  constructor(
    private readonly access: UpstreamAccess,
    private readonly lifetime: Lifetime,
  ) {}

  async exchange<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
    this.#charge(request);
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

  #charge({ host, service, units }: UpstreamRequest): void {
    const { maxUnitsPerCall, unitsPerMinute } = this.access.limits;
    const total = (this.#spent.get(service) ?? 0) + units;
    const advice = 'Split the work into smaller calls.';
    if (total > maxUnitsPerCall) throw tooManyUnits(service, total, maxUnitsPerCall, advice);
    const perMinute = unitsPerMinute[host];
    if (perMinute > 0 && units > perMinute) {
      const message = `One request needs ${units} ${service} units, and a minute allows ${perMinute} (DGIS_UNITS_PER_MINUTE).`;
      throw new Refusal('invalid_argument', message, advice);
    }
    this.#spent.set(service, total);
  }

  async #sendUntilRead<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
    const { host, service, method, body } = request;
    const key = this.access.keys[host];
    const { origin, path: prefix } = this.access.urls[host];
    const path = `${prefix}${request.path}${request.path.includes('?') ? '&' : '?'}key=${encodeURIComponent(key)}`;
    const bucket = { key, service };
    const pool = await this.access.pool();

    for (let resends = 0; ; resends++) {
      await this.#admit(bucket, request);
      const ended = this.#announce(request);
      let status: number | undefined;
      try {
        const reply = await pool.send({ origin, path, method, body }, this.lifetime);
        status = reply.status;
        reply.body = redactBody(reply.body, key);
        const value = read(reply);
        for (const end of ended) end({ outcome: value === undefined ? 'empty' : 'ok', status });
        return value;
      } catch (error) {
        const outcome = isFailure(error) ? error.code : 'abandoned';
        for (const end of ended) end({ outcome, status });
        if (isRateLimit(error) && error.details.retry_after_seconds === undefined) {
          // A demo key is locked out for minutes, and asking again may prolong that.
          await this.access.budget.pause(bucket, PAUSE_SECONDS * 1000);
          const details = { ...error.details, retry_after_seconds: PAUSE_SECONDS };
          throw new Refusal(error.code, error.message, error.nextStep, details);
        }
        const waitMs = resendDelay(error, resends);
        if (waitMs === undefined || !this.lifetime.fits(waitMs)) throw error;
        await this.lifetime.sleep(waitMs);
      }
    }
  }

  #announce({ method, path, service, units }: UpstreamRequest): ReturnType<RequestObserver>[] {
    return this.access.observers.map((observe) =>
      observe({ method, path: path.split('?')[0] ?? '', service, units }),
    );
  }

  async #admit(bucket: Bucket, { host, service, units }: UpstreamRequest): Promise<void> {
    const perMinute = this.access.limits.unitsPerMinute[host];
    for (;;) {
      this.lifetime.throwIfStopped();
      const admission = await this.access.budget.take(bucket, units, perMinute);
      if (admission.state === 'granted') return;
      const { state, waitMs } = admission;
      if (state === 'paused') {
        throw rateLimited(`2GIS has just rate-limited this key, so ${service} requests are paused.`, waitMs);
      }
      if (!this.lifetime.fits(waitMs)) {
        throw rateLimited(
          `This key's ${perMinute} ${service} units a minute are spent (DGIS_UNITS_PER_MINUTE).`,
          waitMs,
        );
      }
      await this.lifetime.sleep(waitMs);
    }
  }
}

export function tooManyUnits(service: string, units: number, maxUnits: number, nextStep: string): Refusal {
  const message = `This call needs ${units} ${service} units, and one call may spend ${maxUnits} (DGIS_MAX_UNITS_PER_CALL).`;
  return new Refusal('invalid_argument', message, nextStep);
}

function rateLimited(message: string, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  return new Refusal('rate_limited', message, `Call again in ${seconds} s.`, {
    retry_after_seconds: seconds,
  });
}

function isRateLimit(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code === 'rate_limited';
}

/** Undefined where the request must not be sent again. */
function resendDelay(error: unknown, resends: number): number | undefined {
  const longest = BACKOFF_MS[resends];
  if (longest === undefined) return undefined;
  const backoff = longest * (0.5 + Math.random() / 2);
  if (error instanceof Fault && error.safeToResend) return backoff;
  if (isRateLimit(error)) return Math.max(backoff, (error.details.retry_after_seconds ?? 0) * 1000);
  return undefined;
}
