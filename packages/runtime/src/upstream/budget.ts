/** One key's use of one service. */
export interface Bucket {
  key: string;
  service: string;
}

/** `full` is our own budget and can be waited out. `paused` follows a refusal by 2GIS and is not. */
export type Admission = { state: 'granted' } | { state: 'full' | 'paused'; waitMs: number };

export interface RateBudget {
  /** Spends `units` if the last minute has room for them. `units` is at most `perMinute`, or that is 0, for no limit. */
  take(bucket: Bucket, units: number, perMinute: number): Promise<Admission>;
  pause(bucket: Bucket, ms: number): Promise<void>;
}

interface Usage {
  /** Oldest first. */
  spends: { expires: number; units: number }[];
  total: number;
  pausedUntil: number;
}

const WINDOW_MS = 60_000;
/** Spends this close together share an entry, which bounds a bucket's size whatever its limit. */
const SLOT_MS = 100;
const GRANTED: Admission = { state: 'granted' };

/** A sliding minute, for one process. */
export class MemoryBudget implements RateBudget {
  readonly #usage = new Map<string, Usage>();
  #nextSweep = 0;

  constructor(private readonly clock: () => number = () => performance.now()) {}

  /** How many buckets are held. */
  get size(): number {
    return this.#usage.size;
  }

  async take(bucket: Bucket, units: number, perMinute: number): Promise<Admission> {
    const now = this.clock();
    const usage = this.#current(bucket, now);
    if (usage.pausedUntil > now) return { state: 'paused', waitMs: usage.pausedUntil - now };
    if (perMinute === 0) return GRANTED;

    let excess = usage.total + units - perMinute;
    if (excess > 0) {
      const freeing = usage.spends.find((spend) => {
        excess -= spend.units;
        return excess <= 0;
      });
      return { state: 'full', waitMs: freeing ? freeing.expires - now : WINDOW_MS };
    }
    const expires = Math.ceil(now / SLOT_MS) * SLOT_MS + WINDOW_MS;
    const last = usage.spends.at(-1);
    if (last?.expires === expires) last.units += units;
    else usage.spends.push({ expires, units });
    usage.total += units;
    return GRANTED;
  }

  async pause(bucket: Bucket, ms: number): Promise<void> {
    const now = this.clock();
    this.#current(bucket, now).pausedUntil = now + ms;
  }

  #current({ key, service }: Bucket, now: number): Usage {
    if (now >= this.#nextSweep) this.#sweep(now);
    const id = `${service} ${key}`;
    const usage = this.#usage.get(id) ?? { spends: [], total: 0, pausedUntil: 0 };
    this.#usage.set(id, usage);
    dropExpired(usage, now);
    return usage;
  }

  #sweep(now: number): void {
    this.#nextSweep = now + WINDOW_MS;
    for (const [id, usage] of this.#usage) {
      dropExpired(usage, now);
      if (usage.spends.length === 0 && usage.pausedUntil <= now) this.#usage.delete(id);
    }
  }
}

function dropExpired(usage: Usage, now: number): void {
  while (usage.spends[0] && usage.spends[0].expires <= now) {
    usage.total -= usage.spends[0].units;
    usage.spends.shift();
  }
}
