import type { CallGate } from './call-gate.ts';
import { Fault, isFailure } from './failures.ts';
import type { Lifetime } from './lifetime.ts';
import { failureAt } from './obstacles.ts';
import { isRateLimit } from './request-end.ts';
import type { ServiceState } from './state/service-state.ts';

/** The longest wait before each resend. */
const BACKOFF_MS = [100, 300];

/** Decides whether one request that failed is sent again. */
export class Resends {
  #count = 0;
  #answersSeen: number;
  #lastFault: Fault | undefined;

  constructor(
    private readonly state: ServiceState,
    private readonly gate: CallGate,
    private readonly lifetime: Lifetime,
  ) {
    this.#answersSeen = state.answers;
  }

  /** Waits until the next try, or throws what the request ends with. */
  after(error: unknown): Promise<void> {
    // While 2GIS answers other requests, a rate limit only means that this one's turn is later.
    if (isRateLimit(error) && this.state.answers > this.#answersSeen) this.#count = 0;
    this.#answersSeen = this.state.answers;
    this.#lastFault = error instanceof Fault ? error : undefined;

    const backoffMs = BACKOFF_MS[this.#count++] ?? Number.POSITIVE_INFINITY;
    const hasAnotherTry = backoffMs < this.lifetime.remainingMs;
    if (isRateLimit(error)) {
      const pause = this.state.obstacle(1);
      if (pause && !(hasAnotherTry && this.gate.canWait(pause))) {
        throw failureAt({ ...pause, reason: `${pause.reason} ${error.message}` });
      }
    } else if (!this.#lastFault?.safeToResend) throw error;
    if (!hasAnotherTry) throw error;
    return this.lifetime.sleep(backoffMs * (0.5 + Math.random() / 2));
  }

  /** Where a resend is held back, what went wrong with the last try says more than the hold-up does. */
  cause(holdUp: unknown): unknown {
    return this.#lastFault && isFailure(holdUp) ? this.#lastFault : holdUp;
  }
}
