/**
 * Shares out something scarce, such as calls in flight. Up to the capacity it goes to whoever asks, so a lone caller
 * may have it all. What is held cannot be taken back without wasting paid work, so past the capacity a caller with
 * less than an equal share draws on a reserve of the same size.
 */
export class FairShare {
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(readonly capacity: number) {}

  /** False where the caller must wait. */
  take(caller: string, amount: number): boolean {
    if (amount === 0) return true;
    const held = (this.#held.get(caller) ?? 0) + amount;
    const total = this.#total + amount;
    if (total > this.capacity) {
      const equalShare = this.capacity / (this.#held.size + Number(!this.#held.has(caller)));
      // Each leaves as much of the reserve as it holds, so some is left for the next.
      if (held > Math.min(equalShare, 2 * this.capacity - total)) return false;
    }
    this.#held.set(caller, held);
    this.#total = total;
    return true;
  }

  giveBack(caller: string, amount: number): void {
    const held = (this.#held.get(caller) ?? 0) - amount;
    if (held > 0) this.#held.set(caller, held);
    else this.#held.delete(caller);
    this.#total -= amount;
  }
}
