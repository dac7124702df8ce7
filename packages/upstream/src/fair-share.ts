// How callers share anything scarce: units, calls in flight, memory, connections and the processor.
import type { Lifetime } from './lifetime.ts';

/** The terms on which one user may take more. */
export interface Terms {
  /** What it may hold, as far as anything is free. */
  share: number;
  /** What it must leave free for others once it is past its share. */
  kept: number;
}

/** The one rule: how much more a user may take, who holds `own` while `free` is held by nobody. */
export const roomFor = (own: number, free: number, { share, kept }: Terms): number =>
  Math.max(Math.min(share - own, free), free - kept);

interface Supply {
  /** Goes to whoever asks, so a lone user may have it all. */
  capacity: number;
  /** What is held cannot be taken back, so this much more is kept for those below an equal share of the capacity. */
  reserve?: number;
  /** A share is no smaller, however many users there are. */
  leastShare?: number;
}

/** Shares out what is taken and given back. Units, which come back with time, are in `budget/`. */
export class FairShare {
  readonly #held = new Map<string, number>();
  readonly #waiting = new Map<string, Set<() => void>>();
  #total = 0;

  constructor(private readonly supply: Supply) {}

  get total(): number {
    return this.#total;
  }

  /** False where there is no room. */
  take(user: string, amount = 1): boolean {
    const { capacity, reserve = 0, leastShare = 0 } = this.supply;
    const own = this.#heldBy(user);
    const free = capacity + reserve - this.#total;
    const equalShare = capacity / (this.#held.size + Number(own === 0));
    // Each leaves as much as it holds, so that some of the reserve is left for the next.
    const share = Math.max(leastShare, Math.min(equalShare, (own + free) / 2));
    if (amount > Math.max(0, roomFor(own, free, { share, kept: reserve }))) return false;
    this.#count(user, amount);
    return true;
  }

  /** Takes one. It gives a promise only where the user has to wait, which rejects if `lifetime` stops first. */
  takeOrWait(user: string, lifetime?: Lifetime): Promise<void> | undefined {
    if (this.take(user)) return undefined;
    return new Promise((resolve, reject) => {
      const queue = this.#waiting.get(user) ?? new Set();
      const forget = lifetime?.onStop((reason) => {
        reject(reason);
        leave();
      });
      const leave = (): void => {
        forget?.();
        queue.delete(leave);
        if (queue.size === 0) this.#waiting.delete(user);
        resolve();
      };
      this.#waiting.set(user, queue.add(leave));
    });
  }

  /** Of those who wait, the user who holds the least goes first. */
  giveBack(user: string, amount = 1): void {
    this.#count(user, -amount);
    while (this.#waiting.size > 0) {
      const lightest = [...this.#waiting.keys()].reduce((a, b) =>
        this.#heldBy(b) < this.#heldBy(a) ? b : a,
      );
      const [leaveQueue] = this.#waiting.get(lightest) ?? [];
      if (!leaveQueue || !this.take(lightest)) return;
      leaveQueue();
    }
  }

  #heldBy(user: string): number {
    return this.#held.get(user) ?? 0;
  }

  #count(user: string, change: number): void {
    const held = this.#heldBy(user) + change;
    if (held > 0) this.#held.set(user, held);
    else this.#held.delete(user);
    this.#total += change;
  }
}
