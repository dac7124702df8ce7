import { type CallUnits, minutesLeft } from './call-units.ts';
import type { LargeCalls } from './large-calls.ts';
import type { Lifetime } from './lifetime.ts';
import { failureAt, type Obstacle, SPLIT_ADVICE, secondsOf, tooManyRequests } from './obstacles.ts';
import type { ServiceState, ServiceStates } from './state/service-state.ts';
import type { Allowance, BilledService, Need, Wait } from './types.ts';

/** A wait must leave the call this part of its time, up to `MOST_TO_FINISH_MS`, for the work itself. */
const PART_TO_FINISH = 1 / 4;
const MOST_TO_FINISH_MS = 10_000;
/** Not even a call without a deadline waits longer: such a pause means that a quota is spent. */
const LONGEST_WAIT_MS = 5 * 60_000;
/** Long enough to ride out a hiccup. */
const LONGEST_OUTAGE_WAIT_MS = 1000;
/** A wait can end early, when another call gives units back. */
const POLL_MS = 1000;

/** Decides when one call may go ahead: it waits for what is in the way if that leaves time to finish, or fails. */
export class CallGate {
  readonly #toFinishMs: number;
  #announcedUntil = 0;

  constructor(
    private readonly units: CallUnits,
    private readonly shared: { states: ServiceStates; largeCalls: LargeCalls },
    private readonly lifetime: Lifetime,
    private readonly call: { kind: string; onWait?: (wait: Wait) => void },
  ) {
    this.#toFinishMs = Math.min(lifetime.remainingMs * PART_TO_FINISH, MOST_TO_FINISH_MS);
  }

  stateOf(service: BilledService): ServiceState {
    return this.shared.states.of(this.units.bucketOf(service), service.service);
  }

  allowance(service: BilledService): Allowance {
    return {
      units: this.units.perCall(service),
      unitsPerRequest: this.units.perMinute(service),
      requests: this.#paceOf(service) * minutesLeft(this.lifetime),
      plan: this.stateOf(service).plan,
    };
  }

  async reserve(needs: readonly Need[]): Promise<void> {
    const merged = byService(needs);
    for (const need of merged) this.units.addressOf(need); // Throws where it is off.
    for (const need of merged) this.#refuseImpossible(need);
    // What is more than a minute's budget cannot be held, and is taken request by request.
    const toHold = merged.filter((need) => need.units <= this.units.perMinute(need));
    const units = merged.reduce((sum, need) => sum + need.units, 0);
    const call = { kind: this.call.kind, units, lifetime: this.lifetime, spent: () => this.units.spent };
    return this.#waitFor(toHold, () => this.shared.largeCalls.admit(call));
  }

  /** Whether the request can be sent at this very moment. */
  isOpenFor(request: Need): boolean {
    return !this.lifetime.stopped && !this.stateOf(request).obstacle(1) && this.units.canDraw(request);
  }

  waitForRequest(request: Need): Promise<void> {
    this.lifetime.throwIfStopped();
    this.units.refuseImpossible(request, this.units.perMinute(request));
    return this.#waitFor([request]);
  }

  canWait({ waitMs }: Obstacle): boolean {
    return waitMs <= LONGEST_WAIT_MS && waitMs + this.#toFinishMs < this.lifetime.remainingMs;
  }

  /** Throws where no wait would let the call have so many units, or send so many requests. */
  #refuseImpossible(need: Need): void {
    const { service, units, requests = 1, advice } = need;
    const allowance = this.allowance(need);
    this.units.refuseImpossible(need, allowance.units);
    if (requests <= allowance.requests) return;
    const nextStep = advice?.(Math.floor((units * allowance.requests) / requests)) ?? SPLIT_ADVICE;
    throw tooManyRequests(service, requests, this.#paceOf(need), nextStep);
  }

  #paceOf(service: BilledService): number {
    return this.stateOf(service).pace.perMinute(performance.now()) ?? Number.POSITIVE_INFINITY;
  }

  /** Resolves once 2GIS is ready for the needs, the call holds their units, and `admit` lets it start. */
  async #waitFor(needs: Need[], admit?: () => Obstacle | undefined): Promise<void> {
    let outageMs = 0;
    for (;;) {
      this.lifetime.throwIfStopped();
      const obstacle = this.#longestObstacle(needs) ?? (await this.units.take(needs)) ?? admit?.();
      if (!obstacle) return;
      if (obstacle.fault) outageMs += obstacle.waitMs;
      if (outageMs > LONGEST_OUTAGE_WAIT_MS || !this.canWait(obstacle)) throw failureAt(obstacle);
      this.#announce(obstacle);
      await this.lifetime.sleep(Math.ceil(Math.min(obstacle.waitMs, POLL_MS)));
    }
  }

  #longestObstacle(needs: Need[]): Obstacle | undefined {
    let longest: Obstacle | undefined;
    for (const need of needs) {
      const obstacle = this.stateOf(need).obstacle(need.requests ?? 1);
      if (obstacle && obstacle.waitMs > (longest?.waitMs ?? 0)) longest = obstacle;
    }
    return longest;
  }

  /** Once, however many of the call's requests are waiting. */
  #announce(obstacle: Obstacle): void {
    const now = performance.now();
    if (obstacle.waitMs <= POLL_MS || now < this.#announcedUntil) return;
    this.#announcedUntil = now + obstacle.waitMs;
    this.call.onWait?.({ seconds: secondsOf(obstacle), reason: obstacle.reason });
  }
}

/** Adds up the needs of each service. The first advice is kept. */
function byService(needs: readonly Need[]): Need[] {
  const merged = new Map<string, Need>();
  for (const need of needs) {
    if (need.units === 0) continue;
    const earlier = merged.get(need.service);
    merged.set(
      need.service,
      earlier
        ? {
            ...earlier,
            units: earlier.units + need.units,
            requests: (earlier.requests ?? 1) + (need.requests ?? 1),
          }
        : need,
    );
  }
  return [...merged.values()];
}
