import type { Lifetime } from './lifetime.ts';
import type { Obstacle } from './obstacles.ts';

/** A call that reserves fewer units is never held back. */
const LARGE_UNITS = 100;
/** This many units of large calls may run at once before anything is known of their speed. */
const UNITS_ON_TRUST = 1300;
/** The part of the time left that the expected work may fill, since calls differ. */
const PART_TO_FILL = 0.6;
/** How long a measured speed is believed. */
const MEMORY_MS = 30_000;
const POLL_MS = 100;

export interface LargeCall {
  /** Calls of one kind, such as a tool's, take a like time for each unit. */
  kind: string;
  units: number;
  lifetime: Lifetime;
  /** What it has spent so far. */
  spent(): number;
}

/**
 * Starts only as many large calls as can finish in time. Calls that run together slow each other down, so that too
 * many would all pay and then all time out. Whatever they compete for, here or at 2GIS, shows in their speed: the time
 * that passes is divided among those running, and one that ends tells how much of it a unit of its kind takes.
 */
export class LargeCalls {
  /** With each one's part of the time so far. */
  readonly #running = new Map<LargeCall, number>();
  readonly #speeds = new Map<string, { msPerUnit: number; until: number }>();
  readonly #heldBack = new WeakSet<Lifetime>();
  #dividedAt = 0;

  /** Counts the call as running until it ends, or says why it must wait. */
  admit(call: LargeCall): Obstacle | undefined {
    const { units, lifetime } = call;
    if (units < LARGE_UNITS || lifetime.remainingMs === Number.POSITIVE_INFINITY) return undefined;
    const running = [...this.#running.keys()];
    if (running.some((other) => other.lifetime === lifetime)) return undefined;
    if (!this.#canAllFinish(call, running)) {
      this.#heldBack.add(lifetime);
      const reason =
        'This server is busy with other large calls, and this one could not finish in time (DGIS_TIMEOUT_MS).';
      return { waitMs: POLL_MS, reason };
    }
    lifetime.onStop(() => this.#end(call));
    this.#divideTime();
    this.#running.set(call, 0);
    return undefined;
  }

  #canAllFinish(call: LargeCall, running: LargeCall[]): boolean {
    const calls = [...running, call];
    const sum = (amountOf: (call: LargeCall) => number): number =>
      calls.reduce((total, each) => total + amountOf(each), 0);
    const isOnTrust = running.length === 0 || sum(({ units }) => units) <= UNITS_ON_TRUST;
    // One that has waited has less than its whole time, so its speed counts wherever it is known.
    if (isOnTrust && !(this.#heldBack.has(call.lifetime) && this.#msPerUnit(call))) return true;
    const fillingPace = (call.lifetime.remainingMs * PART_TO_FILL) / UNITS_ON_TRUST;
    const workMs = sum((each) => each.units * (this.#msPerUnit(each) ?? fillingPace));
    return calls.every(({ lifetime }) => workMs <= lifetime.remainingMs * PART_TO_FILL);
  }

  #msPerUnit({ kind }: LargeCall): number | undefined {
    const speed = this.#speeds.get(kind);
    return speed && speed.until > performance.now() ? speed.msPerUnit : undefined;
  }

  #divideTime(): void {
    const now = performance.now();
    const partMs = (now - this.#dividedAt) / this.#running.size;
    for (const [call, ms] of this.#running) this.#running.set(call, ms + partMs);
    this.#dividedAt = now;
  }

  #end(call: LargeCall): void {
    this.#divideTime();
    const measured = (this.#running.get(call) ?? 0) / call.units;
    this.#running.delete(call);
    // One that ended before it had spent much, as over a mistyped address, says nothing of the work.
    if (call.spent() < call.units / 4) return;
    const msPerUnit = (measured + (this.#msPerUnit(call) ?? measured)) / 2;
    this.#speeds.set(call.kind, { msPerUnit, until: performance.now() + MEMORY_MS });
  }
}
