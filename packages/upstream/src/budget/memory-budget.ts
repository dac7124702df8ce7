import { roomFor } from '../fair-share.ts';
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

interface Hold extends Count {
  /** See `Usage.weight`. It is already in `units`. */
  weight: number;
}

const slotOf = (time: number): number => Math.floor(time / SLOT_MS);

/** One bucket's entries, with running totals so that a take reads none of them. */
class Ledger {
  /** Oldest first. */
  readonly #spent: Count[] = [];
  /** By call, oldest first. */
  readonly #held = new Map<string, Hold>();
  /** By caller. */
  readonly #wanted = new Map<string, Count>();
  readonly #byCaller = new Map<string, number>();
  #total = 0;

  get isEmpty(): boolean {
    return this.#total === 0 && this.#wanted.size === 0;
  }

  fits(caller: string, units: number, take: Take): boolean {
    const own = this.#byCaller.get(caller) ?? 0;
    return units <= Math.min(roomFor(own, take.limit - this.#total, take), take.callerLimit - own);
  }

  hold({ callId, caller }: Holder, units: number, weight: number, expires: number): void {
    const { units: counted = 0, weight: earlierWeight = 1 } = this.#held.get(callId) ?? {};
    const held = { caller, units: (counted / earlierWeight + units) * weight, weight, expires };
    this.#held.delete(callId);
    this.#held.set(callId, held);
    this.#wanted.delete(caller);
    this.#count(caller, held.units - counted);
  }

  settle({ callId, caller }: Holder, units: number, spent: number, now: number): void {
    const held = this.#held.get(callId);
    if (spent > 0) this.#spend(caller, spent * (held?.weight ?? 1), now);
    if (!held) return;
    const released = Math.min(held.units, units * held.weight);
    held.units -= released;
    if (held.units === 0) this.#held.delete(callId);
    this.#count(caller, -released);
  }

  #spend(caller: string, units: number, now: number): void {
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
    for (const [callId, { caller, units, expires }] of this.#held) {
      if (expires > now) break;
      this.#count(caller, -units);
      this.#held.delete(callId);
    }
    for (const { caller, expires } of this.#wanted.values()) if (expires <= now) this.#wanted.delete(caller);
  }

  entries(now: number): Entry[] {
    const listed = (kind: Entry['kind'], counts: Iterable<Count>): Entry[] =>
      Array.from(counts, ({ caller, units, expires }) => ({
        kind,
        caller,
        units,
        expiresInMs: expires - now,
      }));
    return [
      ...listed('spent', this.#spent),
      ...listed('held', this.#held.values()),
      ...listed('wanted', this.#wanted.values()),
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

  async take(holder: Holder, takes: Take[], usableMs: number, weight = 1): Promise<Usage[] | undefined> {
    const now = performance.now();
    const { caller } = holder;
    const short = takes.filter(
      (take) => !this.#ledger(take.bucket, now).fits(caller, take.units * weight, take),
    );
    if (short.length === 0) {
      for (const { bucket, units } of takes) this.hold(holder, bucket, units, usableMs, weight);
      return undefined;
    }
    for (const { bucket, units } of short) this.#ledger(bucket, now).want(caller, units * weight, now);
    return takes.map(({ bucket }) => ({
      entries: this.#ledger(bucket, now).entries(now),
      pausedMs: 0,
      weight,
    }));
  }

  /** Counts units whether or not they fit. */
  hold(holder: Holder, bucket: Bucket, units: number, usableMs: number, weight = 1): void {
    const now = performance.now();
    this.#ledger(bucket, now).hold(holder, units, weight, now + usableMs + WINDOW_MS);
  }

  settle(holder: Holder, bucket: Bucket, units: number, spent: number): void {
    const now = performance.now();
    this.#ledger(bucket, now).settle(holder, units, spent, now);
  }

  /** What each bucket has spent in the last minute, oldest first. */
  spendings(): [Bucket, Entry[]][] {
    const now = performance.now();
    const isCounted = ({ kind, expiresInMs }: Entry): boolean => kind === 'spent' && expiresInMs > 0;
    return Array.from(this.#ledgers, ([bucket, ledger]) => [bucket, ledger.entries(now).filter(isCounted)]);
  }

  #ledger(bucket: Bucket, now: number): Ledger {
    if (now >= this.#nextSweep) this.#forgetIdleBuckets(now);
    const ledger = this.#ledgers.get(bucket) ?? new Ledger();
    this.#ledgers.set(bucket, ledger);
    ledger.dropExpired(now);
    return ledger;
  }

  #forgetIdleBuckets(now: number): void {
    this.#nextSweep = now + WINDOW_MS;
    for (const [bucket, ledger] of this.#ledgers) {
      ledger.dropExpired(now);
      if (ledger.isEmpty) this.#ledgers.delete(bucket);
    }
  }
}
