import {
  type Bucket,
  type Entry,
  type Holder,
  type RateBudget,
  SLOT_MS,
  type Take,
  type Usage,
  WANTED_MS,
  WINDOW_MS,
} from './rate-budget.ts';

interface Count {
  caller: string;
  units: number;
  expires: number;
}

const slotOf = (time: number): number => Math.floor(time / SLOT_MS);

/** One bucket's entries, with running totals so that a take reads none of them. */
class Ledger {
  /** Oldest first. */
  readonly #spent: Count[] = [];
  /** By call. */
  readonly #held = new Map<string, Omit<Count, 'expires'>>();
  /** By caller. */
  readonly #wanted = new Map<string, Count>();
  readonly #byCaller = new Map<string, number>();
  #total = 0;

  get isEmpty(): boolean {
    return this.#total === 0 && this.#wanted.size === 0;
  }

  fits(caller: string, { units, ceiling, callerCeiling }: Take): boolean {
    return this.#total + units <= ceiling && (this.#byCaller.get(caller) ?? 0) + units <= callerCeiling;
  }

  hold({ callId, caller }: Holder, units: number): void {
    this.#held.set(callId, { caller, units: (this.#held.get(callId)?.units ?? 0) + units });
    this.#wanted.delete(caller);
    this.#count(caller, units);
  }

  release({ callId, caller }: Holder, units: number): void {
    const held = this.#held.get(callId);
    if (!held) return;
    held.units -= units;
    if (held.units === 0) this.#held.delete(callId);
    this.#count(caller, -units);
  }

  spend(caller: string, units: number, now: number): void {
    const expires = now + WINDOW_MS;
    const last = this.#spent.findLast(
      (count) => count.caller === caller || count.expires < expires - SLOT_MS,
    );
    if (last?.caller === caller && slotOf(last.expires) === slotOf(expires)) {
      last.units += units;
      last.expires = expires;
    } else this.#spent.push({ caller, units, expires });
    this.#count(caller, units);
  }

  want(caller: string, units: number, now: number): void {
    this.#wanted.set(caller, { caller, units, expires: now + WANTED_MS });
  }

  dropExpired(now: number): void {
    for (let oldest = this.#spent[0]; oldest && oldest.expires <= now; oldest = this.#spent[0]) {
      this.#count(oldest.caller, -oldest.units);
      this.#spent.shift();
    }
    for (const { caller, expires } of this.#wanted.values()) if (expires <= now) this.#wanted.delete(caller);
  }

  entries(now: number): Entry[] {
    const asEntry =
      (kind: Entry['kind']) =>
      ({ caller, units, expires = now + WINDOW_MS }: Omit<Count, 'expires'> & Partial<Count>): Entry => ({
        kind,
        caller,
        units,
        expiresInMs: expires - now,
      });
    return [
      ...this.#spent.map(asEntry('spent')),
      ...[...this.#held.values()].map(asEntry('held')),
      ...[...this.#wanted.values()].map(asEntry('wanted')),
    ];
  }

  #count(caller: string, units: number): void {
    this.#total += units;
    const own = (this.#byCaller.get(caller) ?? 0) + units;
    if (own > 0) this.#byCaller.set(caller, own);
    else this.#byCaller.delete(caller);
  }
}

/** The budget of one process. */
export class MemoryBudget implements RateBudget {
  readonly #ledgers = new Map<Bucket, Ledger>();
  #nextSweep = 0;

  /** How many buckets are kept. */
  get size(): number {
    return this.#ledgers.size;
  }

  async take(holder: Holder, takes: Take[]): Promise<Usage[] | undefined> {
    const now = this.#sweep();
    const { caller } = holder;
    const short = takes.filter((take) => !this.#ledger(take.bucket, now).fits(caller, take));
    if (short.length === 0) {
      for (const { bucket, units } of takes) this.#ledger(bucket, now).hold(holder, units);
      return undefined;
    }
    for (const { bucket, units } of short) this.#ledger(bucket, now).want(caller, units, now);
    return takes.map(({ bucket }) => ({ entries: this.#ledger(bucket, now).entries(now), pausedMs: 0 }));
  }

  settle(holder: Holder, bucket: Bucket, units: number, spent: number): void {
    const now = performance.now();
    const ledger = this.#ledger(bucket, now);
    if (spent > 0) ledger.spend(holder.caller, spent, now);
    ledger.release(holder, units);
  }

  #ledger(bucket: Bucket, now: number): Ledger {
    const ledger = this.#ledgers.get(bucket) ?? new Ledger();
    this.#ledgers.set(bucket, ledger);
    ledger.dropExpired(now);
    return ledger;
  }

  /** Forgets idle buckets once a minute, and gives the time. */
  #sweep(): number {
    const now = performance.now();
    if (now < this.#nextSweep) return now;
    this.#nextSweep = now + WINDOW_MS;
    for (const [bucket, ledger] of this.#ledgers) {
      ledger.dropExpired(now);
      if (ledger.isEmpty) this.#ledgers.delete(bucket);
    }
    return now;
  }
}
