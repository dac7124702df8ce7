import { Fault } from './failures.ts';

/** The client gave up. It is no `Failure`, so `attempt` lets it through. */
export class Cancelled extends Error {}

/** Why work is stopped once its call has been answered. One instance, so that a call pays for no stack trace. */
export const CALL_ENDED = new Error('The call has ended.');

/** How long one call's requests and waits may go on. */
export class Lifetime {
  #reason: Error | undefined;
  #deadline = Number.POSITIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;
  readonly #listeners = new Set<(reason: Error) => void>();

  get stopped(): boolean {
    return this.#reason !== undefined;
  }

  expireIn(ms: number): void {
    if (ms === Number.POSITIVE_INFINITY) return;
    this.#deadline = performance.now() + ms;
    this.#timer = setTimeout(
      () =>
        this.stop(
          new Fault('upstream_timeout', `The call did not finish within ${ms} ms (DGIS_TIMEOUT_MS).`),
        ),
      ms,
    );
  }

  get remainingMs(): number {
    return Math.max(0, this.#deadline - performance.now());
  }

  stop(reason: Error): void {
    if (this.#reason) return;
    this.#reason = reason;
    clearTimeout(this.#timer);
    for (const listener of this.#listeners) listener(reason);
    this.#listeners.clear();
  }

  throwIfStopped(): void {
    if (this.#reason) throw this.#reason;
  }

  /** Throws if already stopped. Returns the function that removes the listener. */
  onStop(listener: (reason: Error) => void): () => void {
    this.throwIfStopped();
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Lets other calls run, and throws if this one was stopped meanwhile. */
  async giveWay(): Promise<void> {
    await new Promise(setImmediate);
    this.throwIfStopped();
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const forget = this.onStop((reason) => {
        clearTimeout(timer);
        reject(reason);
      });
      const timer = setTimeout(() => {
        forget();
        resolve();
      }, ms);
    });
  }
}
