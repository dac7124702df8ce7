import type { Lifetime } from '../lifetime.ts';
import { WINDOW_MS } from './budget/rate-budget.ts';
import type { CallUnits } from './call-units.ts';
import { failureAt, type Obstacle, SPLIT_ADVICE, secondsOf, tooManyRequests } from './obstacles.ts';
import type { ServiceState, ServiceStates } from './service-state.ts';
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
export class Admission {
  readonly #toFinishMs: number;
  #announcedUntil = 0;

  constructor(
    private readonly units: CallUnits,
    private readonly states: ServiceStates,
    private readonly lifetime: Lifetime,
    private readonly onWait?: (wait: Wait) => void,
  ) {
    this.#toFinishMs = Math.min(lifetime.remainingMs * PART_TO_FINISH, MOST_TO_FINISH_MS);
  }

  stateOf(service: BilledService): ServiceState {
    return this.states.of(this.units.bucketOf(service), service.service);
  }

  allowance(service: BilledService): Allowance {
    const pace = this.stateOf(service).pace.perMinute(performance.now()) ?? Number.POSITIVE_INFINITY;
    return {
      units: this.units.perCall(service),
      unitsPerRequest: this.units.perMinute(service),
      requests: pace * Math.max(1, Math.floor(this.lifetime.remainingMs / WINDOW_MS)),
    };
  }

  async reserve(needs: readonly Need[]): Promise<void> {
    const merged = byService(needs);
    for (const need of merged) {
      const { service, units, requests = 1, advice } = need;
      const allowance = this.allowance(need);
      this.units.refuseImpossible(need, allowance.units);
      if (requests <= allowance.requests) continue;
      const nextStep = advice?.(Math.floor((units * allowance.requests) / requests)) ?? SPLIT_ADVICE;
      throw tooManyRequests(
        service,
        requests,
        this.stateOf(need).pace.perMinute(performance.now()) ?? 0,
        nextStep,
      );
    }
    // What is more than a minute's budget cannot be held, and is taken request by request.
    return this.waitFor(merged.filter((need) => need.units <= this.units.perMinute(need)));
  }

  /** Whether the request can be sent at this very moment. */
  isClear(request: Need): boolean {
    return this.stateOf(request).obstacle(1) === undefined && this.units.holds(request);
  }

  /** Resolves once 2GIS is ready for the needs and the call holds their units. */
  async waitFor(needs: Need[]): Promise<void> {
    let outageMs = 0;
    for (;;) {
      this.lifetime.throwIfStopped();
      const obstacle = this.#longestObstacle(needs) ?? (await this.units.take(needs));
      if (!obstacle) return;
      if (obstacle.fault) outageMs += obstacle.waitMs;
      if (outageMs > LONGEST_OUTAGE_WAIT_MS || !this.canWait(obstacle)) throw failureAt(obstacle);
      this.#announce(obstacle);
      await this.lifetime.sleep(Math.ceil(Math.min(obstacle.waitMs, POLL_MS)));
    }
  }

  canWait({ waitMs }: Obstacle): boolean {
    return waitMs <= LONGEST_WAIT_MS && waitMs + this.#toFinishMs < this.lifetime.remainingMs;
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
    this.onWait?.({ seconds: secondsOf(obstacle), reason: obstacle.reason });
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
