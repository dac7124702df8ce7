import type { Lifetime } from './lifetime.ts';

/** Requests in flight to 2GIS, from all calls together. */
export const MAX_CONNECTIONS = 384;
/** A user holds at most this many times the slots that are still free: 256 alone, and never the last ones. */
const HELD_TO_FREE = 2;

/**
 * Shares the connections among users, a user being one caller's use of one key and service. So neither a heavy
 * caller nor a hanging service takes them all.
 */
export class ConnectionSlots {
  readonly #held = new Map<string, number>();
  readonly #waiting = new Map<string, Set<() => void>>();
  #free = MAX_CONNECTIONS;

  /** Gives a promise only where the user has to wait. */
  take(user: string, lifetime: Lifetime): Promise<void> | undefined {
    if (this.#mayTake(user)) return void this.#count(user, 1);
    return new Promise((resolve, reject) => {
      const forget = lifetime.onStop((reason) => {
        leave();
        reject(reason);
      });
      const queue = this.#waiting.get(user) ?? new Set();
      const leave = (): void => {
        queue.delete(admit);
        if (queue.size === 0) this.#waiting.delete(user);
      };
      const admit = (): void => {
        forget();
        leave();
        this.#count(user, 1);
        resolve();
      };
      this.#waiting.set(user, queue.add(admit));
    });
  }

  release(user: string): void {
    this.#count(user, -1);
    while (this.#waiting.size > 0) {
      const lightest = [...this.#waiting.keys()].reduce((a, b) =>
        this.#heldBy(b) < this.#heldBy(a) ? b : a,
      );
      const [admit] = this.#waiting.get(lightest) ?? [];
      if (!admit || !this.#mayTake(lightest)) return;
      admit();
    }
  }

  #heldBy(user: string): number {
    return this.#held.get(user) ?? 0;
  }

  #mayTake(user: string): boolean {
    return this.#heldBy(user) < HELD_TO_FREE * this.#free;
  }

  #count(user: string, change: number): void {
    const held = this.#heldBy(user) + change;
    if (held > 0) this.#held.set(user, held);
    else this.#held.delete(user);
    this.#free -= change;
  }
}
